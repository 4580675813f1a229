// A command's arguments, read from the left. The first bad one throws, which ends the command.
// targets.js reads places and empires.

import { parseNumber } from '../core/words.js';
import { idsOf, matchChoices, onlyOne, suggestNearest } from './choices.js';
import { Rejection } from './outcome.js';
import { listed, quoted } from './screen.js';

/** @import { CommandRow } from '../rules/tables_generated.js' */
/** @import { Choice } from './choices.js' */
/** @import { Screen } from './screen.js' */

const LINKS = ['at', 'from', 'on', 'to'];

/** @type {(command: CommandRow) => string} */
export function usageOf({ words: [word], parameters }) {
  return parameters === '' ? word : `${word} ${parameters}`;
}

/**
 * A word that only makes an order read well. The screens write a system as `Sol (8)`.
 * @type {(word: string, place: number, words: readonly string[]) => boolean}
 */
function isFiller(word, place, words) {
  return /^\(\d+\)$/.test(word) || (LINKS.includes(word) && place < words.length - 1);
}

/**
 * Without its `to`, `go 2 i to 5` would send five interceptors to system 2.
 * @type {(words: readonly string[]) => readonly string[]}
 */
function withShipsLast(words) {
  const link = words.findIndex(isFiller);
  const areShipsFirst = link >= 2 && (words[link] === 'from' || words[link] === 'to');
  return areShipsFirst ? [...words.slice(link), ...words.slice(0, link)] : words;
}

export class Arguments {
  #screen;
  #command;
  #words;

  /**
   * @param {Screen} screen it has the edition, and the language that titles are in
   * @param {CommandRow} command
   * @param {readonly string[]} words those after the command's own
   */
  constructor(screen, command, words) {
    this.#screen = screen;
    this.#command = command;
    /** Whether they may be names and lists, or be left out. */
    this.arePlain = screen.edition.plainArguments;
    const hasFillers = this.arePlain && words.length > 1;
    const ordered = hasFillers && command.id === 'go' ? withShipsLast(words) : words;
    this.#words = ordered.filter((word, place) => !(hasFillers && isFiller(word, place, ordered)));
  }

  /** How many words are left. */
  get count() {
    return this.#words.length;
  }

  /** The next word, which stays to be taken. Empty at the end. */
  get next() {
    return this.#words[0] ?? '';
  }

  /** Whether the next word is meant as a number, even a wrong one. */
  get nextIsNumeral() {
    return /^[-\d]/.test(this.next);
  }

  /** The command alone, where that only shows its screen. */
  get onlyShow() {
    return this.#command.shows && this.count === 0;
  }

  #misuse() {
    return new Rejection('usage', ['input.usage', usageOf(this.#command)]);
  }

  /** Refuses a number of words that the command does not allow. */
  checkCount() {
    const { required, optional, repeats } = this.#command;
    const extra = this.count - required - optional;
    const isAllowed =
      this.count >= required && (extra <= 0 || (repeats > 0 && extra % repeats === 0));
    if (!isAllowed && !this.onlyShow) {
      throw this.#misuse();
    }
  }

  /** Refuses a word that is left over. */
  finish() {
    if (this.count > 0) {
      throw this.#misuse();
    }
  }

  /** Makes one word of all that are left, for a name with spaces in it. */
  join() {
    this.#words = this.count > 1 ? [this.#words.join(' ')] : this.#words;
  }

  /**
   * Takes the next word if it is this one.
   * @param {string} word
   */
  skip(word) {
    return this.next === word && this.takeWord() === word;
  }

  /** Takes the word `all`, if nothing follows it. */
  skipAll() {
    return this.arePlain && this.count === 1 && this.skip('all');
  }

  takeWord() {
    const word = this.#words.shift();
    if (word === undefined) {
      throw this.#misuse();
    }
    return word;
  }

  /**
   * @param {number} lowest
   * @param {number} highest
   */
  takeNumber(lowest, highest) {
    const word = this.takeWord();
    const number = parseNumber(this.arePlain ? word.replace(/^#/, '') : word, lowest, highest);
    if (number === null) {
      throw new Rejection('bad_number', ['input.number', quoted(word), lowest, highest]);
    }
    return number;
  }

  /**
   * Whether the next word could mean one of them.
   * @param {readonly Choice<unknown>[]} choices
   */
  names(choices) {
    return this.count > 0 && matchChoices(this.#screen, this.next, choices).length > 0;
  }

  /**
   * @template T
   * @param {readonly Choice<T>[]} choices
   */
  takeChoice(choices) {
    const word = this.takeWord();
    const matches = matchChoices(this.#screen, word, choices);
    if (matches.length === 0 || (matches.length > 1 && !this.arePlain)) {
      const ids = idsOf(choices);
      throw new Rejection(
        'unknown_name',
        ['input.unknown_name', quoted(word), listed(ids)],
        ...suggestNearest(this.#screen, word, ids),
      );
    }
    return onlyOne(matches, ({ id }) => id).value;
  }
}
