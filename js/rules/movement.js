// Fleet orders, and the phase that carries them out.
// Invariant: all ships leave before any arrive, so that none crosses two lanes in one turn.
// Specification: docs/spec/rules.md, "3. Movement".

import { mapNumbers } from '../core/numbers.js';
import { nextStep } from './galaxy.js';
import { addShips, removeEmptyFleets, removeShips, shipsIn } from './holdings.js';
import { PLAYER } from './limits.js';
import { exploreAround, rememberWatched } from './sight.js';
import { MAX_ORDERS } from './tables_generated.js';

/** @import { Empire, Refusal, World } from './world.js' */

/** @type {(ships: readonly number[]) => boolean} */
function isEmpty(ships) {
  return ships.every((count) => count === 0);
}

/**
 * The ships in a system that no order has claimed yet.
 * @type {(world: World, seat: number, system: number) => readonly number[]}
 */
export function idleShips(world, seat, system) {
  let idle = shipsIn(world.systems[system], seat);
  for (const { from, ships } of world.empires[seat].orders) {
    if (from === system) {
      idle = mapNumbers(idle, (count, kind) => Math.max(0, count - ships[kind]));
    }
  }
  return idle;
}

/** @type {(world: World, seat: number, system: number) => boolean} */
export function hasOrdersFrom({ empires }, seat, system) {
  return empires[seat].orders.some(({ from }) => from === system);
}

/**
 * @param {World} world
 * @param {number} seat
 * @param {number} from
 * @param {number} destination
 * @param {readonly number[]} ships
 * @returns {Refusal}
 */
export function sendShips(world, seat, from, destination, ships) {
  if (from === destination) {
    return 'same_system';
  }
  const idle = idleShips(world, seat, from);
  if (isEmpty(ships) || ships.some((count, kind) => count > idle[kind])) {
    return 'too_few_ships';
  }
  const { orders } = world.empires[seat];
  if (orders.length === MAX_ORDERS) {
    return 'too_many_orders';
  }
  const to = nextStep(world.galaxy, from, destination);
  orders.push({ from, to, destination, ships: ships.slice() });
  return null;
}

/**
 * Cancels the orders that leave one system or, if none is named, all of them.
 * @type {(world: World, seat: number, from?: number) => Refusal}
 */
export function cancelOrders(world, seat, from) {
  const empire = world.empires[seat];
  const before = empire.orders;
  empire.orders = from === undefined ? [] : before.filter((order) => order.from !== from);
  return empire.orders.length === before.length ? 'no_orders' : null;
}

/**
 * Afterwards each order holds the ships that really left.
 * @type {(world: World, empire: Empire) => void}
 */
function depart(world, { seat, orders }) {
  for (const { from, ships } of orders) {
    shipsIn(world.systems[from], seat).forEach((present, kind) => {
      ships[kind] = Math.min(ships[kind], present);
    });
    removeShips(world, seat, from, ships);
  }
}

/**
 * Ships that are short of their destination keep their order, for the next lane.
 * @type {(world: World, empire: Empire) => void}
 */
function arrive(world, empire) {
  if (empire.orders.length === 0) {
    return;
  }
  const underWay = [];
  for (const { to, destination, ships } of empire.orders) {
    if (isEmpty(ships)) {
      continue;
    }
    addShips(world, empire.seat, to, ships);
    if (empire.seat === PLAYER) {
      exploreAround(world, to);
    }
    if (to !== destination) {
      underWay.push({ from: to, to: nextStep(world.galaxy, to, destination), destination, ships });
    }
  }
  empire.orders = underWay;
}

/**
 * The player takes a last look before ships leave, and a first one before a battle can blind them.
 * @type {(world: World) => void}
 */
export function moveFleets(world) {
  rememberWatched(world);
  for (const empire of world.empires) {
    depart(world, empire);
  }
  for (const empire of world.empires) {
    arrive(world, empire);
  }
  rememberWatched(world);
  if (world.mayHaveEmptyFleets) {
    world.systems.forEach(removeEmptyFleets);
    world.mayHaveEmptyFleets = false;
  }
}
