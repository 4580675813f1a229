// One sitting at the port's game: what js/cli/play.js is to a terminal.

import { checksum } from '../../../js/core/checksum.js';
import { decodeText, encode } from '../../../js/core/text.js';
import { printable } from '../../../js/core/unicode.js';
import { PLAYER } from '../../../js/rules/limits.js';
import { MAX_LINE_BYTES } from '../../../js/rules/tables_generated.js';
import { AUTOSAVE } from '../../../js/save/slots.js';
import { writeSave } from '../../../js/save/writer.js';
import { normaliseCommand, runCommand } from '../../../js/ui/commands.js';
import { startGame } from '../../../js/ui/game.js';
import { resumeGame } from '../../../js/ui/saving.js';
import { STYLE_HEADING, Screen } from '../../../js/ui/screen.js';
import { Shelf } from '../shelf.js';
import { BrowserStorage, readText } from './storage.js';

/** @import { ReadResult } from '../../../js/save/slots.js' */
/** @import { Game, Host } from '../../../js/ui/game.js' */
/** @import { Setup } from './setup.js' */

export class Sitting {
  screen = new Screen({ colour: true });
  #shelf = new Shelf('localStorage');

  /** Holds this tab's game between commands, so that a reload loses not even one order. */
  #tab = new Shelf('sessionStorage');

  /** @type {Game | null} */
  #game = null;

  /** @param {(path: string) => string | undefined} findFile */
  constructor(findFile) {
    this.storage = new BrowserStorage(this.#shelf, findFile);
    // Another tab's game is then moved to the backup, not written over.
    this.#shelf.watch(`slot.${AUTOSAVE}`, () => {
      this.#running.ownsAutosave = false;
    });
  }

  get #running() {
    if (this.#game === null) {
      throw new Error('no game has been started');
    }
    return this.#game;
  }

  get world() {
    return this.#running.world;
  }

  /** Why the game or a slot could not be kept, if so. */
  get trouble() {
    return this.#shelf.trouble ?? this.#tab.trouble;
  }

  /** @param {Setup} setup */
  start({ seed, sizes, fog }) {
    /** @type {Host} */
    const host = { screen: this.screen, storage: this.storage, fog };
    this.#game = startGame(host, seed, sizes);
    // It would otherwise override the fog of every save that is loaded later.
    delete host.fog;
  }

  /**
   * Null, or why the file is refused; the running game then goes on.
   * @param {ReadResult} file
   */
  open(file) {
    this.storage.named = file;
    const resumed = resumeGame({ screen: this.screen, storage: this.storage });
    if (typeof resumed === 'string') {
      return resumed;
    }
    this.#game = resumed;
    return null;
  }

  /** Goes on with this tab's game, or else the autosave. False if neither loads. */
  resume() {
    if (this.open(readText(this.#tab.get('game'))) === null) {
      this.#running.ownsAutosave ||= this.#tab.get('autosave') === this.#autosaveMark();
      return true;
    }
    return this.open(this.storage.read(AUTOSAVE)) === null;
  }

  /** @param {string} line */
  obey(line) {
    const bytes = encode(line);
    if (bytes.length > MAX_LINE_BYTES) {
      this.screen.say('input.too_long');
      return;
    }
    if (decodeText(bytes) !== line) {
      this.screen.say('input.not_text');
      return;
    }
    const command = normaliseCommand(this.world.edition, line);
    if (command !== null) {
      const echo = this.screen.paint(STYLE_HEADING, `> ${printable(command, MAX_LINE_BYTES)}`);
      this.screen.print(`\n${echo}\n`);
      runCommand(this.#running, command);
    }
  }

  /** The running game, as the text of a save file. */
  toSave() {
    const { screen, world } = this;
    const planets = world.empires[PLAYER].planets.length;
    const summary = screen.fill('slot.summary', world.turn, screen.fill('empire.terran'), planets);
    return writeSave(this.#running, summary);
  }

  keep() {
    this.#tab.put('game', this.toSave());
    this.#tab.put('autosave', this.#running.ownsAutosave ? this.#autosaveMark() : '');
  }

  #autosaveMark() {
    return String(checksum(this.#shelf.get(`slot.${AUTOSAVE}`) ?? ''));
  }
}
