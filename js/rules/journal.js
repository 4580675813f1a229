// What a save keeps for the player to read, as numbers, so that any language can show it. The
// rules never look at it.

import { Argument, Fog, NEWS_TABLE } from './tables_generated.js';

/** @import { Exchange } from './facts.js' */

/**
 * @typedef {object} NewsLine
 * @property {number} turn
 * @property {number} kind a row of NEWS_TABLE
 * @property {number} hidden the set of fog modes that hide it
 * @property {number[]} values its arguments
 */

/**
 * @typedef {object} Report
 * @property {number} turn
 * @property {number} system
 * @property {number} enemy a seat, or NONE for pirates
 * @property {{ own: number[], theirs: number[] }[]} rounds the units at the start and after each
 * @property {Exchange[] | null} exchanges null unless it was fought with tactics
 */

export class Journal {
  /** @type {number} */
  fog = Fog.OFF;

  /** @type {NewsLine[]} oldest first */
  news = [];

  /** @type {Report | null} the player's last battle */
  report = null;
}

/**
 * The kinds of argument that a kind of news takes.
 * @type {(kind: number) => number[]}
 */
export function newsArguments(kind) {
  return NEWS_TABLE[kind].arguments.filter((argument) => argument !== Argument.NONE);
}
