// All ships leave before any arrive, so that none crosses two lanes in one turn.

import { nextStep } from './galaxy.js';
import { addShips, removeEmptyFleets, removeShips, shipsStrength } from './holdings.js';
import { MAX_ORDERS, PLAYER, SHIP_COUNT } from './limits.js';
import { exploreAround } from './sight.js';

/** @import { Empire, Refusal, World } from './world.js' */

/** @typedef {{ from: number, to: number, destination: number, ships: number[] }} Order */

/** @type {(world: World, seat: number, system: number) => number[]} */
export function idleShips(world, seat, system) {
  const idle = world.sectors[system].posts[seat].ships.slice();
  for (const { from, ships } of world.empires[seat].orders) {
    if (from === system) {
      for (let kind = 0; kind < SHIP_COUNT; kind++) {
        idle[kind] = Math.max(0, idle[kind] - ships[kind]);
      }
    }
  }
  return idle;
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
  if (shipsStrength(ships) === 0 || ships.some((count, kind) => count > idle[kind])) {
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
    const present = world.sectors[from].posts[seat].ships;
    for (let kind = 0; kind < SHIP_COUNT; kind++) {
      ships[kind] = Math.min(ships[kind], present[kind]);
    }
    removeShips(world, seat, from, ships);
  }
}

/** @type {(world: World, empire: Empire) => void} */
function arrive(world, empire) {
  if (empire.orders.length === 0) {
    return;
  }
  const underWay = [];
  for (const order of empire.orders) {
    if (shipsStrength(order.ships) === 0) {
      continue;
    }
    addShips(world, empire.seat, order.to, order.ships);
    if (empire.seat === PLAYER) {
      exploreAround(world, order.to);
    }
    if (order.to !== order.destination) {
      order.from = order.to;
      order.to = nextStep(world.galaxy, order.from, order.destination);
      underWay.push(order);
    }
  }
  empire.orders = underWay;
}

/** @type {(world: World) => void} */
export function moveFleets(world) {
  for (const empire of world.empires) {
    depart(world, empire);
  }
  for (const empire of world.empires) {
    arrive(world, empire);
  }
  if (world.hasEmptyFleets) {
    for (const system of world.sectors.keys()) {
      removeEmptyFleets(world, system);
    }
    world.hasEmptyFleets = false;
  }
}
