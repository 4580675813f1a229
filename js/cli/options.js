// The command line. Node's `parseArgs` has other rules for values, and words of its own.

import { MAX_SEED } from '../core/dice.js';
import { printable } from '../core/unicode.js';
import { findName, parseNumber } from '../core/words.js';
import { MAX_EMPIRES, MAX_SYSTEMS, MIN_EMPIRES, MIN_SYSTEMS } from '../rules/limits.js';
import { FOG_IDS } from '../rules/tables_generated.js';
import { SLOTS } from '../save/slots.js';
import { LANGUAGE_IDS } from '../ui/catalogue_generated.js';
import { Screen, listed, quoted } from '../ui/screen.js';
import { MAX_ECHO } from './console.js';
import { isRegularFile, isSameFile, slotPath } from './paths.js';

/** @import { FogId } from '../rules/tables_generated.js' */
/** @import { LanguageId, MessageKey } from '../ui/catalogue_generated.js' */
/** @import { Printable } from '../ui/screen.js' */

/**
 * The options that were given, by their names without the dashes.
 * @typedef {{
 *   seed?: number, systems?: number, empires?: number, fog?: FogId, lang?: LanguageId,
 *   color?: 'auto' | 'always' | 'never', plain?: true, saves?: string, 'memory-saves'?: true,
 *   load?: string, record?: string, replay?: string, format?: 'table' | 'csv', jobs?: number,
 *   trace?: string, 'trace-state'?: true, simulate?: number, rng?: number, checksum?: true,
 *   galaxy?: true, battle?: true, 'verify-save'?: string[], help?: true, version?: true,
 *   arena?: string[], games?: number,
 * }} Options
 */
/** @typedef {keyof Options} OptionName */

/**
 * @typedef {{ takes: 'nothing' | 'path' | 'files' }
 *   | { takes: 'number', lowest: number, highest: number }
 *   | { takes: 'choice', choices: readonly string[] }} OptionRule
 */

const DEFAULT_SEED = 7;
const MAX_COUNT = 1_000_000_000;

/** @type {Record<OptionName, OptionRule>} */
const RULES = {
  seed: { takes: 'number', lowest: 0, highest: MAX_SEED },
  systems: { takes: 'number', lowest: MIN_SYSTEMS, highest: MAX_SYSTEMS },
  empires: { takes: 'number', lowest: MIN_EMPIRES, highest: MAX_EMPIRES },
  fog: { takes: 'choice', choices: FOG_IDS },
  lang: { takes: 'choice', choices: LANGUAGE_IDS },
  color: { takes: 'choice', choices: ['auto', 'always', 'never'] },
  plain: { takes: 'nothing' },
  saves: { takes: 'path' },
  'memory-saves': { takes: 'nothing' },
  load: { takes: 'path' },
  record: { takes: 'path' },
  replay: { takes: 'path' },
  format: { takes: 'choice', choices: ['table', 'csv'] },
  games: { takes: 'number', lowest: 1, highest: MAX_COUNT },
  jobs: { takes: 'number', lowest: 1, highest: MAX_COUNT },
  trace: { takes: 'path' },
  'trace-state': { takes: 'nothing' },
  simulate: { takes: 'number', lowest: 1, highest: MAX_COUNT },
  rng: { takes: 'number', lowest: 0, highest: MAX_COUNT },
  checksum: { takes: 'nothing' },
  galaxy: { takes: 'nothing' },
  battle: { takes: 'nothing' },
  arena: { takes: 'files' },
  'verify-save': { takes: 'files' },
  help: { takes: 'nothing' },
  version: { takes: 'nothing' },
};

const NAMES = /** @type {OptionName[]} */ (Object.keys(RULES));

/** @type {OptionName[]} */
const MODES = ['simulate', 'rng', 'checksum', 'galaxy', 'battle', 'arena', 'verify-save'];
/** @type {OptionName[]} */
const NEW_GALAXY = ['seed', 'systems', 'empires'];
/** @type {OptionName[]} */
const GAME_FILES = ['load', 'record', 'replay'];
/** @type {OptionName[]} */
const DISTINCT_FILES = [...GAME_FILES, 'trace'];
const OUTPUTS = /** @type {const} */ (['record', 'trace']);
const STREAMS = /** @type {const} */ (['stdin', 'stdout', 'stderr']);
/** @type {[OptionName, OptionName][]} */
const NEEDS = [
  ['format', 'simulate'],
  ['games', 'arena'],
  ['trace-state', 'trace'],
];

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

/** @type {(name: OptionName, text: string | undefined) => string | number | true} */
function optionValue(name, text) {
  const rule = RULES[name];
  if (rule.takes === 'nothing') {
    if (text !== undefined) {
      throw new UsageError('usage.extra_value', `--${name}`);
    }
    return true;
  }
  if (!text) {
    throw new UsageError('usage.no_value', `--${name}`);
  }
  if (rule.takes === 'number') {
    const number = parseNumber(text, rule.lowest, rule.highest);
    if (number === null) {
      throw new UsageError('usage.number', `--${name}`, rule.lowest, rule.highest, quoted(text));
    }
    return number;
  }
  if (rule.takes === 'choice' && findName(text, rule.choices) === null) {
    throw new UsageError('usage.choice', `--${name}`, listed(rule.choices), quoted(text));
  }
  return text;
}

/**
 * Throws a UsageError if the text is not what the option takes.
 * @type {(options: Options, name: OptionName, text: string | undefined) => void}
 */
export function setOption(options, name, text) {
  if (name === 'arena' || name === 'verify-save') {
    options[name] ??= [];
    options[name].push(...(text === undefined ? [] : [text]));
  } else {
    Object.assign(options, { [name]: optionValue(name, text) });
  }
}

/** @type {(later: OptionName, earlier: OptionName) => boolean} */
function excludes(later, earlier) {
  if (MODES.includes(later)) {
    const isUntraceable = earlier === 'trace' && later !== 'simulate';
    return MODES.includes(earlier) || GAME_FILES.includes(earlier) || isUntraceable;
  }
  const bringsGalaxy = later === 'load' || later === 'replay';
  return bringsGalaxy && (NEW_GALAXY.includes(earlier) || earlier === 'load');
}

/** @type {(options: Options, first: OptionName, second: OptionName) => boolean} */
function wouldOverwrite(options, first, second) {
  const areFiles = DISTINCT_FILES.includes(first) && DISTINCT_FILES.includes(second);
  return areFiles && isSameFile(String(options[first]), String(options[second]));
}

/** @type {(options: Options) => void} */
function checkCombination(options) {
  const given = NAMES.filter((name) => name in options);
  for (const [place, later] of given.entries()) {
    for (const earlier of given.slice(0, place)) {
      if (excludes(later, earlier)) {
        throw new UsageError('usage.conflict', `--${earlier}`, `--${later}`);
      }
      if (wouldOverwrite(options, earlier, later)) {
        throw new UsageError('usage.same_file', `--${earlier}`, `--${later}`);
      }
    }
  }
  for (const [name, needed] of NEEDS) {
    if (name in options && !(needed in options)) {
      throw new UsageError('usage.needs', `--${name}`, `--${needed}`);
    }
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
  for (const name of OUTPUTS) {
    const victim = options[name] && findVictim(options, options[name]);
    if (victim) {
      throw new UsageError('usage.same_file', `--${name}`, victim);
    }
  }
}

/** @type {(argument: string) => { name: OptionName, text: string | undefined }} */
function findOption(argument) {
  const [flag, ...rest] = argument.split('=');
  const name = NAMES.find((candidate) => flag === `--${candidate}`);
  if (name === undefined) {
    throw new UsageError('usage.unknown', quoted(argument));
  }
  return { name, text: rest.length > 0 ? rest.join('=') : undefined };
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
  for (let index = 0; index < args.length; index++) {
    const files = options.arena ?? options['verify-save'];
    if (files && !isOption(args[index])) {
      files.push(args[index]);
      continue;
    }
    const { name, text } = findOption(args[index]);
    const wantsValue = text === undefined && !['nothing', 'files'].includes(RULES[name].takes);
    const takesNext = wantsValue && index + 1 < args.length && !isOption(args[index + 1]);
    setOption(options, name, takesNext ? args[++index] : text);
  }
  if (!options.help && !options.version) {
    checkCombination(options);
    checkOutputs(options);
  }
}
