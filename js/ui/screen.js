import { printable, widthOf } from '../core/unicode.js';
import { firstEdition } from '../rules/edition.js';
import { MAX_QUOTED, PROSE_WIDTH } from '../rules/tables_generated.js';
import { CATALOGUE, REWORDINGS } from './catalogue_generated.js';

/** @import { FogId } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { LanguageId, MessageKey } from './catalogue_generated.js' */

/** @typedef {string | number} Printable */
/** @typedef {[key: MessageKey, ...values: Printable[]]} Message */
/** @typedef {(screen: Screen, world: World) => void} View */

export const STYLE_HEADING = '1';
export const STYLE_WARNING = '33';

const PLACEHOLDER = /\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g;

/** @type {(word: string) => string} */
export function quoted(word) {
  return printable(word, MAX_QUOTED);
}

/** @type {(items: readonly string[]) => string} */
export function listed(items) {
  return items.join(', ');
}

/** @type {(numbers: readonly number[]) => string} */
export function slashed(numbers) {
  return numbers.join('/');
}

/** @type {(text: string, width: number) => string} */
function padding(text, width) {
  return ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** @type {(value: Printable, width: number) => string} */
export function padLeft(value, width) {
  return `${padding(String(value), width)}${value}`;
}

/** @type {(value: Printable, width: number) => string} */
export function padRight(value, width) {
  return `${value}${padding(String(value), width)}`;
}

/**
 * Cuts prose at its spaces, except within a `command`.
 * @type {(prose: string) => string[]}
 */
function cutProse(prose) {
  const pieces = [''];
  let inCommand = false;
  for (const character of prose) {
    if (character === '`') {
      inCommand = !inCommand;
    }
    if (character === ' ' && !inCommand) {
      pieces.push('');
    } else {
      pieces[pieces.length - 1] += character;
    }
  }
  return pieces.at(-1) === '' ? pieces.slice(0, -1) : pieces;
}

/** What is about to be shown. Views print to it, and whoever runs the game takes the text. */
export class Screen {
  #pending = '';

  /** Whose wording the messages have. */
  edition = firstEdition();

  /** @type {FogId} what the views must not show */
  fog = 'off';

  /** @param {{ language?: LanguageId, colour?: boolean }} [settings] */
  constructor({ language = 'en', colour = false } = {}) {
    this.language = language;
    this.colour = colour;
  }

  /** Returns all that was printed since the last call. */
  take() {
    const text = this.#pending;
    this.#pending = '';
    return text;
  }

  /**
   * @param {string} style
   * @param {string} text
   */
  paint(style, text) {
    return this.colour ? `\x1b[${style}m${text}\x1b[0m` : text;
  }

  /**
   * The message in the screen's language, with its values in place.
   * @param {MessageKey} key
   * @param {Printable[]} values
   * @returns {string}
   */
  fill(key, ...values) {
    const texts = REWORDINGS[this.edition.number]?.[key] ?? CATALOGUE[key];
    return texts[this.language].replace(PLACEHOLDER, (_, position, one, other) => {
      const value = String(values[position]);
      if (one === undefined) {
        return value;
      }
      return value === '1' ? one : other;
    });
  }

  /** @param {string} text */
  print(text) {
    this.#pending += text;
  }

  /** Prints a line without its trailing spaces. */
  printLine(line = '') {
    this.print(`${line.replace(/ +$/, '')}\n`);
  }

  /** @param {string} line */
  printHeading(line) {
    this.printLine(this.paint(STYLE_HEADING, line));
  }

  /**
   * @param {string} prose
   * @param {number} [indent] of every line but the first
   */
  printProse(prose, indent = 0) {
    const [first = '', ...rest] = cutProse(prose);
    this.print(first);
    let column = widthOf(first);
    for (const piece of rest) {
      const width = widthOf(piece);
      const fits = column + 1 + width <= PROSE_WIDTH;
      this.print(fits ? ` ${piece}` : `\n${' '.repeat(indent)}${piece}`);
      column = (fits ? column + 1 : indent) + width;
    }
    this.print('\n');
  }

  /**
   * @param {MessageKey} key
   * @param {Printable[]} values
   */
  say(key, ...values) {
    this.printProse(this.fill(key, ...values));
  }
}
