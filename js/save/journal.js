// Reads the part of a save that only the player looks at: fog, news and the last battle.

import { bit, has, listOf } from '../core/numbers.js';
import { newsArguments } from '../rules/journal.js';
import { MAX_COUNTER, MAX_NEWS, MAX_ROUNDS, MAX_SHIPS, NONE, PLAYER } from '../rules/limits.js';
import {
  Argument,
  BUILDING_COUNT,
  FOG_COUNT,
  FOG_IDS,
  Fog,
  NEWS_IDS,
  OVERRUN_IDS,
  RESOURCE_COUNT,
  Special,
  TACTIC_COUNT,
  TACTIC_TABLE,
  TECH_COUNT,
  UNIT_COUNT,
} from '../rules/tables_generated.js';

/** @import { Exchange } from '../rules/facts.js' */
/** @import { NewsLine, Report } from '../rules/journal.js' */
/** @import { World } from '../rules/world.js' */
/** @import { SaveDocument, Value } from './document.js' */

/** @typedef {Report['rounds'][number]} Round */

/** @type {(world: World, argument: number) => number} */
function highestArgument(world, argument) {
  /** @type {Partial<Record<number, number>>} */
  const counts = {
    [Argument.SEAT]: world.empires.length,
    [Argument.SYSTEM]: world.sectors.length,
    [Argument.PLANET]: world.planets.length,
    [Argument.TECH]: TECH_COUNT,
    [Argument.RESOURCE]: RESOURCE_COUNT,
    [Argument.BUILDING]: BUILDING_COUNT,
    [Argument.UNIT]: UNIT_COUNT,
  };
  const count = counts[argument];
  return count === undefined ? MAX_COUNTER : count - 1;
}

/** @type {(value: Value, world: World) => NewsLine} */
function readNewsLine(value, world) {
  const turn = value.takeNumber(1, world.turn);
  const kind = value.takeName(NEWS_IDS);
  const hidden = value.takeNumber(0, bit(FOG_COUNT) - 1);
  value.require(!has(hidden, Fog.OFF));
  const values = newsArguments(kind).map((argument) =>
    value.takeNumber(0, highestArgument(world, argument)),
  );
  return { turn, kind, hidden, values };
}

/** @type {(value: Value, before: Round | undefined) => Round} */
function readRound(value, before) {
  /** @type {(side: keyof Round) => number[]} */
  const takeUnits = (side) =>
    listOf(UNIT_COUNT, (kind) => value.takeNumber(0, before?.[side][kind] ?? MAX_SHIPS));
  return { own: takeUnits('own'), theirs: takeUnits('theirs') };
}

/** @type {(value: Value) => Exchange} */
function readMoves(value) {
  const opener = value.takeNumber(0, 1);
  const moves = listOf(2, () => {
    const tactic = value.takeNumber(NONE, TACTIC_COUNT - 1);
    const roll = value.takeNumber(0, tactic === NONE ? 0 : MAX_COUNTER);
    const special = value.takeFlag();
    value.require(!special || (roll > 0 && TACTIC_TABLE[tactic].special !== Special.NONE));
    return { tactic, roll, special, overrun: value.takeIndex(OVERRUN_IDS) };
  });
  return { opener, moves };
}

/** @type {(document: SaveDocument, world: World) => Report | null} */
function readReport(document, world) {
  const head = document.read('report', (value) => {
    if (!value.hasMore()) {
      return null;
    }
    const turn = value.takeNumber(1, world.turn);
    const system = value.takeIndex(world.sectors);
    const enemy = value.takeNumber(NONE, world.empires.length - 1);
    value.require(enemy !== PLAYER);
    return { turn, system, enemy, lastRound: value.takeNumber(0, MAX_ROUNDS) };
  });
  if (head === null) {
    return null;
  }
  const { lastRound, ...setting } = head;
  /** @type {Round[]} */
  const rounds = [];
  for (let round = 0; round <= lastRound; round++) {
    rounds.push(document.read(`report.${round}`, (value) => readRound(value, rounds.at(-1))));
  }
  const exchanges = document.hasKey('moves.1')
    ? listOf(lastRound, (index) => document.read(`moves.${index + 1}`, readMoves))
    : null;
  return { ...setting, rounds, exchanges };
}

/** @type {(document: SaveDocument, world: World) => void} */
export function readJournal(document, world) {
  const { journal } = world;
  journal.fog = document.read('fog', (value) => value.takeName(FOG_IDS));
  journal.news = listOf(document.readNumber('news', 0, MAX_NEWS), (index) =>
    document.read(`news.${index}`, (value) => readNewsLine(value, world)),
  );
  journal.report = readReport(document, world);
}
