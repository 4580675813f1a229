// How many ships a skilled AI needs, and which. It keeps a share of the most dangerous rival's
// fleet, and builds the kind that does best against that fleet.
// Invariant: it draws no dice and buys only through the checked actions that a player has.
// Specification: docs/spec/rivals.md, "Arming".

import { divide, divideUp, maxBy, sumOf } from '../core/numbers.js';
import { shipPrice, startShips, yardCapacity } from './economy.js';
import { empirePower, strengthIn } from './holdings.js';
import { SHIP_KINDS } from './limits.js';
import { findLeader, isParked, isWary, skillOf, withTechnology } from './outlook.js';
import { MAX_COUNTER } from './tables_generated.js';
import { knowsShip } from './tech.js';

/** @import { Budget } from './budget.js' */
/** @import { World } from './world.js' */

/**
 * @typedef {object} Threat
 * @property {number} rival the seat whose fleet calls for the most ships
 * @property {number} lacking the might that the AI needs beyond what it has and is building
 */

/** @type {(world: World, seat: number, other: number) => number} */
function parkedStrength({ systems }, seat, other) {
  return sumOf(systems, (system) =>
    isParked(system, seat, other) ? strengthIn(system, other) : 0,
  );
}

/** @type {(world: World, seat: number) => number} */
function queuedStrength({ edition, queue }, seat) {
  return sumOf(queue, ({ owner, project, count }) =>
    owner === seat && project.isShip ? count * edition.units[project.kind].strength : 0,
  );
}

/**
 * All of an enemy's or a distrusted rival's ships threaten it, and of the others those parked.
 * @type {(world: World, seat: number, other: number) => number}
 */
function mightToGuardAgainst(world, seat, other) {
  const { personality, enemies } = world.empires[seat];
  const [ifPeaceful, ifThreatening] = world.edition.personalities[personality].guard;
  const fleet = Math.min(world.empires[other].fleetStrength, MAX_COUNTER);
  const isFoe = enemies.has(other) || isWary(world, seat, other);
  const threatening = isFoe ? fleet : Math.min(parkedStrength(world, seat, other), fleet);
  const strength = divide(threatening * ifThreatening + (fleet - threatening) * ifPeaceful, 100);
  return withTechnology(world.empires[other], strength);
}

/** @type {(world: World, leader: number) => number} */
function mightToStop(world, leader) {
  const power = Math.min(empirePower(world, leader), MAX_COUNTER);
  return divide(power * world.edition.aiLeaderPercent, 100);
}

/** @type {(world: World, seat: number, lowestMight: number) => Threat} */
export function assessThreat(world, seat, lowestMight) {
  const empire = world.empires[seat];
  const leader = findLeader(world, seat);
  /** @param {number} other */
  const mightAgainst = (other) =>
    Math.max(
      mightToGuardAgainst(world, seat, other),
      other === leader ? mightToStop(world, other) : 0,
    );
  const rival = maxBy(
    world.living.filter((other) => other !== seat),
    mightAgainst,
  );
  const heeded = divide(mightAgainst(rival) * skillOf(world, seat).vigilance, 100);
  const owned = withTechnology(empire, empire.fleetStrength + queuedStrength(world, seat));
  return { rival, lacking: Math.max(lowestMight, heeded) - owned };
}

/**
 * A force is worth the damage that it deals times the time that it lasts, so the worth of several
 * ships grows with the square of their number. This is the worth of one, against a rival's mix.
 * @type {(world: World, seat: number, rival: number, kind: number) => number}
 */
function shipWorth(world, seat, rival, kind) {
  const { units } = world.edition;
  const { ships, fleetStrength } = world.empires[rival];
  if (!skillOf(world, seat).counters || fleetStrength === 0) {
    return units[kind].strength * units[kind].strength;
  }
  let dealt = 0;
  let taken = 1;
  ships.forEach((count, target) => {
    const { strength, damage } = units[target];
    const share = divide(100 * count * strength, fleetStrength);
    dealt += share * units[kind].damage[target];
    taken += divide(share * damage[kind], strength);
  });
  return divide(units[kind].hull * dealt, taken);
}

/**
 * Each free yard builds the batch of the greatest worth that the budget pays for, until they add
 * up to the might that is lacking. Whichever resource has piled up thus decides between kinds of
 * like worth.
 * @type {(world: World, seat: number, threat: Threat, budget: Budget) => void}
 */
export function buyWarships(world, seat, { rival, lacking }, budget) {
  const empire = world.empires[seat];
  for (const planet of empire.planets) {
    const capacity = yardCapacity(world, planet);
    if (capacity === 0 || planet.yardBusy) {
      continue;
    }
    const batches = SHIP_KINDS.map((kind) => {
      const count = knowsShip(world, seat, kind)
        ? budget.affordableCount(shipPrice(world, seat, kind, 1), capacity)
        : 0;
      return { kind, count, worth: count && count * count * shipWorth(world, seat, rival, kind) };
    });
    const best = maxBy(batches, ({ worth }) => worth);
    if (best.worth === 0 || lacking <= 0) {
      return;
    }
    const each = withTechnology(empire, world.edition.units[best.kind].strength);
    const count = Math.min(best.count, divideUp(lacking, each));
    budget.setAside(shipPrice(world, seat, best.kind, count));
    startShips(world, seat, planet, best.kind, count);
    lacking -= count * each;
  }
}
