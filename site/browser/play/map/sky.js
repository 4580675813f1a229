// The galaxy as SVG. Zooming spreads the stars apart, but keeps the size of every mark and name,
// and what would then overlap is left out.

import { mdiFlagVariant, mdiSwordCross } from '@mdi/js';
import { nothing, svg } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { findSystem } from '../holdings.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Fleet, Star } from '../../chart.js' */
/** @import { Controls } from '../controls.js' */

/** @typedef {{ x: number, y: number }} Point */

export const CELL = { width: 130, height: 104 };

/** From these scales on, there is room for names, numbers and the letters of planets' owners. */
export const NAMED_SCALE = 0.52;
const NUMBERED_SCALE = 0.72;
const DETAILED_SCALE = 0.8;

const RING = 12;
const STAR_TINTS = 4;
const FLEET_PLACES = [
  [24, -14],
  [-24, -14],
  [28, 4],
  [-28, 4],
];

/**
 * Each star stands a little off the grid, always by the same amount.
 * @type {(star: Star) => Point}
 */
export function placeOf({ column, row }) {
  const drift = (/** @type {number} */ mix) => ((mix % 7) - 3) / 50;
  return {
    x: (column + drift(column * 3 + row * 5)) * CELL.width,
    y: (row + drift(column * 5 + row * 2 + 3)) * CELL.height,
  };
}

/**
 * A star in words, which start as its name on the map does.
 * @type {(controls: Controls, star: Star) => string}
 */
function describe({ view, say }, { index, found, planets, fleets }) {
  const system = findSystem(view, index + 1);
  if (!found || system === undefined) {
    return say('system.unknown', index + 1);
  }
  const ships = fleets?.map((fleet) => `${fleet.empire} ${fleet.ships}`).join(', ');
  return [
    `${system.number} ${system.name}.`,
    phrase('starPlanets', planets.map(({ owner }) => owner ?? '–').join(', ')),
    ships === undefined ? say('system.fleets_hidden') : phrase('starFleets', ships || '–'),
    say('system.lanes', system.lanes.join(', ')),
  ].join(' ');
}

/** @type {(star: Star) => TemplateResult[]} */
function orbitArcs({ planets }) {
  const gap = planets.length > 1 ? 0.14 : 0;
  return planets.map(
    ({ owner }, orbit) => svg`<circle
      class="arc ${owner ? `empire-${owner}` : 'free'}" r=${RING} pathLength=${planets.length}
      stroke-dasharray="${1 - gap} ${planets.length}" transform="rotate(${(360 * (orbit + gap / 2)) / planets.length - 90})" />`,
  );
}

/** @type {(star: Star) => TemplateResult[]} */
function planetDots({ planets }) {
  return planets.map(
    ({ owner }, orbit) => svg`<g
      class="planet ${owner ? `empire-${owner}` : 'free'}"
      transform="translate(${(orbit - (planets.length - 1) / 2) * 19} 43)">
      <circle r=${owner ? 8 : 4} /><text y="4.3">${owner}</text></g>`,
  );
}

/** @type {(fleet: Fleet, place: number, isNamed: boolean) => TemplateResult} */
function fleetBadge({ empire, ships }, place, isNamed) {
  const [x, y] = FLEET_PLACES[place];
  if (!isNamed) {
    return svg`<path class="dart empire-${empire}" d="M${x / 2} ${y - 2}l4 9h-8z" />`;
  }
  const label = `${empire.toLowerCase()}${ships}`;
  const width = 7 + 7.5 * label.length;
  return svg`<g class="fleet empire-${empire}" transform="translate(${x} ${y})">
    <rect x=${-width / 2} y="-8" width=${width} height="16" rx="8" /><text y="4.2">${label}</text></g>`;
}

/** @type {(controls: Controls, system: number) => TemplateResult | typeof nothing} */
function sign({ view }, system) {
  const isBattle = view.news.some(
    (line) =>
      line.turn === view.turn - 1 && line.system === system && line.kind.startsWith('battle'),
  );
  const canSettle = findSystem(view, system)?.planets.some(({ number }) =>
    view.settleable.has(number),
  );
  return isBattle || canSettle
    ? svg`<path class="sign ${isBattle ? 'fought' : 'settle'}" transform="translate(-32 -4) scale(0.66)" d=${isBattle ? mdiSwordCross : mdiFlagVariant} />`
    : nothing;
}

/** @type {(controls: Controls, star: Star, scale: number) => TemplateResult} */
function drawStar(controls, star, scale) {
  const { view, choices } = controls;
  const number = star.index + 1;
  const { x, y } = placeOf(star);
  const isNamed = scale >= NAMED_SCALE;
  const isSelected = number === choices.selected;
  const styles = [
    `star tint-${star.index % STAR_TINTS}`,
    star.found ? '' : 'unfound',
    star.fleets === null ? 'unwatched' : '',
  ];
  const [width, height] = [CELL.width, CELL.height].map((side) => Math.min(90, side * scale * 0.9));
  return svg`<g class=${styles.join(' ')} transform="translate(${x * scale} ${y * scale})"
    data-system=${number} role="button" tabindex=${isSelected ? 0 : -1}
    aria-pressed=${isSelected}>
    <title>${describe(controls, star)}</title>
    <rect class="target" x=${-width / 2} y=${-height * 0.42} width=${width} height=${height} rx="12" />
    <g transform="scale(${Math.min(1, scale / 0.4)})">
      <circle class="pick" r="19" />
      ${star.planets.some(({ besieged }) => besieged) ? svg`<circle class="siege" r="17" />` : nothing}
      ${view.rally === number ? svg`<circle class="rally" r="23" />` : nothing}
      <circle class="halo" r="8.5" /><circle class="core" r="5" />
      ${orbitArcs(star)}
      ${star.fleets?.map((fleet, place) => fleetBadge(fleet, place, isNamed))}
    </g>
    ${isNamed ? sign(controls, number) : nothing}
    ${isNamed || isSelected ? svg`<text class="name" y="29"><tspan>${scale >= NUMBERED_SCALE || !star.found ? number : nothing}</tspan> ${star.name}</text>` : nothing}
    ${scale >= DETAILED_SCALE ? planetDots(star) : nothing}
  </g>`;
}

/** @type {(controls: Controls, scale: number) => TemplateResult} */
export function drawSky(controls, scale) {
  const { chart, orders, empires } = controls.view;
  const places = new Map(chart.stars.map((star) => [star.index, placeOf(star)]));
  /** @type {(...indexes: number[]) => string} */
  const through = (...indexes) =>
    indexes
      .flatMap((index) => places.get(index) ?? [])
      .map(({ x, y }) => `${x * scale},${y * scale}`)
      .join(' ');
  const glows = empires.map(({ letter }) => {
    const capital = letter.toUpperCase();
    return svg`<radialGradient id="glow-${capital}" class="empire-${capital}">
      <stop stop-color="currentColor" stop-opacity="0.3" />
      <stop offset="1" stop-color="currentColor" stop-opacity="0" /></radialGradient>`;
  });
  const realms = chart.stars.map((star) => {
    const owner = star.planets.find((planet) => planet.owner)?.owner;
    const { x, y } = placeOf(star);
    return owner
      ? svg`<circle cx=${x * scale} cy=${y * scale} r=${85 * scale} fill="url(#glow-${owner})" />`
      : nothing;
  });
  // Past its first lane a course is drawn straight, since fog may hide the way.
  const courses = chart.courses.map(({ from, to }, place) => {
    const destination = orders[place].destination - 1;
    return svg`<polyline class="onward" points=${through(to, destination)} />
      <polyline class="course" points=${through(from, to)} marker-end="url(#arrow)" />`;
  });
  return svg`
    <defs>${glows}
      <marker id="arrow" viewBox="0 -5 10 10" refX="27" markerWidth="10" markerHeight="10"
        markerUnits="userSpaceOnUse" orient="auto"><path d="M0 -5L10 0L0 5z" /></marker>
    </defs>
    ${realms}
    ${chart.lanes.map((lane) => svg`<polyline class="lane" points=${through(...lane)} />`)}
    ${courses}
    ${chart.stars.map((star) => drawStar(controls, star, scale))}`;
}
