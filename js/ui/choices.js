// Which of several things a word could mean. docs/spec/orders.md, "Names", has the rules.

import { findClose, findNearest, fold } from '../core/words.js';
import { SHIP_IDS } from '../rules/limits.js';
import { BUILDING_IDS, TECH_IDS } from '../rules/tables_generated.js';
import { Rejection } from './outcome.js';
import { listed } from './screen.js';

/** @import { MessageKey } from './catalogue_generated.js' */
/** @import { Message, Screen } from './screen.js' */

/**
 * @template [T=number]
 * @typedef {object} Choice
 * @property {string} id
 * @property {T} value
 * @property {MessageKey} [title] how the screen writes it
 */

/** @type {Choice[]} */
export const BUILDINGS = BUILDING_IDS.map((id, value) => ({ id, value, title: `building.${id}` }));
/** @type {Choice[]} */
export const SHIPS = SHIP_IDS.map((id, value) => ({ id, value, title: `unit.${id}` }));
/** @type {Choice[]} */
export const TECHS = TECH_IDS.map((id, value) => ({ id, value, title: `tech.${id}` }));

/**
 * Only the best likeness counts, so a whole name wins over another that it is the start of.
 * @type {<T>(screen: Screen, word: string, choices: readonly Choice<T>[]) => Choice<T>[]}
 */
export function matchChoices(screen, word, choices) {
  const isPlain = screen.edition.plainArguments;
  /** @type {((choice: Choice<unknown>) => boolean)[]} */
  const likenesses = [
    ({ id }) => id === word,
    ({ id }) => id.startsWith(word) || (isPlain && word === `${id}s`),
    ({ title }) => isPlain && !!title && ` ${fold(screen.fill(title))}`.includes(` ${fold(word)}`),
  ];
  const best = likenesses.find((isAlike) => choices.some(isAlike));
  return best ? choices.filter(best) : [];
}

/** @type {(choices: readonly Choice<unknown>[]) => string[]} */
export function idsOf(choices) {
  return choices.map(({ id }) => id);
}

/**
 * The message that suggests a name, or none.
 * @type {(screen: Screen, word: string, names: readonly string[]) => Message[]}
 */
export function suggestNearest({ edition }, word, names) {
  const nearest = edition.plainArguments ? findClose(word, names) : findNearest(word, names);
  return nearest === null ? [] : [['input.suggestion', nearest]];
}

/** @type {() => Rejection} */
export function nothingFits() {
  return new Rejection('nothing_fits', ['input.nothing_fits']);
}

/** @type {<T>(candidates: readonly T[], nameOf: (candidate: T) => string) => T} */
export function onlyOne(candidates, nameOf) {
  if (candidates.length === 0) {
    throw nothingFits();
  }
  if (candidates.length > 1) {
    throw new Rejection('ambiguous', ['input.ambiguous', listed(candidates.map(nameOf))]);
  }
  return candidates[0];
}
