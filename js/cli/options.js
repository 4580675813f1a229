// Reads the command line by the table in options_generated.js.
// Node's `parseArgs` has other rules for values, and words of its own.

import { printable } from '../core/unicode.js';
import { parseNumber } from '../core/words.js';
import { findEdition, firstEdition, newestEdition } from '../rules/edition.js';
import { SLOTS } from '../save/slots.js';
import { Screen, listed, quoted } from '../ui/screen.js';
import { MAX_ECHO } from './console.js';
import { OPTIONS } from './options_generated.js';
import { isRegularFile, isSameFile, slotPath } from './paths.js';

/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { MessageKey } from '../ui/catalogue_generated.js' */
/** @import { Printable } from '../ui/screen.js' */
/** @import { Option, Options } from './options_generated.js' */

const DEFAULT_SEED = 7;
const STREAMS = /** @type {const} */ (['stdin', 'stdout', 'stderr']);

export class UsageError extends Error {
  /**
   * @param {MessageKey} key
   * @param {Printable[]} values
   */
  constructor(key, ...values) {
    super(`wrong usage: ${[key, ...values].join(' ')}`);
    this.key = key;
    this.values = values;
  }
}

/** @type {(options: Options) => number} */
export function seedOrDefault(options) {
  return options.seed ?? DEFAULT_SEED;
}

/** @type {(options: Options) => Edition} */
export function chosenEdition(options) {
  return findEdition(options.edition) ?? firstEdition();
}

/** @type {(option: Option, text: string | undefined) => string | number | true} */
function optionValue({ name, takes, min, max, choices }, text) {
  if (takes === 'nothing') {
    if (text !== undefined) {
      throw new UsageError('usage.extra_value', `--${name}`);
    }
    return true;
  }
  if (!text) {
    throw new UsageError('usage.no_value', `--${name}`);
  }
  if (takes === 'number') {
    const number = parseNumber(text, min, max);
    if (number === null) {
      throw new UsageError('usage.number', `--${name}`, min, max, quoted(text));
    }
    return number;
  }
  if (takes === 'choice' && !choices.includes(text)) {
    // The editions are not listed, so that adding one changes no output.
    throw name === 'edition'
      ? new UsageError('fault.edition', quoted(text))
      : new UsageError('usage.choice', `--${name}`, listed(choices), quoted(text));
  }
  return text;
}

/**
 * Throws a UsageError if the text is not what the option takes.
 * @type {(options: Options, option: Option, text: string | undefined) => void}
 */
export function setOption(options, option, text) {
  Object.assign(options, { [option.name]: optionValue(option, text) });
}

/** @type {(options: Options, first: Option, second: Option) => boolean} */
function wouldOverwrite(options, first, second) {
  const areFiles = [first, second].every(
    ({ takes, file }) => takes === 'path' && file !== 'directory',
  );
  return areFiles && isSameFile(String(options[first.name]), String(options[second.name]));
}

/**
 * A save or a recording has its own, and a game that picks its seed is of the newest edition.
 * @type {(options: Options) => boolean}
 */
function lacksDifficulties(options) {
  const isChosen =
    'edition' in options ||
    'seed' in options ||
    OPTIONS.some(({ name, mode }) => mode && name in options);
  const { skilledRivals } = isChosen ? chosenEdition(options) : newestEdition();
  return !skilledRivals && !('load' in options || 'replay' in options);
}

/** @type {(options: Options) => void} */
function checkCombination(options) {
  const given = OPTIONS.filter(({ name }) => name in options);
  for (const [place, later] of given.entries()) {
    for (const earlier of given.slice(0, place)) {
      if (earlier.conflicts.includes(later.name)) {
        throw new UsageError('usage.conflict', `--${earlier.name}`, `--${later.name}`);
      }
      if (wouldOverwrite(options, earlier, later)) {
        throw new UsageError('usage.same_file', `--${earlier.name}`, `--${later.name}`);
      }
    }
  }
  for (const { name, needs } of given) {
    if (needs !== null && !(needs in options)) {
      throw new UsageError('usage.needs', `--${name}`, `--${needs}`);
    }
  }
  if (options.difficulty && lacksDifficulties(options)) {
    throw new UsageError('usage.no_difficulty');
  }
  if (options.arena && options.arena.length !== 2) {
    throw new UsageError('usage.two_files');
  }
  if (options['verify-save']?.length === 0) {
    throw new UsageError('usage.no_value', '--verify-save');
  }
}

/** @type {(options: Options) => string} */
export function savesDirectory(options) {
  return options.saves ?? 'saves';
}

/**
 * The name of the standard stream or slot that an output would destroy.
 * @type {(options: Options, output: string) => string | undefined}
 */
function findVictim(options, output) {
  const stream = STREAMS.find(
    (name) => (name === 'stdin' || isRegularFile(output)) && isSameFile(output, `/dev/${name}`),
  );
  if (stream !== undefined) {
    return new Screen({ language: options.lang }).fill(`usage.${stream}`);
  }
  const paths = SLOTS.map((slot) => slotPath(savesDirectory(options), slot));
  const slot = paths.find((path) => isSameFile(output, path));
  return slot && printable(slot, MAX_ECHO);
}

/** @type {(options: Options) => void} */
function checkOutputs(options) {
  for (const { name } of OPTIONS.filter(({ file }) => file === 'output')) {
    const victim = name in options && findVictim(options, String(options[name]));
    if (victim) {
      throw new UsageError('usage.same_file', `--${name}`, victim);
    }
  }
}

/** @type {(argument: string) => { option: Option, text: string | undefined }} */
function findOption(argument) {
  const [flag, ...rest] = argument.split('=');
  const option = OPTIONS.find(({ name }) => flag === `--${name}`);
  if (option === undefined) {
    throw new UsageError('usage.unknown', quoted(argument));
  }
  return { option, text: rest.length > 0 ? rest.join('=') : undefined };
}

/** @type {(argument: string) => boolean} */
function isOption(argument) {
  return argument.startsWith('--');
}

/**
 * Fills `options` from the left, so that a UsageError can be told in the language chosen so far.
 * @type {(options: Options, args: readonly string[]) => void}
 */
export function parseOptions(options, args) {
  /** @type {string[] | null} once an option has asked for files, other arguments are files */
  let files = null;
  for (let index = 0; index < args.length; index++) {
    if (files !== null && !isOption(args[index])) {
      files.push(args[index]);
      continue;
    }
    const { option, text } = findOption(args[index]);
    if (option.takes === 'files') {
      files ??= [];
      files.push(...(text === undefined ? [] : [text]));
      Object.assign(options, { [option.name]: files });
      continue;
    }
    const wantsValue = text === undefined && option.takes !== 'nothing';
    const takesNext = wantsValue && index + 1 < args.length && !isOption(args[index + 1]);
    setOption(options, option, takesNext ? args[++index] : text);
  }
  if (!options.help && !options.version) {
    checkCombination(options);
    checkOutputs(options);
  }
}
