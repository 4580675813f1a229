// The port's game, run for a page: what js/cli/play.js is to a terminal.

import { MAX_SEED } from '../../../../js/core/dice.js';
import { decodeText, encode } from '../../../../js/core/text.js';
import { printable } from '../../../../js/core/unicode.js';
import { findEdition } from '../../../../js/rules/edition.js';
import { PLAYER } from '../../../../js/rules/limits.js';
import {
  EDITIONS,
  FOG_IDS,
  MAX_EMPIRES,
  MAX_LINE_BYTES,
  MAX_SYSTEMS,
  MIN_EMPIRES,
  MIN_SYSTEMS,
} from '../../../../js/rules/tables_generated.js';
import { SaveFault } from '../../../../js/save/document.js';
import { AUTOSAVE, SLOTS } from '../../../../js/save/slots.js';
import { writeSave } from '../../../../js/save/writer.js';
import { LANGUAGE_IDS } from '../../../../js/ui/catalogue_generated.js';
import { normaliseCommand, runCommand, skipLine } from '../../../../js/ui/commands.js';
import { compileFile } from '../../../../js/ui/doctrines.js';
import { startGame } from '../../../../js/ui/game.js';
import { resumeGame } from '../../../../js/ui/saving.js';
import { STYLE_HEADING, Screen } from '../../../../js/ui/screen.js';
import { describeRefusal, loadSave } from '../../../../js/ui/slots.js';
import { tidingOf, viewOf } from './view.js';

export { quoted } from '../../../../js/ui/screen.js';

/** @import { CommandId, DifficultyId, FogId } from '../../../../js/rules/tables_generated.js' */
/** @import { World } from '../../../../js/rules/world.js' */
/** @import { Storage } from '../../../../js/save/slots.js' */
/** @import { Game, Host } from '../../../../js/ui/game.js' */
/** @import { Tiding } from './view.js' */

/** @typedef {Screen['fill']} Say */

/**
 * @typedef {object} Setup
 * @property {number} seed
 * @property {number} [systems]
 * @property {number} [empires]
 * @property {FogId} fog
 * @property {string} edition
 * @property {DifficultyId} [difficulty]
 */

/**
 * @typedef {object} Reply
 * @property {string} echo the command, as the console shows it
 * @property {string} text the game's answer
 * @property {boolean} ok
 * @property {CommandId | null} command
 * @property {Tiding[]} published
 * @property {number | null} system the one that `map` or `sys` showed
 * @property {boolean} endsTurn
 * @property {boolean} onlyShows
 * @property {boolean} isAlert whether `wait` would have stopped here
 */

export const SETUP_CHOICES = {
  seed: [0, MAX_SEED],
  systems: [MIN_SYSTEMS, MAX_SYSTEMS],
  empires: [MIN_EMPIRES, MAX_EMPIRES],
  fogs: FOG_IDS,
  languages: LANGUAGE_IDS,
  editions: EDITIONS.map(({ number, skilledRivals, difficulties }) => ({
    id: String(number),
    difficulties: skilledRivals ? difficulties : [],
  })),
};

export const NUMBERED_SLOTS = SLOTS.filter((slot) => slot !== AUTOSAVE && slot !== 'backup');

/**
 * A doctrine as a game keeps it, or null if it has a mistake.
 * @type {(text: string) => string | null}
 */
export function wordsOfDoctrine(text) {
  const compiled = compileFile(new Screen(), '', { status: 'ok', bytes: encode(text) });
  return typeof compiled === 'string' ? null : compiled.source;
}

/** @param {World} world */
function factsOf({ galaxy, edition, difficulty, turn, victory }) {
  return {
    seed: galaxy.seed,
    systems: galaxy.systems.length,
    empires: galaxy.seats.length,
    edition: String(edition.number),
    difficulty: edition.skilledRivals ? difficulty.id : undefined,
    turn: victory?.turn ?? turn,
    isOver: victory !== null,
  };
}

export class Session {
  screen = new Screen({ colour: true });

  /** @type {Say} */
  say = (key, ...values) => this.screen.fill(key, ...values);

  #storage;

  /** @type {Game | null} */
  #game = null;

  /** @type {Map<string, ReturnType<typeof factsOf> | SaveFault>} by the text of a save */
  #inspected = new Map();

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  get #running() {
    if (this.#game === null) {
      throw new Error('no game has been started');
    }
    return this.#game;
  }

  /** @param {Setup} setup */
  start({ seed, fog, edition, ...choices }) {
    /** @type {Host} */
    const host = { screen: this.screen, storage: this.#storage, fog };
    this.#game = startGame(host, seed, { ...choices, edition: findEdition(edition) });
    // It would otherwise override the fog of every save that is loaded later.
    delete host.fog;
  }

  /** Starts from the storage's file `named`. Null, or why that is refused. */
  open() {
    const resumed = resumeGame({ screen: this.screen, storage: this.#storage });
    if (typeof resumed === 'string') {
      return resumed;
    }
    this.#game = resumed;
    return null;
  }

  /** @returns {Setup} the one that starts the running game afresh */
  setup() {
    const { seed, systems, empires, edition, difficulty } = factsOf(this.#running.world);
    return { seed, systems, empires, edition, difficulty, fog: this.screen.fog };
  }

  view() {
    return viewOf(this.#running);
  }

  /**
   * Null for a comment.
   * @param {string} line
   * @returns {Reply | null}
   */
  obey(line) {
    const game = this.#running;
    const bytes = encode(line);
    const isTooLong = bytes.length > MAX_LINE_BYTES;
    const isSkipped = isTooLong || decodeText(bytes) !== line;
    const typed = printable(normaliseCommand(game.world.edition, line) ?? '', MAX_LINE_BYTES);
    const answer = isSkipped
      ? skipLine(game, isTooLong ? 'too_long' : 'not_text')
      : runCommand(game, line);
    if (answer === null) {
      return null;
    }
    const { ok, command } = answer;
    const { published, lookedAt } = game.outcome;
    const row = game.world.edition.commands.find(({ id }) => id === command);
    const endsTurn = ok && row?.endsTurn === true;
    const isAlone = !typed.includes(' ');
    return {
      echo: isSkipped ? '' : `\n${this.screen.paint(STYLE_HEADING, `> ${typed}`)}\n`,
      text: this.screen.take(),
      ok,
      command,
      published: published.map((news) => tidingOf(game, news)),
      system: lookedAt === null ? null : lookedAt + 1,
      endsTurn,
      onlyShows: !row?.acts || (row.shows && isAlone),
      isAlert: endsTurn && game.alerted,
    };
  }

  /**
   * The answer to a command that changes nothing, which the console does not show.
   * @param {string} command
   */
  ask(command) {
    const answer = runCommand(this.#running, command);
    return { ...answer, text: this.screen.take() };
  }

  /** The running game, as the text of a save file. */
  toSave() {
    const { world } = this.#running;
    const planets = world.empires[PLAYER].planets.length;
    const summary = this.say('slot.summary', world.turn, this.say('empire.terran'), planets);
    return writeSave(this.#running, summary);
  }

  /**
   * What a list shows of a save, or why it would be refused.
   * @param {string} save
   */
  inspect(save) {
    let facts = this.#inspected.get(save);
    if (facts === undefined) {
      const loaded = loadSave(encode(save));
      facts = loaded instanceof SaveFault ? loaded : factsOf(loaded.world);
      this.#inspected.set(save, facts);
    }
    return facts instanceof SaveFault ? describeRefusal(this.screen, facts) : facts;
  }
}
