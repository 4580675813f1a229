// Answers from outside the reference, which can catch a fault that every port shares.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { SIMULATION_WIDTHS } from '../cli/simulate.js';
import { checksum } from '../core/checksum.js';
import { Dice } from '../core/dice.js';
import { range } from '../core/numbers.js';
import { declareWar, peaceWish, proposePeace } from '../rules/diplomacy.js';
import { firstEdition } from '../rules/edition.js';
import { chooseEvent } from '../rules/events.js';
import { addShips, shipsIn } from '../rules/holdings.js';
import { moveFleets } from '../rules/movement.js';
import { createEmptyWorld } from '../rules/setup.js';
import { Personality, Tech } from '../rules/tables_generated.js';
import { learnTech } from '../rules/tech.js';
import { empireScore, judge, score } from '../rules/victory.js';
import { STANDING_WIDTHS } from '../ui/empires.js';
import { Screen } from '../ui/screen.js';
import { fixedRow } from '../ui/table.js';

const edition = firstEdition();
const FOUR_LIVING = [0, 1, 2, 3];

function emptyWorld() {
  return createEmptyWorld(7, { empires: 4 });
}

test('checksums of short texts', () => {
  const sums = {
    ab: 3105,
    ba: 3135,
    abc: 96354,
    'turn=12': 408655515,
    'turn=21': 408655545,
    'seed=2026': 801283199,
    COSMOS: 993660451,
    Größe: 69209585,
    'Ход 5': 13243881,
    '🚀': 1773027,
  };
  for (const [text, sum] of Object.entries(sums)) {
    assert.equal(checksum(text), sum, text);
  }
});

test('the checksum of eight lines notices an edit', () => {
  const text =
    'format=COSMOS\nversion=1\nseed=2026\nturn=12\nempires=3\n' +
    'empire.0=5,3120,9\nempire.1=4,2750,7\nempire.2=3,4180,10\n';
  assert.equal(checksum(text), 987468948);
  assert.equal(checksum(text.replace('3120', '99999')), 410613307);
});

test('first draws', () => {
  const draws = new Map([
    [0, [1144304738, 1416247, 958946056]],
    [7, [50271532, 266108690, 4195786334, 3002305430, 2239590375]],
    [4294967295, [3850105811, 813802916, 3073704848]],
  ]);
  for (const [seed, expected] of draws) {
    const dice = new Dice(seed);
    assert.deepEqual(
      range(expected.length).map(() => dice.draw()),
      expected,
    );
  }
});

test('the events of twelve turns, and of a thousand more', () => {
  const dice = new Dice(7);
  const events = [];
  for (let turn = 1; turn <= 12; turn++) {
    const chosen = chooseEvent(edition, dice, turn, FOUR_LIVING);
    if (chosen) {
      events.push(`${turn} ${chosen.event} ${chosen.seat}`);
    }
  }
  assert.equal(
    events.join(', '),
    '1 boom 2, 2 breakthrough 3, 3 vein 3, 4 boom 3, 8 pirates 2, 9 breakthrough 0',
  );
  const counts = {};
  for (const { event } of range(1000)
    .map(() => chooseEvent(edition, dice, 13, FOUR_LIVING))
    .filter(Boolean)) {
    counts[event] = (counts[event] ?? 0) + 1;
  }
  assert.deepEqual(counts, {
    meteor: 70,
    vein: 53,
    pirates: 78,
    breakthrough: 58,
    unrest: 30,
    boom: 50,
    flare: 28,
    derelict: 28,
  });
});

test('ships cross one lane a turn', () => {
  const world = emptyWorld();
  addShips(world, 1, 0, [3, 0, 0, 0]);
  world.empires[1].orders = range(3).map((from) => ({
    from,
    to: from + 1,
    destination: from + 1,
    ships: [3, 0, 0, 0],
  }));
  moveFleets(world);
  assert.deepEqual(
    range(4).map((system) => shipsIn(world.systems[system], 1)[0]),
    [0, 3, 0, 0],
  );
});

test('the wish for peace', () => {
  const world = emptyWorld();
  const [empire] = world.empires;
  declareWar(world, 0, 1);
  declareWar(world, 0, 2);
  Object.assign(empire, {
    personality: Personality.WARLORD,
    fleetStrength: 1,
    grudge: [0, 1, 0, 0],
  });
  assert.equal(peaceWish(world, 0, 1), 77);
  Object.assign(empire, { fleetStrength: 0, grudge: [0, 2, 0, 0] });
  assert.equal(peaceWish(world, 0, 1), 124);
});

test('a peace holds for a while', () => {
  const world = emptyWorld();
  declareWar(world, 0, 1);
  world.turn = 4;
  assert.equal(proposePeace(world, 0, 1), null);
  world.turn = 5;
  assert.equal(declareWar(world, 0, 1), 'truce');
  world.turn = 9;
  assert.equal(declareWar(world, 0, 1), null);
});

test('a tie of scores goes to the earlier seat, and the destroyed do not count', () => {
  const world = emptyWorld();
  const standings = [
    [4, 8, 300, 2000],
    [5, 9, 400, 3000],
    [3, 11, 450, 3120],
    [8, 14, 900, 6000],
  ];
  standings.forEach(([planets, techs, fleetStrength, produced], seat) => {
    const holdings = { planets: world.planets.slice(0, planets), techs: new Set(range(techs)) };
    Object.assign(world.empires[seat], holdings, { fleetStrength, produced });
  });
  world.living = [0, 1, 2];
  assert.deepEqual(
    standings.map(([planets, techs, power, produced]) =>
      score(edition, { planets, techs, power, produced }),
    ),
    [168, 219, 219, 404],
  );
  assert.deepEqual(
    world.empires.map(({ seat }) => empireScore(world, seat)),
    [168, 219, 219, 404],
  );
  assert.deepEqual(judge(world, edition.turnLimit), {
    kind: 'points',
    winner: 1,
    turn: edition.turnLimit,
  });
});

test('science comes before economy', () => {
  const world = emptyWorld();
  world.empires[1].produced = edition.economicGoal;
  assert.equal(judge(world, 50).kind, 'economy');
  learnTech(world, 1, Tech.STARGATE);
  assert.deepEqual(judge(world, 50), { kind: 'science', winner: 1, turn: 50 });
});

test('rows of the standings and of the simulation', () => {
  assert.equal(
    fixedRow(['A Terran Empire', 7, 13, 376], STANDING_WIDTHS),
    'A Terran Empire              7  13   376',
  );
  assert.equal(
    fixedRow(['Warlord', 267, 79, '29%', 19], SIMULATION_WIDTHS),
    'Warlord                    267        79     29%          19',
  );
});

test('prose wraps at 60 columns', () => {
  const screen = new Screen();
  screen.printProse(`${'x'.repeat(58)} a b`);
  assert.equal(screen.take(), `${'x'.repeat(58)} a\nb\n`);
});
