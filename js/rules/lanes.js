// The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops.
// Invariant: every system can be reached, and no two lanes cross, so the map can be drawn as text.
// Specification: docs/spec/galaxy.md.

import { divide, range } from '../core/numbers.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Layout, System } from './chart.js' */
/** @import { Edition } from './tables_generated.js' */

/** @typedef {{ column: number, row: number, filled: boolean, links: Cell[], system: number }} Cell */
/** @typedef {{ across: number, down: number }} Direction */

/** In reading order. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ across, down })))
  .filter(({ across, down }) => across !== 0 || down !== 0);

/** East and south: straight lanes read better than diagonal ones, and never cross. */
const LOOP_DIRECTIONS = DIRECTIONS.filter(({ across, down }) => across + down === 1);

class Grid {
  columns = 5;
  rows = 4;

  /**
   * At most nine cells in ten will be filled, which leaves the galaxy a ragged edge.
   * @param {number} systems
   */
  constructor(systems) {
    while (this.columns * this.rows * 9 < systems * 10) {
      if (this.columns > this.rows) {
        this.rows++;
      } else {
        this.columns++;
      }
    }
    /** @type {Cell[]} in reading order */
    this.cells = range(this.columns * this.rows).map((index) => ({
      column: index % this.columns,
      row: divide(index, this.columns),
      filled: false,
      links: [],
      system: 0,
    }));
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #at(column, row) {
    return this.cells[row * this.columns + column];
  }

  /**
   * @param {Cell} cell
   * @param {Direction} direction
   */
  neighbour(cell, { across, down }) {
    const column = cell.column + across;
    const row = cell.row + down;
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? this.#at(column, row) : null;
  }

  /**
   * Only a diagonal can cross another lane: the other diagonal of the same square.
   * @param {Cell} from
   * @param {Cell} to
   */
  wouldCross(from, to) {
    const isDiagonal = from.column !== to.column && from.row !== to.row;
    return (
      isDiagonal && this.#at(to.column, from.row).links.includes(this.#at(from.column, to.row))
    );
  }
}

/** @type {(one: Cell, other: Cell) => void} */
function join(one, other) {
  one.links.push(other);
  other.links.push(one);
}

/**
 * Each new system hangs on a lane that is drawn from all those that lead to an empty cell.
 * @type {(grid: Grid, dice: Dice, systems: number) => void}
 */
function growTree(grid, dice, systems) {
  const frontier = [];
  let newest = dice.pick(grid.cells);
  newest.filled = true;
  for (let placed = 1; placed < systems; placed++) {
    for (const direction of DIRECTIONS) {
      const to = grid.neighbour(newest, direction);
      if (to !== null && !to.filled) {
        frontier.push({ from: newest, to });
      }
    }
    let lane;
    do {
      const picked = dice.below(frontier.length);
      lane = frontier[picked];
      frontier[picked] = frontier[frontier.length - 1];
      frontier.pop();
    } while (lane.to.filled || grid.wouldCross(lane.from, lane.to));
    newest = lane.to;
    newest.filled = true;
    join(lane.from, newest);
  }
}

/** @type {(grid: Grid, edition: Edition, dice: Dice) => void} */
function addLoops(grid, { extraLaneLimit, extraLaneChance }, dice) {
  /** @param {Cell} cell */
  const wantsLane = ({ filled, links }) => filled && links.length < extraLaneLimit;
  for (const cell of grid.cells) {
    for (const direction of LOOP_DIRECTIONS) {
      const other = grid.neighbour(cell, direction);
      const isOpen = other !== null && wantsLane(cell) && wantsLane(other);
      if (isOpen && !cell.links.includes(other) && dice.chance(extraLaneChance)) {
        join(cell, other);
      }
    }
  }
}

/** @type {(grid: Grid) => System[]} */
function numberSystems(grid) {
  const cells = grid.cells.filter(({ filled }) => filled);
  cells.forEach((cell, system) => {
    cell.system = system;
  });
  return Array.from(cells, ({ column, row, links }) => {
    const lanes = Array.from(links, ({ system }) => system).sort((one, other) => one - other);
    return { name: '', column, row, lanes, planets: [] };
  });
}

/**
 * A breadth-first search. Its queue is kept as the list of systems from nearest to farthest.
 * @type {(systems: System[], origin: number) => { distance: number[], nearest: number[] }}
 */
function measureDistances(systems, origin) {
  const distance = Array(systems.length).fill(0);
  const nearest = [origin];
  for (const system of nearest) {
    for (const other of systems[system].lanes) {
      if (distance[other] === 0 && other !== origin) {
        distance[other] = distance[system] + 1;
        nearest.push(other);
      }
    }
  }
  return { distance, nearest };
}

/** @type {(edition: Edition, dice: Dice, count: number) => Layout} */
export function layOutSystems(edition, dice, count) {
  const grid = new Grid(count);
  growTree(grid, dice, count);
  addLoops(grid, edition, dice);
  const systems = numberSystems(grid);
  const searches = systems.map((_, origin) => measureDistances(systems, origin));
  return {
    columns: grid.columns,
    rows: grid.rows,
    systems,
    distance: Array.from(searches, ({ distance }) => distance),
    nearest: Array.from(searches, ({ nearest }) => nearest),
  };
}
