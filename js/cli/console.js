// Standard output, complaints and exit statuses.

import { encode } from '../core/text.js';
import { printable } from '../core/unicode.js';
import { MAX_LINE_BYTES } from '../rules/tables_generated.js';
import { STDERR, STDOUT, attempt, exit, setExitStatus, systemCode, writeAll } from './system.js';

/** @import { Screen } from '../ui/screen.js' */

export const Exit = Object.freeze({ DONE: 0, REFUSED: 1, USAGE: 2 });

/** The most characters of a path or an input line that are shown. */
export const MAX_ECHO = MAX_LINE_BYTES;

/** @type {(text: string) => void} */
export function printToStderr(text) {
  attempt(() => writeAll(STDERR, encode(text)));
}

/**
 * Ends the program if the output cannot be written: quietly if its reader has left.
 * @type {(screen: Screen) => void}
 */
export function flushScreen(screen) {
  try {
    writeAll(STDOUT, encode(screen.take()));
  } catch (error) {
    if (systemCode(error) === 'EPIPE') {
      exit(Exit.DONE);
    }
    refuseFile(screen.fill('usage.stdout'), screen.fill('file.unwritable'));
    exit(Exit.REFUSED);
  }
}

/** @type {(text: string) => void} */
export function complain(text) {
  printToStderr(`cosmos: ${text}\n`);
}

/**
 * Complains, and sets the status that the program will end with.
 * @type {(path: string, reason: string) => void}
 */
export function refuseFile(path, reason) {
  complain(`${printable(path, MAX_ECHO)}: ${reason}`);
  setExitStatus(Exit.REFUSED);
}
