// A game driven as a web page would: through `ui`, with a storage of its own.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { encode } from '../core/text.js';
import { PHASE_IDS } from '../rules/tables_generated.js';
import { playTurn } from '../rules/turn.js';
import { createWorld } from '../rules/setup.js';
import { Journal } from '../save/journal.js';
import { readSave } from '../save/reader.js';
import { failedRead } from '../save/slots.js';
import { writeSave } from '../save/writer.js';
import { runCommand } from '../ui/commands.js';
import { startGame } from '../ui/game.js';
import { subscribeNews } from '../ui/news.js';
import { Screen } from '../ui/screen.js';

function createHost(hooks) {
  const files = new Map();
  const storage = {
    read: (file) => files.get(file) ?? failedRead('missing'),
    write(slot, bytes) {
      files.set(slot, { status: 'ok', bytes });
      return true;
    },
  };
  return { screen: new Screen(), storage, ...hooks };
}

test('the observer sees each phase of a turn', () => {
  const seen = [];
  const host = createHost({ observer: (_, turn, phase) => seen.push(`${turn} ${phase}`) });
  runCommand(startGame(host, 7), 'END');
  assert.deepEqual(
    seen,
    PHASE_IDS.map((phase) => `1 ${phase}`),
  );
  assert.match(host.screen.take(), /Turn 2/);
  assert.equal(readSave(host.storage.read('0').bytes).world.turn, 2);
});

test('a host hears the bus of a loaded world too', () => {
  const wars = [];
  const onEnter = (world) => world.bus.subscribe('war', ({ seat }) => wars.push(seat));
  const game = startGame(createHost({ onEnter }), 7, { empires: 4 });
  for (const line of ['save 1', 'war b', 'load 1', 'war b']) {
    runCommand(game, line);
  }
  assert.deepEqual(wars, [0, 0]);
});

test('a game that is saved and loaded at every turn goes on like one that is not', () => {
  for (const seed of [1, 2, 3]) {
    const world = createWorld(seed, { hasHuman: true });
    const journal = new Journal();
    subscribeNews(new Screen(), world, journal);
    while (world.victory === null) {
      const twin = readSave(encode(writeSave({ world, journal }, '')));
      subscribeNews(new Screen(), twin.world, twin.journal);
      playTurn(world, true);
      playTurn(twin.world, true);
      assert.equal(writeSave(twin, ''), writeSave({ world, journal }, ''));
    }
  }
});

test('facts name seats, systems and planets by their indexes', () => {
  const events = [];
  const onEnter = (world) => world.bus.subscribe('event', (fact) => events.push(fact));
  runCommand(startGame(createHost({ onEnter }), 7), 'auto 40');
  const placeless = events.find(({ event }) => event === 'flare' || event === 'boom');
  assert.deepEqual(Object.keys(placeless), [
    'event',
    'seat',
    'planet',
    'system',
    'amount',
    'battle',
  ]);
  assert.deepEqual([placeless.planet, placeless.system, placeless.battle], [-1, -1, null]);
  assert.ok(events.some(({ planet, system }) => planet >= 0 && system >= 0));
});
