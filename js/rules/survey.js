// What a skilled AI works out before it moves: where its ships are, where the danger lies, what is
// worth fighting for, and how a battle would end.
// Invariant: it changes nothing, draws no dice, and reads no other empire's orders.
// Specification: docs/spec/rivals.md, "The survey".

import { divide, mapNumbers, maxBy } from '../core/numbers.js';
import { gatherForce } from './battle.js';
import { battleWinner, fight, survivors } from './combat.js';
import { hasPlanetIn, shipsIn, strengthIn } from './holdings.js';
import { findBase, findLeader, isParked, withTechnology } from './outlook.js';
import { Unit } from './tables_generated.js';

/** @import { SystemState, World } from './world.js' */

/** @typedef {{ system: number, ships: number[] }} Squadron a system's ships that have no task yet */

/**
 * The map as one AI sees it before it moves its ships.
 * @typedef {object} Survey
 * @property {number} base
 * @property {Squadron[]} squadrons
 * @property {Squadron} flagship the strongest of them
 * @property {number[]} danger by system: the enemies' might that could be there after this turn
 * @property {number} greatestEnemy the might of the strongest enemy fleet
 * @property {number[]} fronts the systems worth fighting for
 * @property {number | null} intruder the system of the fleet that threatens the base
 */

/** @type {(world: World, seat: number, system: SystemState) => number} */
export function fortMight({ edition, empires }, seat, { forts }) {
  return withTechnology(empires[seat], forts[seat] * edition.units[Unit.FORT].strength);
}

/** @type {(world: World, seat: number, system: SystemState) => number} */
function fleetMight({ empires }, seat, system) {
  return withTechnology(empires[seat], strengthIn(system, seat));
}

/** @type {(system: SystemState, seat: number) => boolean} */
function isPresent(system, seat) {
  return system.fleets[seat] !== null || hasPlanetIn(system, seat);
}

/**
 * A fleet may stay or cross one lane, so it endangers the neighbours too.
 * @type {(world: World, seat: number) => Pick<Survey, 'danger' | 'greatestEnemy'>}
 */
function measureDanger(world, seat) {
  const { galaxy, systems } = world;
  const danger = mapNumbers(galaxy.distance[0], () => 0);
  let greatestEnemy = 0;
  for (const enemy of world.livingEnemies(seat)) {
    for (const system of systems) {
      if (isPresent(system, enemy)) {
        const might = fleetMight(world, enemy, system);
        greatestEnemy = Math.max(greatestEnemy, might);
        danger[system.index] += might + fortMight(world, enemy, system);
        for (const neighbour of galaxy.systems[system.index].lanes) {
          danger[neighbour] += might;
        }
      }
    }
  }
  return { danger, greatestEnemy };
}

/**
 * It fights for its own systems and for its enemies', or only the leader's if that is one.
 * @type {(world: World, seat: number) => number[]}
 */
function findFronts(world, seat) {
  const enemies = world.livingEnemies(seat);
  const leader = enemies.length > 1 ? findLeader(world, seat) : null;
  const targets = leader !== null && enemies.includes(leader) ? [leader] : enemies;
  /** @param {SystemState} system */
  const isFront = (system) =>
    hasPlanetIn(system, seat)
      ? enemies.some((enemy) => isPresent(system, enemy))
      : targets.some((target) => hasPlanetIn(system, target));
  return world.systems.filter(isFront).map(({ index }) => index);
}

/**
 * The strongest fleet near the base that is hostile or parked, if it outweighs the forts there and
 * is no mere decoy.
 * @type {(world: World, seat: number, base: number, flagship: Squadron) => number | null}
 */
function findIntruder(world, seat, base, flagship) {
  const { edition, galaxy, systems } = world;
  const { enemies } = world.empires[seat];
  const decoy = divide(fleetMight(world, seat, systems[flagship.system]), edition.aiDecoyDivisor);
  let greatest = Math.max(fortMight(world, seat, systems[base]), decoy);
  let intruder = null;
  for (const index of galaxy.nearest[base]) {
    if (galaxy.distance[base][index] > edition.aiHomeLanes) {
      break;
    }
    const system = systems[index];
    for (const other of world.living) {
      const might = fleetMight(world, other, system);
      if (
        might > greatest &&
        (isParked(system, seat, other) || (enemies.has(other) && !hasPlanetIn(system, other)))
      ) {
        intruder = index;
        greatest = might;
      }
    }
  }
  return intruder;
}

/**
 * The seat must have a ship.
 * @type {(world: World, seat: number) => Survey}
 */
export function surveyMap(world, seat) {
  const base = findBase(world, seat);
  const squadrons = world.systems
    .filter((system) => strengthIn(system, seat) > 0)
    .map((system) => ({ system: system.index, ships: shipsIn(system, seat).slice() }));
  const flagship = maxBy(squadrons, ({ system }) => strengthIn(world.systems[system], seat));
  const { danger, greatestEnemy } = measureDanger(world, seat);
  const isAtWar = world.livingEnemies(seat).length > 0;
  const fronts = isAtWar ? findFronts(world, seat) : [];
  const intruder = isAtWar ? findIntruder(world, seat, base, flagship) : null;
  return { base, squadrons, flagship, danger, greatestEnemy, fronts, intruder };
}

/**
 * Plays the battles that these ships and its own forts would fight there today.
 * @type {(world: World, seat: number, system: SystemState, ships: readonly number[]) => boolean}
 */
export function wouldWin(world, seat, system, ships) {
  let own = gatherForce(world, seat, system, ships);
  for (const enemy of world.livingEnemies(seat)) {
    if (strengthIn(system, enemy) + system.forts[enemy] > 0) {
      const battle = fight(world.edition, own, gatherForce(world, enemy, system));
      if (battleWinner(battle) !== 0) {
        return false;
      }
      own = survivors(battle, 0);
    }
  }
  return true;
}
