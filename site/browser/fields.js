// What a person types into a form or an address, read by the game's own rules.

import { MAX_SEED } from '../../js/core/dice.js';
import { findName, parseNumber } from '../../js/core/words.js';
import { quoted } from '../../js/ui/screen.js';

/** Its message is for the person to read. */
export class BadInput extends Error {}

/** @type {(label: string, text: string, lowest: number, highest: number) => number} */
export function wholeNumber(label, text, lowest, highest) {
  const number = parseNumber(text.trim(), lowest, highest);
  if (number === null) {
    throw new BadInput(
      `${label} must be a whole number from ${lowest} to ${highest}, not "${quoted(text)}".`,
    );
  }
  return number;
}

/** @type {(text: string) => number} */
export function seedFrom(text) {
  return wholeNumber('The seed', text, 0, MAX_SEED);
}

/** @type {<Name extends string>(label: string, text: string, names: readonly Name[]) => Name} */
export function oneOf(label, text, names) {
  const name = findName(text, names);
  if (name === null) {
    throw new BadInput(`${label} must be one of ${names.join(', ')}, not "${quoted(text)}".`);
  }
  return name;
}

/**
 * Runs the action, and shows in `complaint` why it refused its input. True if it did not.
 * @type {(complaint: HTMLElement, action: () => void) => boolean}
 */
export function tryInput(complaint, action) {
  complaint.textContent = '';
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof BadInput)) {
      throw error;
    }
    complaint.textContent = error.message;
    return false;
  }
}
