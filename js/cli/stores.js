// Slots that are files in a directory.

import { readFile, replaceFile } from './files.js';
import { slotPath } from './paths.js';

/** @import { FileId, Slot, Storage } from '../save/slots.js' */

/** @implements {Storage} */
export class DiskStorage {
  #directory;
  #namedPath;

  /**
   * @param {string} directory
   * @param {string} [namedPath] of the file `named`, unless a read gives another
   */
  constructor(directory, namedPath = '') {
    this.#directory = directory;
    this.#namedPath = namedPath;
  }

  /**
   * @param {FileId} file
   * @param {string} [path]
   */
  read(file, path = this.#namedPath) {
    return readFile(file === 'named' ? path : slotPath(this.#directory, file));
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array} bytes
   */
  write(slot, bytes) {
    return replaceFile(slotPath(this.#directory, slot), bytes);
  }
}
