// The part of a save that only the player looks at: fog, news and the last battle. It holds
// numbers, so that any language can show it. The rules never see it.

import { range } from '../core/numbers.js';
import { STUNNED } from '../rules/facts.js';
import { PLAYER } from '../rules/limits.js';
import {
  BUILDING_IDS,
  FOG_IDS,
  MAX_COUNTER,
  MAX_NEWS,
  MAX_ROUNDS,
  MAX_SHIPS,
  NEWS_IDS,
  NEWS_TABLE,
  OVERRUN_IDS,
  RESOURCE_IDS,
  TECH_IDS,
  UNIT_IDS,
} from '../rules/tables_generated.js';

/** @import { Exchange } from '../rules/facts.js' */
/** @import { ArgumentId, Edition, FogId } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { SaveDocument, Value } from './document.js' */

/**
 * @typedef {object} NewsLine
 * @property {number} turn
 * @property {number} kind a row of NEWS_TABLE
 * @property {Set<FogId>} hiddenBy
 * @property {number[]} values its arguments
 */

/** @typedef {{ own: number[], theirs: number[] }} Round the units that are left */

/**
 * @typedef {object} Report
 * @property {number} turn
 * @property {number} system
 * @property {number | null} enemy a seat, or null for pirates
 * @property {Round[]} rounds the start, and then each round
 * @property {Exchange[] | null} exchanges null unless it was fought with tactics
 */

export class Journal {
  /** @type {FogId} */
  fog = 'off';

  /** @type {NewsLine[]} oldest first */
  news = [];

  /** @type {Report | null} the player's last battle */
  report = null;

  /**
   * The oldest line makes way when the journal is full.
   * @param {NewsLine} line
   */
  addNews(line) {
    this.news = [...this.news, line].slice(-MAX_NEWS);
  }
}

/** @type {(world: World, argument: ArgumentId) => number} */
function highestArgument(world, argument) {
  /** @type {Record<ArgumentId, number>} */
  const counts = {
    none: 1,
    number: MAX_COUNTER + 1,
    seat: world.empires.length,
    system: world.systems.length,
    planet: world.planets.length,
    tech: TECH_IDS.length,
    resource: RESOURCE_IDS.length,
    building: BUILDING_IDS.length,
    unit: UNIT_IDS.length,
  };
  return counts[argument] - 1;
}

/** @type {(value: Value, world: World) => NewsLine} */
function readNewsLine(value, world) {
  const turn = value.takeNumber(1, world.turn);
  const kind = value.takeName(NEWS_IDS);
  const hidden = value.takeNumber(0, 2 ** FOG_IDS.length - 1);
  const hiddenBy = new Set(FOG_IDS.filter((_, place) => (hidden >> place) & 1));
  value.require(!hiddenBy.has('off'));
  const values = NEWS_TABLE[kind].arguments.map((argument) =>
    value.takeNumber(0, highestArgument(world, argument)),
  );
  return { turn, kind, hiddenBy, values };
}

/** @type {(value: Value, before: Round | undefined) => Round} */
function readRound(value, before) {
  /** @type {(side: keyof Round) => number[]} */
  const takeUnits = (side) =>
    UNIT_IDS.map((_, kind) => value.takeNumber(0, before?.[side][kind] ?? MAX_SHIPS));
  return { own: takeUnits('own'), theirs: takeUnits('theirs') };
}

/** @type {(value: Value, edition: Edition) => Exchange} */
function readMoves(value, { tactics }) {
  const opener = value.takeNumber(0, 1);
  const moves = range(2).map(() => {
    const tactic = value.takeNumber(STUNNED, tactics.length - 1);
    const roll = value.takeNumber(0, tactic === STUNNED ? 0 : MAX_COUNTER);
    const special = value.takeFlag();
    value.require(!special || (roll > 0 && tactics[tactic].special !== 'none'));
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
    const system = value.takeIndex(world.systems);
    const enemy = value.takeOptionalIndex(world.empires);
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
    ? range(lastRound).map((index) =>
        document.read(`moves.${index + 1}`, (value) => readMoves(value, world.edition)),
      )
    : null;
  return { ...setting, rounds, exchanges };
}

/** @type {(document: SaveDocument, world: World) => Journal} */
export function readJournal(document, world) {
  const journal = new Journal();
  journal.fog = document.read('fog', (value) => FOG_IDS[value.takeName(FOG_IDS)]);
  journal.news = range(document.readNumber('news', 0, MAX_NEWS)).map((index) =>
    document.read(`news.${index}`, (value) => readNewsLine(value, world)),
  );
  journal.report = readReport(document, world);
  return journal;
}
