// Keeps what a write to the autosave or the backup would destroy. It works beneath the recorder, to
// which its changes look like another program's, so a replay needs none of this.

import { sameBytes } from '../core/text.js';
import { continues, isSameGalaxy, isSameGame, peekSeed } from '../save/lineage.js';
import { AUTOSAVE } from '../save/slots.js';
import { readFile, replaceFile } from './files.js';

/** @import { FileId, Slot, Storage } from '../save/slots.js' */

/** @implements {Storage} */
export class Keeper {
  #storage;
  #directory;
  #origin;

  /** @type {Uint8Array} what this program last wrote to slot 0 */
  #autosaved = new Uint8Array();

  /**
   * @param {Storage} storage
   * @param {string | null} directory for games that are set aside; null if the slots are in memory
   * @param {() => Uint8Array} origin gives the save that the running game was loaded from
   */
  constructor(storage, directory, origin) {
    this.#storage = storage;
    this.#directory = directory;
    this.#origin = origin;
  }

  /** @param {Uint8Array} save */
  #setAside(save) {
    const seed = peekSeed(save);
    if (this.#directory === null || seed === null) {
      return true;
    }
    for (let number = 1; ; number++) {
      const path = `${this.#directory}/game-${seed}-${number}.sav`;
      const { status, bytes } = readFile(path);
      if (status === 'missing' || continues(save, bytes)) {
        return replaceFile(path, save);
      }
    }
  }

  /**
   * @param {Uint8Array} save
   * @param {Uint8Array} running
   */
  #keepSave(save, running) {
    const { status, bytes: backup } = this.#storage.read('backup');
    if (status !== 'ok' && status !== 'missing') {
      return false;
    }
    if (status === 'ok' && sameBytes(save, backup)) {
      return true;
    }
    const isTaken = peekSeed(backup) !== null && !sameBytes(backup, this.#origin());
    if (isTaken && isSameGalaxy(save, running)) {
      return this.#setAside(save);
    }
    const isFree = continues(running, backup) || this.#setAside(backup);
    return isFree && this.#storage.write('backup', save);
  }

  /** In memory nothing can be set aside, so keeping one game would only cost another. */
  #isFull() {
    return this.#directory === null && this.#storage.read('backup').status !== 'missing';
  }

  /**
   * The running game may replace a later turn of its own, or the same turn with fewer orders.
   * @param {Uint8Array} running
   */
  #makeRoom(running) {
    const { status, bytes: held } = this.#storage.read(AUTOSAVE);
    if (status !== 'ok') {
      return status === 'missing';
    }
    const origin = this.#origin();
    const isOwn =
      sameBytes(held, origin) ||
      (sameBytes(held, this.#autosaved) && (isSameGame(held, origin) || isSameGame(held, running)));
    return isOwn || continues(running, held) || this.#isFull() || this.#keepSave(held, running);
  }

  /** @param {Uint8Array} bytes */
  #writeAutosave(bytes) {
    if (!this.#makeRoom(bytes) || !this.#storage.write(AUTOSAVE, bytes)) {
      return false;
    }
    this.#autosaved = bytes;
    return true;
  }

  /**
   * @param {FileId} file
   * @param {string} [path]
   */
  read(file, path) {
    return this.#storage.read(file, path);
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array} bytes
   */
  write(slot, bytes) {
    if (slot === AUTOSAVE) {
      return this.#writeAutosave(bytes);
    }
    return slot === 'backup'
      ? this.#keepSave(bytes, this.#origin())
      : this.#storage.write(slot, bytes);
  }
}
