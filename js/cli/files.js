// Whole files: reading within a limit, replacing atomically, and logs that grow.

import { encode } from '../core/text.js';
import { MAX_SAVE_BYTES } from '../rules/tables_generated.js';
import { failedRead } from '../save/slots.js';
import { refuseFile } from './console.js';
import { canWrite, directoryOf } from './paths.js';
import { attempt, fs, isRunning, processId, readSome, writeAll } from './system.js';

/** @import { ReadResult } from '../save/slots.js' */
/** @import { Screen } from '../ui/screen.js' */

const CHUNK_SIZE = 1 << 16;
const LEFTOVER = /^(?:slot[0-3]|backup|game-\d+-\d+)\.sav\.([1-9]\d{0,8})\.tmp$/;

/** @type {(action: () => void) => boolean} */
function succeeds(action) {
  return attempt(action) !== null;
}

/**
 * A descriptor to read from, or why there is none.
 * @type {(path: string) => number | 'missing' | 'unreadable'}
 */
export function openFile(path) {
  const status = attempt(() => fs.statSync(path));
  if (status === null) {
    return 'missing';
  }
  return status.isDirectory()
    ? 'unreadable'
    : (attempt(() => fs.openSync(path, 'r')) ?? 'unreadable');
}

/** @type {(descriptor: number) => ReadResult} */
function readWithinLimit(descriptor) {
  const buffer = new Uint8Array(MAX_SAVE_BYTES + 1);
  let length = 0;
  while (length < buffer.length) {
    const count = readSome(descriptor, buffer.subarray(length));
    if (count === 0) {
      return { status: 'ok', bytes: buffer.slice(0, length) };
    }
    length += count;
  }
  return failedRead('too_large');
}

/** @type {(path: string) => ReadResult} */
export function readFile(path) {
  const opened = openFile(path);
  if (typeof opened === 'string') {
    return failedRead(opened);
  }
  const result = attempt(() => readWithinLimit(opened));
  attempt(() => fs.closeSync(opened));
  return result ?? failedRead('unreadable');
}

/**
 * Node's own recursive `mkdir` never returns if a parent exists but refuses children as missing,
 * as a deleted working directory does. A failure here shows when the file is written.
 * @type {(path: string) => void}
 */
function makeDirectories(path) {
  for (const slash of path.matchAll(/(?<=.)\//gs)) {
    attempt(() => fs.mkdirSync(path.slice(0, slash.index)));
  }
}

/**
 * The temporary files of programs that were killed. Those of a running one are still in use.
 * @type {(directory: string) => void}
 */
function clearLeftovers(directory) {
  for (const name of attempt(() => fs.readdirSync(directory)) ?? []) {
    const match = LEFTOVER.exec(name);
    if (match && !isRunning(Number(match[1]))) {
      attempt(() => fs.unlinkSync(directory + name));
    }
  }
}

/** @type {(path: string, bytes: Uint8Array) => void} */
function createFile(path, bytes) {
  const descriptor = fs.openSync(path, 'w');
  try {
    writeAll(descriptor, bytes);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * At every instant the path holds a whole file, the old or the new. False if it is still the old.
 * @type {(path: string, bytes: Uint8Array) => boolean}
 */
export function replaceFile(path, bytes) {
  const temporary = `${path}.${processId}.tmp`;
  makeDirectories(path);
  clearLeftovers(directoryOf(path));
  const isReplaced = succeeds(() => {
    createFile(temporary, bytes);
    fs.renameSync(temporary, path);
  });
  if (!isReplaced) {
    attempt(() => fs.unlinkSync(temporary));
  }
  return isReplaced;
}

/** A file that grows while the program runs. A failed write stops nothing, and is told at the end. */
export class Log {
  #path;

  /** @type {number | null} until it is opened, what is appended waits */
  #descriptor = null;

  #pending = '';
  #failed = false;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  /** @param {Screen} screen */
  #refuse(screen) {
    refuseFile(this.#path, screen.fill('file.unwritable'));
    return false;
  }

  /**
   * Touches nothing. False, after a complaint, if the file could not be opened.
   * @param {Screen} screen
   */
  check(screen) {
    return canWrite(this.#path) || this.#refuse(screen);
  }

  /**
   * Creates or empties the file. False, after a complaint, if it cannot.
   * @param {Screen} screen
   */
  open(screen) {
    this.#descriptor = attempt(() => fs.openSync(this.#path, 'w'));
    return this.#descriptor !== null || this.#refuse(screen);
  }

  /**
   * Only before the file is opened.
   * @param {string} text
   */
  prepend(text) {
    this.#pending = text + this.#pending;
  }

  /** @param {string} text */
  append(text) {
    this.#pending += text;
    if (this.#pending.length >= CHUNK_SIZE) {
      this.flush();
    }
  }

  flush() {
    const descriptor = this.#descriptor;
    if (descriptor !== null) {
      this.#failed ||= !succeeds(() => writeAll(descriptor, encode(this.#pending)));
      this.#pending = '';
    }
  }

  /** @param {Screen} screen */
  close(screen) {
    const descriptor = this.#descriptor;
    this.flush();
    if (descriptor !== null && (!succeeds(() => fs.closeSync(descriptor)) || this.#failed)) {
      this.#refuse(screen);
    }
  }
}
