// The arithmetic that JavaScript lacks: whole division, sums and choosing the best.

/**
 * Division that rounds toward zero, for numbers that fit 32 signed bits.
 * @type {(dividend: number, divisor: number) => number}
 */
export function divide(dividend, divisor) {
  return (dividend / divisor) | 0;
}

/** @type {(numbers: readonly number[]) => number} */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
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
  const measures = items.map(measure);
  return items[measures.indexOf(Math.max(...measures))];
}

/** @type {(length: number) => number[]} */
export function range(length) {
  return [...Array(length).keys()];
}
