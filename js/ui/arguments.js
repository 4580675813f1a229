// Reading a command's arguments. The first bad one throws, which ends the command.

import { findByPrefix, findNearest, parseNumber } from '../core/words.js';
import { smallLetter } from './names.js';
import { listed, quoted } from './screen.js';

/** @import { Planet, World } from '../rules/world.js' */
/** @import { MessageKey } from './catalogue_generated.js' */
/** @import { Printable } from './screen.js' */

/** @typedef {[key: MessageKey, ...values: Printable[]]} Message */

/** Ends a command, with the messages that tell the player why. */
export class Rejection extends Error {
  /** @param {Message[]} messages */
  constructor(...messages) {
    super(`the command is rejected: ${messages.join('; ')}`);
    this.messages = messages;
  }
}

/** @type {(word: string, lowest: number, highest: number) => number} */
export function numberArgument(word, lowest, highest) {
  const number = parseNumber(word, lowest, highest);
  if (number === null) {
    throw new Rejection(['input.number', quoted(word), lowest, highest]);
  }
  return number;
}

/** @type {(word: string, names: readonly string[]) => Message[]} */
export function suggestNearest(word, names) {
  const nearest = findNearest(word, names);
  return nearest === null ? [] : [['input.suggestion', nearest]];
}

/**
 * The index of the name that the word stands for.
 * @type {(word: string, names: readonly string[]) => number}
 */
export function nameArgument(word, names) {
  const name = findByPrefix(word, names);
  if (name === null) {
    const suggestions = suggestNearest(word, names);
    throw new Rejection(['input.unknown_name', quoted(word), listed(names)], ...suggestions);
  }
  return names.indexOf(name);
}

/** @type {(word: string, list: readonly unknown[]) => number} */
function indexArgument(word, list) {
  return numberArgument(word, 1, list.length) - 1;
}

/** @type {(world: World, word: string) => number} */
export function systemArgument(world, word) {
  return indexArgument(word, world.systems);
}

/** @type {(world: World, word: string) => Planet} */
export function planetArgument(world, word) {
  return world.planets[indexArgument(word, world.planets)];
}

/** @type {(world: World, word: string) => number} */
export function seatArgument(world, word) {
  return nameArgument(word, world.empires.map(smallLetter));
}
