// The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops. Lanes
// join neighbouring cells without crossing, so that the map can be drawn as text.

import { bit, countMembers, divide, has, listOf, zeros } from '../core/numbers.js';
import { NONE } from './limits.js';
import { EXTRA_LANE_CHANCE, EXTRA_LANE_LIMIT } from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Galaxy, System } from './galaxy.js' */

/**
 * @typedef {object} Grid
 * @property {number} columns
 * @property {number} rows
 * @property {boolean[]} filled by cell
 * @property {number[]} exits by cell: the set of directions in which a lane leaves
 */

// Directions are in reading order, so that 7 - d is the opposite of d and lanes come out sorted.
const COLUMN_STEP = [-1, 0, 1, -1, 1, -1, 0, 1];
const ROW_STEP = [-1, -1, -1, 0, 0, 1, 1, 1];
const DIRECTIONS = 8;
const EAST = 4;
const SOUTH = 6;

// Straight lanes read better than diagonal ones, and never cross.
const LOOP_DIRECTIONS = [EAST, SOUTH];

/** @type {(systems: number) => Grid} */
function sizeGrid(systems) {
  let columns = 5;
  let rows = 4;
  while (columns * rows * 9 < systems * 10) {
    if (columns > rows) {
      rows++;
    } else {
      columns++;
    }
  }
  const cells = columns * rows;
  return { columns, rows, filled: listOf(cells, () => false), exits: zeros(cells) };
}

/** @type {(grid: Grid, cell: number, direction: number) => number} */
function neighbourCell({ columns, rows }, cell, direction) {
  const column = (cell % columns) + COLUMN_STEP[direction];
  const row = divide(cell, columns) + ROW_STEP[direction];
  const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
  return isInside ? row * columns + column : NONE;
}

/** @type {(grid: Grid, cell: number, direction: number) => boolean} */
function wouldCross(grid, cell, direction) {
  const sideways = COLUMN_STEP[direction];
  const isDiagonal = sideways !== 0 && ROW_STEP[direction] !== 0;
  const mirrored = direction - 2 * sideways;
  return isDiagonal && has(grid.exits[cell + sideways], mirrored);
}

/** @type {(grid: Grid, cell: number, direction: number, other: number) => void} */
function joinCells(grid, cell, direction, other) {
  grid.exits[cell] |= bit(direction);
  grid.exits[other] |= bit(DIRECTIONS - 1 - direction);
}

/** @type {(grid: Grid, dice: Dice, systems: number) => void} */
function growTree(grid, dice, systems) {
  const frontier = [];
  let newest = dice.below(grid.filled.length);
  grid.filled[newest] = true;
  for (let placed = 1; placed < systems; placed++) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const other = neighbourCell(grid, newest, direction);
      if (other !== NONE && !grid.filled[other]) {
        frontier.push({ cell: newest, direction, other });
      }
    }
    let lane;
    do {
      const picked = dice.below(frontier.length);
      lane = frontier[picked];
      frontier[picked] = frontier[frontier.length - 1];
      frontier.pop();
    } while (grid.filled[lane.other] || wouldCross(grid, lane.cell, lane.direction));
    newest = lane.other;
    grid.filled[newest] = true;
    joinCells(grid, lane.cell, lane.direction, newest);
  }
}

/** @type {(grid: Grid, cell: number) => boolean} */
function wantsLane(grid, cell) {
  return cell !== NONE && grid.filled[cell] && countMembers(grid.exits[cell]) < EXTRA_LANE_LIMIT;
}

/** @type {(grid: Grid, dice: Dice) => void} */
function addLoops(grid, dice) {
  for (let cell = 0; cell < grid.filled.length; cell++) {
    for (const direction of LOOP_DIRECTIONS) {
      const other = neighbourCell(grid, cell, direction);
      const isOpen = wantsLane(grid, cell) && wantsLane(grid, other);
      if (isOpen && !has(grid.exits[cell], direction) && dice.chance(EXTRA_LANE_CHANCE)) {
        joinCells(grid, cell, direction, other);
      }
    }
  }
}

/** @type {(grid: Grid) => System[]} */
function numberSystems(grid) {
  /** @type {number[]} */
  const cells = [];
  const numbers = grid.filled.map((filled, cell) => (filled ? cells.push(cell) - 1 : NONE));
  return listOf(cells.length, (system) => {
    const cell = cells[system];
    const lanes = [];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (has(grid.exits[cell], direction)) {
        lanes.push(numbers[neighbourCell(grid, cell, direction)]);
      }
    }
    const column = cell % grid.columns;
    return { name: '', column, row: divide(cell, grid.columns), lanes, planets: [] };
  });
}

/** @type {(systems: System[], origin: number) => { distance: number[], nearest: number[] }} */
function measureDistances(systems, origin) {
  const distance = zeros(systems.length);
  const nearest = [origin];
  for (let visited = 0; nearest.length < systems.length; visited++) {
    const system = nearest[visited];
    for (const other of systems[system].lanes) {
      if (distance[other] === 0 && other !== origin) {
        distance[other] = distance[system] + 1;
        nearest.push(other);
      }
    }
  }
  return { distance, nearest };
}

/** @type {(dice: Dice, count: number) => Omit<Galaxy, 'seed' | 'seats' | 'sites'>} */
export function layOutSystems(dice, count) {
  const grid = sizeGrid(count);
  growTree(grid, dice, count);
  addLoops(grid, dice);
  const systems = numberSystems(grid);
  const searches = listOf(count, (origin) => measureDistances(systems, origin));
  return {
    columns: grid.columns,
    rows: grid.rows,
    systems,
    distance: listOf(count, (origin) => searches[origin].distance),
    nearest: listOf(count, (origin) => searches[origin].nearest),
  };
}
