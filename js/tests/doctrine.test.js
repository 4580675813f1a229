import assert from 'node:assert/strict';
import { test } from 'node:test';

import { runArena } from '../cli/arena.js';
import { Dice } from '../core/dice.js';
import { encode } from '../core/text.js';
import { compileDoctrine } from '../rules/compiler.js';
import { REGISTER_COUNT, runDoctrine } from '../rules/doctrine.js';
import { Overrun, SENSOR_IDS, Tactic } from '../rules/tables_generated.js';
import { Screen } from '../ui/screen.js';

function decide(source, registers = new Int32Array(REGISTER_COUNT)) {
  return runDoctrine(compileDoctrine(source), registers, new Dice(7));
}

test('arithmetic wraps at 32 bits, rounds toward zero and survives a zero divisor', () => {
  for (const [source, expected] of [
    ['2147483647 1 +', -2147483648],
    ['-2147483648 1 -', 2147483647],
    ['2147483647 2147483647 *', 1],
    ['-2147483648 -1 /', -2147483648],
    ['-2147483648 -1 %', 0],
    ['-7 2 /', -3],
    ['-7 2 %', -1],
    ['7 -2 %', 1],
    ['7 0 /', 0],
    ['7 0 %', 0],
    ['1 5 SWAP -', 4],
  ]) {
    const registers = new Int32Array(REGISTER_COUNT).fill(99);
    decide(`${source} store result 0`, registers);
    assert.equal(registers[SENSOR_IDS.length], expected, source);
  }
});

test('a run gives the tactic on top of the stack, or else the first', () => {
  for (const [source, tactic, overrun] of [
    ['board', Tactic.BOARD, Overrun.NONE],
    ['board 1 +', 0, Overrun.NONE],
    ['-1', 0, Overrun.NONE],
    ['again: flak jump again', 0, Overrun.FULL_STACK],
    ['flak drop', 0, Overrun.EMPTY_STACK],
    // One step, 249 rounds of four, and then three or four more.
    ['249 again: 1 - dup if again 1 + end', Tactic.FLAK, Overrun.NONE],
    ['249 again: 1 - dup if again 1 + dup end', 0, Overrun.STEPS],
  ]) {
    const decision = decide(source);
    assert.deepEqual([decision.tactic, decision.overrun], [tactic, overrun], source);
  }
});

test('the source is kept without comments and capitals', () => {
  assert.equal(compileDoctrine('Flak# why\n\tEND').source, 'flak end');
});

test('a column counts characters, not UTF-16 units', () => {
  assert.throws(() => compileDoctrine('1 # ä\n🚀\u00a0 Jump'), {
    id: 'no_name',
    token: { text: 'Jump', line: 2, column: 4 },
  });
});

test('the arena runs on a screen and two texts', () => {
  const screen = new Screen();
  const read = (source) => ({ status: 'ok', bytes: encode(source) });
  assert.deepEqual(runArena(screen, { paths: ['flak', 'drop'], read, seed: 7 }), []);
  assert.match(screen.take(), /Round 1, B: the doctrine needed a number/);
  assert.deepEqual(runArena(screen, { paths: ['flak', 'jam'], read, seed: 7, games: 9 }), []);
  assert.match(screen.take(), /^Fights: 9\.[^]*Draws: \d\.\n$/);
  assert.deepEqual(runArena(screen, { paths: ['flak', 'oops'], read, seed: 7 }), [
    'oops:1:1: unknown word "oops"',
  ]);
  assert.equal(screen.take(), '');
});
