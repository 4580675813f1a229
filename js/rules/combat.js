// Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and
// damage too small to destroy a unit carries into the next round.

import { divide, listOf, sum, zeros } from '../core/numbers.js';
import { MAX_ROUNDS } from './limits.js';
import { UNIT_COUNT, UNIT_TABLE } from './tables_generated.js';

/** @import { Battle, Force } from './facts.js' */

const NO_WOUNDS = zeros(UNIT_COUNT);
const PLAIN_PERCENTS = listOf(UNIT_COUNT, () => 100);

/** @type {(force: Force) => number} */
export function countUnits(force) {
  return sum(force.units);
}

/** @type {(force: Force) => number} */
export function totalHull({ units }) {
  return units.reduce((hull, count, kind) => hull + count * UNIT_TABLE[kind].hull, 0);
}

/**
 * What the force would deal if the enemy had only units of this kind.
 * @type {(force: Force, target: number) => number}
 */
function firepower({ units, weapons }, target) {
  let damage = 0;
  for (let kind = 0; kind < UNIT_COUNT; kind++) {
    damage += units[kind] * UNIT_TABLE[kind].damage[target];
  }
  return divide(damage * (100 + weapons), 100);
}

/**
 * Returns what is left of the target. By kind, `wounds` holds its carried damage, and `percents`
 * how hard it is hit.
 * @type {(shooter: Force, target: Force, wounds: number[], percents: number[]) => Force}
 */
export function fire(shooter, target, wounds, percents) {
  const { weapons, armor } = target;
  const units = target.units.slice();
  const total = totalHull(target);
  for (let kind = 0; kind < UNIT_COUNT; kind++) {
    if (units[kind] > 0) {
      const { hull } = UNIT_TABLE[kind];
      const share = divide(100 * units[kind] * hull, total);
      const toughness = divide(hull * (100 + armor), 100);
      wounds[kind] += divide(divide(firepower(shooter, kind) * share, 100) * percents[kind], 100);
      units[kind] -= Math.min(divide(wounds[kind], toughness), units[kind]);
      wounds[kind] %= toughness;
    }
  }
  return { units, weapons, armor };
}

/** @type {(battle: Battle) => boolean} */
export function goesOn({ forces }) {
  const now = forces[forces.length - 1];
  return forces.length <= MAX_ROUNDS && countUnits(now[0]) > 0 && countUnits(now[1]) > 0;
}

/** @type {(first: Force, second: Force) => Battle} */
export function fight(first, second) {
  const firstWounds = NO_WOUNDS.slice();
  const secondWounds = NO_WOUNDS.slice();
  /** @type {Battle} */
  const battle = { forces: [[first, second]], exchanges: null };
  while (goesOn(battle)) {
    const firstLeft = fire(second, first, firstWounds, PLAIN_PERCENTS);
    second = fire(first, second, secondWounds, PLAIN_PERCENTS);
    first = firstLeft;
    battle.forces.push([first, second]);
  }
  return battle;
}

/** @type {(battle: Battle, side: number) => Force} */
export function survivors({ forces }, side) {
  return forces[forces.length - 1][side];
}

/** @type {(battle: Battle, side: number) => number} */
export function unitsLost(battle, side) {
  return countUnits(battle.forces[0][side]) - countUnits(survivors(battle, side));
}

/**
 * The side that alone has units left, or null for a draw.
 * @type {(battle: Battle) => 0 | 1 | null}
 */
export function battleWinner(battle) {
  const firstStands = countUnits(survivors(battle, 0)) > 0;
  const secondStands = countUnits(survivors(battle, 1)) > 0;
  if (firstStands === secondStands) {
    return null;
  }
  return firstStands ? 0 : 1;
}
