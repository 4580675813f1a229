// The map is a window on the galaxy's grid. Each row of cells is drawn as four strips of text.

import { divide, range, sum } from '../core/numbers.js';
import { widthOf } from '../core/unicode.js';
import { knownStrength } from '../rules/forecast.js';
import { shipsIn } from '../rules/holdings.js';
import { seesFleets, seesSystem } from '../rules/sight.js';
import { inColoursOf, paintedLetter, smallLetter, starName, systemName } from './names.js';
import { padRight } from './screen.js';

/** @import { Estimate } from '../rules/forecast.js' */
/** @import { World } from '../rules/world.js' */
/** @import { Screen } from './screen.js' */

const WINDOW = 5;
const CELL_WIDTH = 16;
const LABEL_WIDTH = 12;

/** @type {(screen: Screen, world: World, system: number, other: number) => boolean} */
function seesLane(screen, world, system, other) {
  return seesSystem(world, screen.fog, system) || seesSystem(world, screen.fog, other);
}

/**
 * The system in a cell, if the player knows of a lane to it.
 * @type {(screen: Screen, world: World, column: number, row: number) => number | null}
 */
function chartedSystem(screen, world, column, row) {
  const { systems } = world.galaxy;
  const system = systems.findIndex((place) => place.column === column && place.row === row);
  const isCharted =
    system >= 0 && systems[system].lanes.some((other) => seesLane(screen, world, system, other));
  return isCharted ? system : null;
}

/**
 * The mark if a known lane leads that many cells across and down, and otherwise a space.
 * @type {(screen: Screen, world: World, system: number, across: number, down: number, mark: string) => string}
 */
function laneEnd(screen, world, system, across, down, mark) {
  const { systems } = world.galaxy;
  const { column, row, lanes } = systems[system];
  const leadsThere = lanes.some(
    (other) =>
      systems[other].column === column + across &&
      systems[other].row === row + down &&
      seesLane(screen, world, system, other),
  );
  return leadsThere ? mark : ' ';
}

/** @type {(screen: Screen, world: World, system: number) => string} */
function drawBox(screen, world, system) {
  const label = padRight(`${system + 1} ${starName(screen, world, system)}`, LABEL_WIDTH);
  return `${laneEnd(screen, world, system, -1, 0, '-')}[${label}]${laneEnd(screen, world, system, 1, 0, '-')}`;
}

/** @type {(screen: Screen, world: World, system: number, down: number, marks: string) => string} */
function drawLanes(screen, world, system, down, marks) {
  const [left, middle, right] = [...marks].map((mark, place) =>
    laneEnd(screen, world, system, place - 1, down, mark),
  );
  return `${left}      ${middle}       ${right}`;
}

/** @type {(screen: Screen, world: World, system: number) => string} */
function drawPlanets(screen, world, system) {
  return world.galaxy.systems[system].planets
    .map((index) => world.planets[index].owner)
    .map((owner) => (owner === null ? 'o' : paintedLetter(screen, world.empires[owner])))
    .join('');
}

/** @type {Estimate<number>} */
function countSeenShips(world, fog, seat, system) {
  return seesFleets(world, fog, system) ? sum(shipsIn(world.systems[system], seat)) : 0;
}

/** @type {(screen: Screen, world: World, system: number, measure: Estimate<number>) => string} */
function drawHoldings(screen, world, system, measure) {
  if (!seesSystem(world, screen.fog, system)) {
    return '';
  }
  let holdings = `  ${drawPlanets(screen, world, system)}`;
  for (const empire of world.empires) {
    const amount = measure(world, screen.fog, empire.seat, system);
    if (amount > 0) {
      const tag = `${smallLetter(empire)}${amount}`;
      if (widthOf(holdings) + 1 + tag.length >= CELL_WIDTH) {
        return `${holdings}+`;
      }
      holdings += ` ${inColoursOf(screen, empire, tag)}`;
    }
  }
  return holdings;
}

/** @type {(screen: Screen, cells: (number | null)[], draw: (system: number) => string) => void} */
function drawStrip(screen, cells, draw) {
  const parts = cells.map((system) => (system === null ? '' : draw(system)));
  const strip = parts.map((part) => padRight(part, CELL_WIDTH)).join('');
  if (/[^ ]/.test(strip)) {
    screen.printLine(strip);
  }
}

/** @type {(screen: Screen, world: World, firstColumn: number, row: number, measure: Estimate<number>) => void} */
function drawRow(screen, world, firstColumn, row, measure) {
  const cells = range(WINDOW).map((offset) =>
    chartedSystem(screen, world, firstColumn + offset, row),
  );
  drawStrip(screen, cells, (system) => drawLanes(screen, world, system, -1, '\\|/'));
  drawStrip(screen, cells, (system) => drawBox(screen, world, system));
  drawStrip(screen, cells, (system) => drawHoldings(screen, world, system, measure));
  drawStrip(screen, cells, (system) => drawLanes(screen, world, system, 1, '/|\\'));
}

/** @type {(centre: number, size: number) => number} */
function windowStart(centre, size) {
  return Math.max(0, Math.min(centre - divide(WINDOW, 2), size - WINDOW));
}

/** @type {(screen: Screen, world: World, centre: number, manner?: { byStrength?: boolean }) => void} */
export function showMap(screen, world, centre, { byStrength = false } = {}) {
  const { systems, columns, rows } = world.galaxy;
  const firstColumn = windowStart(systems[centre].column, columns);
  const firstRow = windowStart(systems[centre].row, rows);
  for (let row = firstRow; row < firstRow + WINDOW; row++) {
    drawRow(screen, world, firstColumn, row, byStrength ? knownStrength : countSeenShips);
  }
  screen.say(byStrength ? 'map.strength_legend' : 'map.legend');
  if (columns > WINDOW || rows > WINDOW) {
    screen.say('map.partial', systemName(screen, world, centre));
  }
}
