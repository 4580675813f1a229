// The game's files, in a browser: the slots are kept on a shelf, and named files are handed in.

import { decodeText, encode } from '../../../js/core/text.js';
import { MAX_SAVE_BYTES } from '../../../js/rules/tables_generated.js';
import { failedRead } from '../../../js/save/slots.js';

/** @import { FileId, ReadResult, Slot, Storage } from '../../../js/save/slots.js' */
/** @import { Shelf } from '../shelf.js' */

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
  #shelf;
  #findFile;

  /** The save that a game is about to start from. */
  named = failedRead('missing');

  /**
   * @param {Shelf} shelf
   * @param {(path: string) => string | undefined} findFile the text of a file that a command names
   */
  constructor(shelf, findFile) {
    this.#shelf = shelf;
    this.#findFile = findFile;
  }

  /**
   * @param {FileId} file
   * @param {string} [path]
   */
  read(file, path) {
    if (file !== 'named') {
      return readText(this.#shelf.get(`slot.${file}`));
    }
    return path === undefined ? this.named : readText(this.#findFile(path));
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array} bytes
   */
  write(slot, bytes) {
    const text = decodeText(bytes);
    return text !== null && this.#shelf.put(`slot.${slot}`, text);
  }
}
