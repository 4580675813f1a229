// A save names no game, so its lines, without validation, must tell how two are related.

import { MAX_SEED } from '../core/dice.js';
import { sameBytes } from '../core/text.js';
import { parseNumber } from '../core/words.js';
import { MAX_EMPIRES } from '../rules/tables_generated.js';
import { normaliseSave } from './document.js';

/** @typedef {{ seed: number, setup: string[], turn: number, histories: string[] }} Lineage */
/** @typedef {(one: Lineage, other: Lineage) => boolean} Relation */

/** @type {(bytes: Uint8Array) => Lineage | null} */
function peekLineage(bytes) {
  const lines = normaliseSave(bytes);
  /** @type {(key: string) => string} */
  const valueOf = (key) =>
    lines.findLast((line) => line?.startsWith(`${key}=`))?.slice(key.length + 1) ?? '';
  const [seed, turn] = ['seed', 'turn'].map((key) => parseNumber(valueOf(key), 0, MAX_SEED));
  if (seed === null || turn === null) {
    return null;
  }
  const histories = Array.from({ length: MAX_EMPIRES }, (_, seat) => valueOf(`history.${seat}`));
  return { seed, setup: ['edition', 'systems', 'empires'].map(valueOf), turn, histories };
}

/** @type {Relation} */
function shareGalaxy(one, other) {
  return one.seed === other.seed && one.setup.every((value, place) => value === other.setup[place]);
}

/** @type {(scores: string, start: string) => boolean} */
function beginsWith(scores, start) {
  return start === '-' || `${scores},`.startsWith(`${start},`);
}

/** @type {Relation} */
function shareGame(one, other) {
  return (
    shareGalaxy(one, other) &&
    one.histories.every(
      (ours, seat) =>
        beginsWith(ours, other.histories[seat]) || beginsWith(other.histories[seat], ours),
    )
  );
}

/** @type {Relation} */
function isLaterTurn(one, other) {
  return shareGame(one, other) && one.turn > other.turn;
}

/** @type {(first: Uint8Array, second: Uint8Array, relation: Relation) => boolean} */
function relate(first, second, relation) {
  const [one, other] = [first, second].map(peekLineage);
  return one !== null && other !== null && relation(one, other);
}

/**
 * Null if the file has no seed or no turn, and so holds no game.
 * @type {(bytes: Uint8Array) => number | null}
 */
export function peekSeed(bytes) {
  return peekLineage(bytes)?.seed ?? null;
}

/** @type {(first: Uint8Array, second: Uint8Array) => boolean} */
export function isSameGalaxy(first, second) {
  return relate(first, second, shareGalaxy);
}

/**
 * Whether the two have the same galaxy, and the same scores as far as both go.
 * @type {(first: Uint8Array, second: Uint8Array) => boolean}
 */
export function isSameGame(first, second) {
  return relate(first, second, shareGame);
}

/**
 * Whether the earlier save is the same file, or a past turn of the later one's game.
 * @type {(later: Uint8Array, earlier: Uint8Array) => boolean}
 */
export function continues(later, earlier) {
  return sameBytes(later, earlier) || relate(later, earlier, isLaterTurn);
}
