// The files that the port's commands reach, in a browser. The numbered slots are shared by all
// tabs. The autosave and its backup are only in memory, since the list has every game.

import { decodeText, encode } from '../../../js/core/text.js';
import { MAX_SAVE_BYTES } from '../../../js/rules/tables_generated.js';
import { AUTOSAVE, failedRead } from '../../../js/save/slots.js';
import { Shelf } from '../shelf.js';
import { positionOf } from './games.js';

/** @import { FileId, ReadResult, Slot, Storage } from '../../../js/save/slots.js' */
/** @import { Games } from './games.js' */

/** @type {(text: string | null | undefined) => ReadResult} */
export function readText(text) {
  if (typeof text !== 'string') {
    return failedRead('missing');
  }
  const bytes = encode(text);
  return bytes.length > MAX_SAVE_BYTES ? failedRead('too_large') : { status: 'ok', bytes };
}

/** @type {(file: File) => Promise<ReadResult>} */
export async function readUpload(file) {
  if (file.size > MAX_SAVE_BYTES) {
    return failedRead('too_large');
  }
  try {
    return { status: 'ok', bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return failedRead('unreadable');
  }
}

/** @implements {Storage} */
export class BrowserStorage {
  shelf = new Shelf('localStorage');
  #games;
  #findFile;

  /** The save that a game is about to start from. */
  named = failedRead('missing');

  autosave = failedRead('missing');
  backup = failedRead('missing');

  /** Told when what a slot held has moved to the list. */
  onReplace = () => {};

  /**
   * @param {Games} games
   * @param {(path: string) => string | undefined} findFile the text of a file that a command names
   */
  constructor(games, findFile) {
    this.#games = games;
    this.#findFile = findFile;
  }

  /** @param {Slot} slot */
  textOf(slot) {
    return this.shelf.get(`slot.${slot}`);
  }

  /** @param {Slot} slot */
  clear(slot) {
    this.shelf.remove(`slot.${slot}`);
  }

  /**
   * @param {FileId} file
   * @param {string} [path]
   */
  read(file, path) {
    if (file === 'named') {
      return path === undefined ? this.named : readText(this.#findFile(path));
    }
    if (file === AUTOSAVE || file === 'backup') {
      return file === AUTOSAVE ? this.autosave : this.backup;
    }
    return readText(this.textOf(file));
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array} bytes
   */
  write(slot, bytes) {
    if (slot === AUTOSAVE || slot === 'backup') {
      /** @type {ReadResult} */
      const file = { status: 'ok', bytes };
      this[slot === AUTOSAVE ? 'autosave' : 'backup'] = file;
      return true;
    }
    const [held, text] = [this.textOf(slot), decodeText(bytes) ?? ''];
    if (held !== null && positionOf(held) !== positionOf(text)) {
      if (!this.#games.add(held).isKept) {
        return false;
      }
      this.onReplace();
    }
    return this.shelf.put(`slot.${slot}`, text);
  }
}
