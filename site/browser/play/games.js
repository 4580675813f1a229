// Every game that was played in this browser, and which of them this tab is playing.
// Invariant: an entry is only written over by a later position of the game that it holds.

import { Folder } from '../folder.js';
import { Shelf } from '../shelf.js';

/** @typedef {{ id: string, time: number, save: string }} Entry */

/**
 * A save without what depends on the language.
 * @type {(save: string) => string}
 */
export function positionOf(save) {
  return save.replace(/^(summary|checksum)=.*\n/gm, '');
}

/** @type {(id: string, text: string) => Entry} */
function readEntry(id, text) {
  const [head, time] = /^(\d{1,15})\n/.exec(text) ?? ['', '0'];
  return { id, time: Number(time), save: text.slice(head.length) };
}

export class Games {
  folder = new Folder('game');
  #tab = new Shelf('sessionStorage');

  /** @type {string | null} the entry of the running game, once it has one */
  currentId = null;

  /** Of the running game, as this tab last saw it. */
  #position = '';

  /** Of its entry, as this tab last saw it. An imported file may be spelled differently. */
  #listedPosition = '';

  /** The latest first. */
  entries() {
    return this.folder
      .names()
      .map((id) => readEntry(id, this.folder.read(id) ?? ''))
      .sort((first, second) => second.time - first.time);
  }

  /** The game that this tab was playing before a reload, or else the latest. */
  last() {
    const entries = this.entries();
    return entries.find(({ id }) => id === this.#tab.get('playing')) ?? entries.at(0);
  }

  /** The saves that leaving the page would lose. */
  unkept() {
    return this.folder.unkept.map((text) => readEntry('', text).save);
  }

  previous() {
    return this.entries().find(({ id }) => id !== this.currentId);
  }

  /**
   * A position that is already listed is not listed twice.
   * @param {string} save
   */
  add(save, time = Date.now()) {
    const position = positionOf(save);
    const twin = this.entries().find((entry) => positionOf(entry.save) === position);
    const id = twin?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    const isKept = this.folder.write(id, `${time}\n${twin?.save ?? save}`);
    return { id, isKept };
  }

  /**
   * The tab turns to another game. The one that it leaves keeps its entry.
   * @param {string} save
   * @param {string | null} id its entry; with none, it is listed when it first changes
   */
  turnTo(save, id = this.add(save).id) {
    this.currentId = id;
    this.#position = positionOf(save);
    this.#listedPosition = this.#readPosition() ?? '';
    if (id !== null) {
      this.#tab.put('playing', id);
    }
  }

  /**
   * Keeps the running game. If another tab has changed its entry, it gets a new one.
   * @param {string} save
   */
  keep(save) {
    const id = this.currentId;
    this.folder.retry();
    if (positionOf(save) === this.#position) {
      return { isCopy: false };
    }
    const listed = this.#readPosition();
    const isCopy = listed !== null && listed !== this.#listedPosition;
    if (id === null || isCopy) {
      this.turnTo(save);
    } else {
      this.folder.write(id, `${Date.now()}\n${save}`);
      this.turnTo(save, id);
    }
    return { isCopy };
  }

  #readPosition() {
    const text = this.currentId === null ? null : this.folder.read(this.currentId);
    return text === null ? null : positionOf(readEntry('', text).save);
  }

  /** Moves into the list what the first release kept: a backup, an autosave and the tab's game. */
  takeOverFirstRelease() {
    const shared = new Shelf('localStorage');
    const places = /** @type {const} */ ([
      [shared, 'slot.backup'],
      [shared, 'slot.0'],
      [this.#tab, 'game'],
    ]);
    for (const [index, [shelf, key]] of places.entries()) {
      const save = shelf.get(key);
      if (save !== null) {
        // That release kept no times, so these only keep its order.
        const { isKept } = this.add(save, Date.now() - places.length + index);
        if (isKept) {
          shelf.remove(key);
        }
      }
    }
  }
}
