// The choices for a new game. The form and the page's address use the command line's names.

import { findName, parseNumber } from '../../../js/core/words.js';
import { BadInput } from '../fields.js';
import { phrase } from '../phrases/phrase.js';
import { SETUP_CHOICES, quoted } from './port/session.js';

/** @import { PhraseKey } from '../phrases/phrase.js' */
/** @import { Say, Setup } from './port/session.js' */

export const SETUP_FIELDS = ['seed', 'systems', 'empires', 'fog', 'edition', 'difficulty'];

/**
 * @template {string} Name
 * @param {Say} say
 * @param {PhraseKey} field
 * @param {string} text
 * @param {readonly Name[]} names
 */
export function readName(say, field, text, names) {
  const name = findName(text.trim().toLowerCase(), names);
  if (name === null) {
    const reason = say('input.unknown_name', quoted(text), names.join(', '));
    throw new BadInput(`${phrase(field)}: ${reason}`);
  }
  return name;
}

/** @type {(say: Say, field: 'seed' | 'systems' | 'empires', text: string) => number | undefined} */
function readNumber(say, field, text) {
  const [lowest, highest] = SETUP_CHOICES[field];
  const number = text === '' ? undefined : parseNumber(text, lowest, highest);
  if (number === null) {
    throw new BadInput(`${phrase(field)}: ${say('input.number', quoted(text), lowest, highest)}`);
  }
  return number;
}

/** @type {(say: Say, fields: FormData | URLSearchParams) => Setup} */
export function readSetup(say, fields) {
  const [seed, systems, empires, fog, edition, difficulty] = SETUP_FIELDS.map((name) =>
    String(fields.get(name) ?? '').trim(),
  );
  const { editions, fogs } = SETUP_CHOICES;
  const numbers = editions.map(({ id }) => id);
  // As on the command line, a seed alone gives the game that it has always given.
  const usual = seed && !difficulty ? numbers[0] : numbers[numbers.length - 1];
  const chosen = readName(say, 'edition', edition || usual, numbers);
  const levels = editions[numbers.indexOf(chosen)].difficulties.map(({ id }) => id);
  if (difficulty && levels.length === 0) {
    throw new BadInput(phrase('noDifficulty', chosen));
  }
  return {
    seed: readNumber(say, 'seed', seed) ?? crypto.getRandomValues(new Uint32Array(1))[0],
    systems: readNumber(say, 'systems', systems),
    empires: readNumber(say, 'empires', empires),
    fog: readName(say, 'fog', fog || 'off', fogs),
    edition: chosen,
    difficulty: difficulty ? readName(say, 'difficulty', difficulty, levels) : undefined,
  };
}
