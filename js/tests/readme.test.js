// The README's examples are the promised interface for a web page, so they are run as written.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { test } from 'node:test';

const PORT = new URL('..', import.meta.url);
const readme = readFileSync(new URL('README.md', PORT), 'utf8');
const [game, answers, arena] = [...readme.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

function run(input) {
  const settings = { cwd: PORT, input, encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module'], settings);
}

test('the example of a game plays a turn in German', () => {
  assert.match(run(game), /^1 diplomacy\n[^]*1 upkeep\n[^]*(Runde|Zug) 2/);
});

test('the example of answers gives orders in edition 2', () => {
  assert.equal(run(answers), 'true\nneeds_tech\nhard mine\n');
});

test('the example of the arena holds a contest', () => {
  assert.match(run(arena), /^Fights: 100\.[^]*Draws: \d+\./);
});
