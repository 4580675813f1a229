import assert from 'node:assert/strict';
import { test } from 'node:test';

import { copyWorld, createWorld } from '../rules/setup.js';
import { playTurn } from '../rules/turn.js';
import { isOver } from '../rules/victory.js';
import { writeState } from '../save/writer.js';

function playToTheEnd(world) {
  while (!isOver(world)) {
    playTurn(world, true);
  }
}

test('a copy of a world plays apart and alike', () => {
  for (const seed of [0, 1, 2, 3]) {
    const original = createWorld(seed, { empires: 4, hasHuman: true });
    while (original.turn <= 5 * seed) {
      playTurn(original, true);
    }
    let heard = 0;
    original.bus.subscribe('battle', () => heard++);
    const before = writeState(original);
    const copy = copyWorld(original);
    playToTheEnd(copy);
    assert.equal(writeState(original), before);
    assert.equal(heard, 0);

    playToTheEnd(original);
    assert.equal(writeState(copy), writeState(original));
    assert.ok(heard > 0);
  }
});
