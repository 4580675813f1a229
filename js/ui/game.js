import { createWorld } from '../rules/setup.js';
import { playTurn } from '../rules/turn.js';
import { Journal } from '../save/journal.js';
import { subscribeAlerts } from './alerts.js';
import { subscribeNews } from './news.js';
import { mentionUnfinishedGame } from './slots.js';
import { showStatus, showWelcome } from './status.js';

/** @import { Sizes } from '../rules/chart.js' */
/** @import { Edition, FogId } from '../rules/tables_generated.js' */
/** @import { Observer } from '../rules/turn.js' */
/** @import { World } from '../rules/world.js' */
/** @import { SavedGame } from '../save/reader.js' */
/** @import { Storage } from '../save/slots.js' */
/** @import { Screen } from './screen.js' */

/**
 * What surrounds a game. The command line supplies one, and so can a web page.
 * @typedef {object} Host
 * @property {Screen} screen
 * @property {Storage} storage
 * @property {FogId} [fog] overrides that of every save
 * @property {Observer} [observer] told after each phase of a turn
 * @property {(world: World) => void} [onEnter] told of each new or loaded world, which has a bus
 *   of its own to subscribe to
 */

/** @typedef {(game: Game, words: string[]) => void} Handler gets the words after the command */

/** A person's game: the world, and what surrounds it while the program runs. */
export class Game {
  #host;

  /** Whether something happened that should stop `wait`. */
  alerted = false;

  /** Slot 0 holds this game, so writing over it loses no other. */
  ownsAutosave = false;

  /** @type {Uint8Array} the save that the world was loaded from; empty in a new game */
  origin = new Uint8Array();

  /** The player has quit. */
  finished = false;

  /**
   * @param {Host} host
   * @param {World} world
   * @param {Journal} [journal]
   */
  constructor(host, world, journal = new Journal()) {
    this.#host = host;
    this.screen = host.screen;
    this.storage = host.storage;
    this.world = world;
    this.journal = journal;
    this.enterWorld({ world, journal });
  }

  /** @param {SavedGame} entered */
  enterWorld({ world, journal }) {
    const { fog, onEnter } = this.#host;
    this.world = world;
    this.journal = journal;
    journal.fog = fog ?? journal.fog;
    this.screen.fog = journal.fog;
    this.screen.edition = world.edition;
    subscribeAlerts(world, () => {
      this.alerted = true;
    });
    subscribeNews(this.screen, world, journal);
    onEnter?.(world);
  }

  /** @param {boolean} autopilot */
  playTurn(autopilot) {
    playTurn(this.world, autopilot, this.#host.observer);
  }
}

/** @type {(host: Host, seed: number, setup?: Sizes & { edition?: Edition }) => Game} */
export function startGame(host, seed, setup = {}) {
  const game = new Game(host, createWorld(seed, { ...setup, hasHuman: true }));
  showWelcome(game.screen, game.world);
  mentionUnfinishedGame(game.screen, game.storage);
  showStatus(game.screen, game.world);
  return game;
}
