import { sum } from './numbers.js';

export const MAX_SEED = 0xffffffff;

/** The Mulberry32 generator. */
export class Dice {
  /** The state as a signed number, which engines keep without allocating. */
  #bits = 0;

  /** @param {number} seed */
  constructor(seed) {
    this.#bits = seed | 0;
  }

  /** The seed from which new dice would go on as these do. */
  get state() {
    return this.#bits >>> 0;
  }

  draw() {
    const bits = (this.#bits + 0x6d2b79f5) | 0;
    this.#bits = bits;
    let mixed = Math.imul(bits ^ (bits >>> 15), bits | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** @param {number} limit */
  below(limit) {
    return (this.draw() % limit) | 0;
  }

  /** @param {number} percent */
  chance(percent) {
    return this.below(100) < percent;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** @param {readonly number[]} weights */
  pickWeighted(weights) {
    let rest = this.below(sum(weights));
    let index = 0;
    while (rest >= weights[index]) {
      rest -= weights[index++];
    }
    return index;
  }

  /**
   * Shuffles in place, and returns the same list.
   * @template T
   * @param {T[]} items
   */
  shuffle(items) {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
