// Slots that last as long as the program.

import { SLOTS, failedRead } from './slots.js';

/** @import { FileId, ReadResult, Slot, Storage } from './slots.js' */

/** @implements {Storage} */
export class MemoryStorage {
  /** @type {Map<FileId, ReadResult>} */
  #files = new Map();

  /** @type {Set<FileId>} where a write is to fail, as it did in a recorded game */
  unwritable = new Set();

  #outside;

  /** @param {Storage} [outside] where the file `named` is, if it is not in memory */
  constructor(outside) {
    this.#outside = outside;
  }

  /**
   * @param {FileId} file
   * @param {ReadResult} result what reading it gives from now on
   */
  remember(file, result) {
    this.#files.set(file, result);
  }

  /**
   * @param {FileId} file
   * @param {string} [path]
   */
  read(file, path) {
    if (file === 'named' && this.#outside) {
      return this.#outside.read(file, path);
    }
    return this.#files.get(file) ?? failedRead('missing');
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array} bytes
   */
  write(slot, bytes) {
    if (this.unwritable.has(slot)) {
      return false;
    }
    this.remember(slot, { status: 'ok', bytes });
    return true;
  }

  /** @param {Storage} source */
  copySlots(source) {
    for (const slot of SLOTS) {
      this.remember(slot, source.read(slot));
    }
  }
}
