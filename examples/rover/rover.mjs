// The rover in JavaScript. It has one fault on purpose, which docs/tutorial.md finds.

import { readFileSync } from 'node:fs';
import process from 'node:process';

const SIZE = 100;
const START = 50;
const DIRECTIONS = new Map([
  ['east', [1, 0]],
  ['west', [-1, 0]],
  ['north', [0, 1]],
  ['south', [0, -1]],
]);

/**
 * Leaving the map on one side enters it on the other.
 * @param {number} position
 * @returns {number}
 */
function wrap(position) {
  return position % SIZE;
}

let [x, y] = [START, START];
const words = readFileSync(0, 'utf8').match(/\S+/g) ?? [];
for (let step = 1; words.length > 0; step++) {
  const [direction = '', distance = ''] = words.splice(0, 2);
  const [east, north] = DIRECTIONS.get(direction) ?? [];
  if (east === undefined || north === undefined || !/^\d{1,2}$/.test(distance)) {
    process.stderr.write(`rover: cannot read step ${step}\n`);
    process.exit(1);
  }
  [x, y] = [wrap(x + east * Number(distance)), wrap(y + north * Number(distance))];
  if ('ROVER_TRACE' in process.env) {
    process.stderr.write(`step=${step} x=${x} y=${y}\n`);
  }
}
process.stdout.write(`parked at ${x}, ${y}\n`);
