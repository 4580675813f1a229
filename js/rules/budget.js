// What an AI may still spend in a council: a copy of its resources, less what it is saving.
// Invariant: a budget never holds more than the empire does, so what it covers can be paid.
// Specification: docs/spec/ai.md, "Spending".

import { divide, sum } from '../core/numbers.js';
import { canAfford } from './economy.js';
import { BUILDING_IDS, Resource } from './tables_generated.js';

/** @import { Price } from './economy.js' */
/** @import { Empire, Planet, World } from './world.js' */

// A personality weighs the buildings first, and then these two.
export const WANT_SHIPS = BUILDING_IDS.length;
export const WANT_COLONY = WANT_SHIPS + 1;

/**
 * The personality's weight for each want, at war or at peace.
 * @type {(world: World, empire: Empire) => readonly number[]}
 */
export function weighWants(world, { seat, personality }) {
  const { wants, warWants } = world.edition.personalities[personality];
  return world.livingEnemies(seat).length > 0 ? warWants : wants;
}

/** @type {(planet: Planet) => number} */
export function totalRichness({ richness }) {
  return sum(richness);
}

export class Budget {
  #left;

  /** @param {readonly number[]} resources */
  constructor(resources) {
    this.#left = resources.slice();
  }

  /** Every purchase needs metal. */
  get isSpent() {
    return this.#left[Resource.METAL] === 0;
  }

  /** @param {Price} price */
  covers(price) {
    return canAfford(this.#left, price);
  }

  /**
   * Takes the price out even if it cannot be paid yet, so that lesser wants do not spend what is
   * being saved for this one. Returns whether it can be paid at once.
   * @param {Price} price
   */
  setAside(price) {
    const isAffordable = this.covers(price);
    price.forEach((amount, resource) => {
      this.#left[resource] = Math.max(0, this.#left[resource] - amount);
    });
    return isAffordable;
  }

  /**
   * @param {Price} each
   * @param {number} limit
   */
  affordableCount(each, limit) {
    return each.reduce(
      (count, amount, resource) =>
        amount > 0 ? Math.min(count, divide(this.#left[resource], amount)) : count,
      limit,
    );
  }
}
