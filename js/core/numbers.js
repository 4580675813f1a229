// Integer arithmetic. Small sets (of seats, technologies, directions) are the bits of a number.

/**
 * Division that rounds down, for numbers from 0 that fit 32 signed bits.
 * @type {(dividend: number, divisor: number) => number}
 */
export function divide(dividend, divisor) {
  return (dividend / divisor) | 0;
}

/** @type {(numbers: readonly number[]) => number} */
export function sum(numbers) {
  let total = 0;
  for (let index = 0; index < numbers.length; index++) {
    total += numbers[index];
  }
  return total;
}

/**
 * The rules build the lists that they keep with this and `zeros`. V8 lays out the results of `map`,
 * `fill` and `with` in other ways, and a loop that meets several layouts runs slower.
 * @type {<T>(length: number, make: (index: number) => T) => T[]}
 */
export function listOf(length, make) {
  const list = [];
  for (let index = 0; index < length; index++) {
    list.push(make(index));
  }
  return list;
}

/** @type {(length: number) => number[]} */
export function zeros(length) {
  const list = [];
  while (list.length < length) {
    list.push(0);
  }
  return list;
}

/** @type {(length: number) => number[]} */
export function range(length) {
  return listOf(length, (index) => index);
}

/**
 * A copy with one number replaced.
 * @type {(numbers: readonly number[], index: number, number: number) => number[]}
 */
export function replaced(numbers, index, number) {
  const copy = numbers.slice();
  copy[index] = number;
  return copy;
}

/** @type {(member: number) => number} */
export function bit(member) {
  return 1 << member;
}

/** @type {(set: number, member: number) => boolean} */
export function has(set, member) {
  return ((set >> member) & 1) !== 0;
}

/** @type {(set: number) => boolean} */
export function hasSeveral(set) {
  return (set & (set - 1)) !== 0;
}

/** @type {(set: number) => number} */
export function countMembers(set) {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    count++;
  }
  return count;
}

/**
 * In ascending order.
 * @type {(set: number) => number[]}
 */
export function membersOf(set) {
  const members = [];
  for (let member = 0; set >> member !== 0; member++) {
    if (has(set, member)) {
      members.push(member);
    }
  }
  return members;
}
