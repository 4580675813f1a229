// The arithmetic that JavaScript lacks: whole division, sums and choosing the best.

/**
 * Division that rounds toward zero, for numbers that fit 32 signed bits.
 * @type {(dividend: number, divisor: number) => number}
 */
export function divide(dividend, divisor) {
  return (dividend / divisor) | 0;
}

/**
 * Division that rounds up, of a dividend that is not negative.
 * @type {(dividend: number, divisor: number) => number}
 */
export function divideUp(dividend, divisor) {
  return divide(dividend + divisor - 1, divisor);
}

/** @type {(numbers: readonly number[]) => number} */
export function sum(numbers) {
  return sumOf(numbers, (number) => number);
}

/** @type {<T>(items: readonly T[], measure: (item: T, index: number) => number) => number} */
export function sumOf(items, measure) {
  let total = 0;
  for (let index = 0; index < items.length; index++) {
    total += measure(items[index], index);
  }
  return total;
}

/**
 * The item that measures most, and of equals the first. There must be at least one.
 * @type {<T>(items: readonly T[], measure: (item: T) => number) => T}
 */
export function maxBy(items, measure) {
  let best = items[0];
  let highest = measure(best);
  for (let index = 1; index < items.length; index++) {
    const measured = measure(items[index]);
    if (measured > highest) {
      best = items[index];
      highest = measured;
    }
  }
  return best;
}

/**
 * The item that measures least, and of equals the first. There must be at least one.
 * @type {<T>(items: readonly T[], measure: (item: T) => number) => T}
 */
export function minBy(items, measure) {
  return maxBy(items, (item) => ~measure(item)); // unlike `-`, it never gives the float -0
}

/** @type {(length: number) => number[]} */
export function range(length) {
  return [...Array(length).keys()];
}

/**
 * `map` for the lists of numbers that every turn walks. V8 lays out the results of its own `map`
 * and `with` in several ways, and code that meets more than one runs at a fraction of its speed.
 * @type {(numbers: readonly number[], change: (number: number, index: number) => number) => number[]}
 */
export function mapNumbers(numbers, change) {
  const changed = numbers.slice();
  for (let index = 0; index < numbers.length; index++) {
    changed[index] = change(numbers[index], index);
  }
  return changed;
}
