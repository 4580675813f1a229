// Runs the games of this tab, and sees to it that each is in the list after every command.

import { encode } from '../../../js/core/text.js';
import { element } from '../dom.js';
import { phrase } from '../phrases/phrase.js';
import { Games, positionOf } from './games.js';
import { Session } from './port/session.js';
import { BrowserStorage, readText } from './storage.js';

/** @import { ReadResult } from '../../../js/save/slots.js' */
/** @import { Entry } from './games.js' */
/** @import { Setup } from './port/session.js' */

const DOWNLOAD_GRACE_MS = 60_000;

export class Keeper {
  games = new Games();

  /** @type {Set<string>} the positions that the player has as files */
  #exported = new Set();

  /** @type {(notice: string) => void} told what was done to keep a game */
  onNotice = () => {};

  /** @param {(path: string) => string | undefined} findFile */
  constructor(findFile) {
    this.storage = new BrowserStorage(this.games, findFile);
    this.storage.onReplace = () => this.onNotice(phrase('slotMoved'));
    this.session = new Session(this.storage);
    this.games.takeOverFirstRelease();
    window.addEventListener('beforeunload', (event) => {
      this.games.folder.retry();
      if (this.games.unkept().some((save) => !this.#exported.has(positionOf(save)))) {
        event.preventDefault();
      }
    });
  }

  /** Why a game or a slot could not be kept, if so. */
  get failure() {
    return this.games.folder.failure ?? this.storage.shelf.failure;
  }

  /**
   * A stand-in only fills the page, and is not listed until it is played.
   * @param {Setup} setup
   */
  start(setup, { isStandIn = false } = {}) {
    this.storage.autosave = readText(null);
    this.session.start(setup);
    this.games.turnTo(this.session.toSave(), isStandIn ? null : undefined);
    this.#findBackup();
  }

  /**
   * Null, or why the file is refused; the running game then goes on.
   * @param {ReadResult} file
   * @param {string} [id] its entry, if it has one
   */
  open(file, id) {
    this.storage.named = file;
    const refusal = this.session.open();
    if (refusal === null) {
      this.storage.autosave = file;
      this.games.turnTo(this.session.toSave(), id);
      this.#findBackup();
    }
    return refusal;
  }

  #findBackup() {
    this.storage.backup = readText(this.games.previous()?.save);
  }

  /** @param {Entry} entry */
  resume({ id, save }) {
    return this.open(readText(save), id);
  }

  /** @param {string} line */
  obey(line) {
    const answer = this.session.obey(line);
    const save = this.session.toSave();
    if (answer?.command === 'load' && answer.ok) {
      this.games.turnTo(save);
    } else if (this.games.keep(save).isCopy) {
      this.onNotice(phrase('gameForked'));
    }
    return answer;
  }

  export(save = this.session.toSave()) {
    const facts = this.session.inspect(save);
    const name = typeof facts === 'string' ? 'damaged' : `${facts.seed}-turn-${facts.turn}`;
    const file = new Blob([encode(save).slice()], { type: 'application/octet-stream' });
    const href = URL.createObjectURL(file);
    element('a', { href, download: `cosmos-${name}.sav` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
    this.#exported.add(positionOf(save));
  }
}
