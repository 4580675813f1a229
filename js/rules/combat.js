// A battle without tactics. Both sides fire at once. Fire is spread over the enemy's kinds by
// their share of its hull, and damage too small to destroy a unit carries into the next round.
// Invariant: the outcome depends on the two forces and the edition alone. No dice are drawn.
// Specification: docs/spec/battle.md.

import { divide, mapNumbers, sum } from '../core/numbers.js';
import { MAX_ROUNDS } from './tables_generated.js';

/** @import { Battle, Force } from './facts.js' */
/** @import { Edition } from './tables_generated.js' */

/** @type {(force: Force) => number} */
export function countUnits(force) {
  return sum(force.units);
}

/** @type {(edition: Edition, force: Force) => number} */
export function totalHull(edition, { units }) {
  return units.reduce((total, count, kind) => total + count * edition.units[kind].hull, 0);
}

/** @type {(edition: Edition, force: Force) => number} */
export function forceStrength(edition, { units }) {
  return units.reduce((total, count, kind) => total + count * edition.units[kind].strength, 0);
}

/**
 * What the force would deal if the enemy had only units of this kind.
 * @type {(edition: Edition, force: Force, target: number) => number}
 */
function firepower(edition, { units, weapons }, target) {
  const damage = units.reduce(
    (total, count, kind) => total + count * edition.units[kind].damage[target],
    0,
  );
  return divide(damage * (100 + weapons), 100);
}

/**
 * Returns what is left of the target.
 * @param {Edition} edition
 * @param {Force} shooter
 * @param {Force} target
 * @param {number[]} wounds the target's carried damage, by kind; it is updated
 * @param {readonly number[]} [percents] how hard each kind is hit, if not in full
 * @returns {Force}
 */
export function fire(edition, shooter, target, wounds, percents) {
  const { weapons, armor } = target;
  const total = totalHull(edition, target);
  const units = mapNumbers(target.units, (count, kind) => {
    if (count === 0) {
      return 0;
    }
    const { hull } = edition.units[kind];
    const share = divide(100 * count * hull, total);
    const aimed = divide(firepower(edition, shooter, kind) * share, 100);
    const damage = wounds[kind] + divide(aimed * (percents?.[kind] ?? 100), 100);
    const toughness = divide(hull * (100 + armor), 100);
    wounds[kind] = damage % toughness;
    return Math.max(0, count - divide(damage, toughness));
  });
  return { units, weapons, armor };
}

/** @type {(battle: Battle, side: number) => Force} */
export function survivors({ forces }, side) {
  return forces[forces.length - 1][side];
}

/** @type {(battle: Battle, side: number) => boolean} */
function stands(battle, side) {
  return countUnits(survivors(battle, side)) > 0;
}

/** @type {(battle: Battle) => boolean} */
export function goesOn(battle) {
  return battle.forces.length <= MAX_ROUNDS && stands(battle, 0) && stands(battle, 1);
}

/** @type {(edition: Edition, first: Force, second: Force) => Battle} */
export function fight(edition, first, second) {
  const wounds = [mapNumbers(first.units, () => 0), mapNumbers(second.units, () => 0)];
  /** @type {Battle} */
  const battle = { forces: [[first, second]], exchanges: null };
  while (goesOn(battle)) {
    const one = survivors(battle, 0);
    const other = survivors(battle, 1);
    battle.forces.push([
      fire(edition, other, one, wounds[0]),
      fire(edition, one, other, wounds[1]),
    ]);
  }
  return battle;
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
  if (stands(battle, 0) === stands(battle, 1)) {
    return null;
  }
  return stands(battle, 0) ? 0 : 1;
}
