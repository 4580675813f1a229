// The whole empire at a glance: its planets, what can be settled, the queue and the fleets.

import { html, nothing } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { YOU, placesIn } from '../holdings.js';
import { construction, systemLink, unitsOf } from '../widgets.js';
import { voyage } from './fleet.js';
import { buildingButtons, planetHeading, settleButton } from './planet.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Place } from '../holdings.js' */

/** @type {(controls: Controls, place: Place) => TemplateResult} */
function planetRow(controls, place) {
  const { system, planet, name } = place;
  const offers = controls.view.offers.get(planet.number);
  return html`
    <section class="card" role="group" aria-label=${name}>
      <div class="heading">
        ${planetHeading(controls, place, systemLink(controls, system.number, name))}
        ${offers ? nothing : settleButton(controls, planet)}
      </div>
      ${offers ? buildingButtons(controls, planet, offers) : nothing}
    </section>
  `;
}

/** @type {(controls: Controls, places: Place[]) => TemplateResult} */
function queue(controls, places) {
  const rows = controls.view.queue.flatMap((project) =>
    places
      .filter(({ planet }) => planet.number === project.planet)
      .map(
        ({ system, name }) => html`
          <div class="line">
            ${systemLink(controls, system.number, name)} ${construction(controls, project)}
          </div>
        `,
      ),
  );
  return html`
    <h2>${phrase('queue')}</h2>
    <div class="card" id="queue">
      ${
        rows.length > 0
          ? rows
          : html`
              <p class="quiet">${phrase('buildersIdle')}</p>
            `
      }
    </div>
  `;
}

/** @type {(controls: Controls) => TemplateResult | typeof nothing} */
function fleets(controls) {
  const { idleShips, orders } = controls.view;
  const rows = [
    ...[...idleShips].map(
      ([system, ships]) => html`
        <div class="line spread">${systemLink(controls, system)} ${unitsOf(controls, ships)}</div>
      `,
    ),
    ...orders.map((each) => voyage(controls, each)),
  ];
  return rows.length > 0
    ? html`
        <h2>${phrase('fleets')}</h2>
        <div class="card">${rows}</div>
      `
    : nothing;
}

/** @type {(controls: Controls) => TemplateResult} */
export function planetsPanel(controls) {
  const { systems, settleable } = controls.view;
  const places = systems.flatMap(placesIn);
  // One list in one order, so that a planet keeps its place when it is settled.
  const listed = places.filter(
    ({ planet }) => planet.owner === YOU || settleable.has(planet.number),
  );
  return html`
    <h2>${phrase('yourPlanets')}</h2>
    ${listed.map((place) => planetRow(controls, place))}
    ${
      settleable.size === 0
        ? html`
            <p class="quiet">${phrase('noFreePlanets')}</p>
          `
        : nothing
    }
    ${queue(controls, places)} ${fleets(controls)}
  `;
}
