// Whole files: reading within a limit, replacing atomically, and logs that grow.

import { encode } from '../core/text.js';
import { MAX_SAVE_BYTES, failedRead } from '../save/slots.js';
import { refuseFile } from './console.js';
import { attempt, fs, readSome, writeAll } from './system.js';

/** @import { ReadResult } from '../save/slots.js' */
/** @import { Screen } from '../ui/screen.js' */

const CHUNK_SIZE = 1 << 16;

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
  const buffer = Buffer.allocUnsafe(MAX_SAVE_BYTES + 1);
  let length = 0;
  while (length < buffer.length) {
    const count = readSome(descriptor, buffer.subarray(length));
    if (count === 0) {
      return { status: 'ok', bytes: new Uint8Array(buffer.subarray(0, length)) };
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
  const temporary = `${path}.${process.pid}.tmp`;
  makeDirectories(path);
  const isReplaced = succeeds(() => {
    createFile(temporary, bytes);
    fs.renameSync(temporary, path);
  });
  if (!isReplaced) {
    attempt(() => fs.unlinkSync(temporary));
  }
  return isReplaced;
}

/** @type {(first: string, second: string) => boolean} */
export function isSameFile(first, second) {
  const [one, other] = [first, second].map((path) =>
    attempt(() => fs.statSync(path, { bigint: true })),
  );
  return first === second || (!!one && !!other && one.dev === other.dev && one.ino === other.ino);
}

/** A file that grows while the program runs. A failed write stops nothing, and is told at the end. */
export class Log {
  #path;
  #descriptor;
  #pending = '';
  #failed = false;

  /**
   * @param {string} path
   * @param {number} descriptor
   */
  constructor(path, descriptor) {
    this.#path = path;
    this.#descriptor = descriptor;
  }

  /**
   * Creates or empties the file. If it cannot, it complains and returns null.
   * @param {Screen} screen
   * @param {string} path
   */
  static open(screen, path) {
    const descriptor = attempt(() => fs.openSync(path, 'w'));
    if (descriptor === null) {
      refuseFile(path, screen.fill('file.unwritable'));
      return null;
    }
    return new Log(path, descriptor);
  }

  /** @param {string} text */
  append(text) {
    this.#pending += text;
    if (this.#pending.length >= CHUNK_SIZE) {
      this.flush();
    }
  }

  flush() {
    this.#failed ||= !succeeds(() => writeAll(this.#descriptor, encode(this.#pending)));
    this.#pending = '';
  }

  /** @param {Screen} screen */
  close(screen) {
    this.flush();
    if (!succeeds(() => fs.closeSync(this.#descriptor)) || this.#failed) {
      refuseFile(this.#path, screen.fill('file.unwritable'));
    }
  }
}
