import { createWorld } from '../rules/setup.js';
import { playTurn } from '../rules/turn.js';
import { Journal } from '../save/journal.js';
import { subscribeAlerts } from './alerts.js';
import { subscribeNews } from './news.js';
import { Outcome } from './outcome.js';
import { mentionUnfinishedGame } from './slots.js';
import { showStatus, showWelcome } from './status.js';

/** @import { Setup } from '../rules/setup.js' */
/** @import { FogId } from '../rules/tables_generated.js' */
/** @import { Observer } from '../rules/turn.js' */
/** @import { Refusal, World } from '../rules/world.js' */
/** @import { SavedGame } from '../save/reader.js' */
/** @import { Storage } from '../save/slots.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Screen } from './screen.js' */

/**
 * What surrounds a game. The command line supplies one, and so can a web page.
 * @typedef {object} Host
 * @property {Screen} screen
 * @property {Storage} storage
 * @property {FogId} [fog] overrides that of every save
 * @property {Observer} [observer] told after each phase of a turn
 * @property {(world: World) => void} [onEnter] told of each world that is new, loaded or restored
 *   by `undo`, which has a bus of its own to subscribe to
 */

/** @typedef {(game: Game, args: Arguments) => void} Handler */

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
  /** @type {{ line: string, before: string }[]} this turn's, each with the save that undoes it */
  pastOrders = [];
  /** A rival's answer has made the orders before those final. */
  wasAnswered = false;
  /** How the latest command fared. */
  outcome = new Outcome();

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
    subscribeNews(this.screen, world, journal, (line) => this.outcome.published.push(line));
    onEnter?.(world);
  }

  /** So that none can be undone. */
  forgetOrders() {
    this.pastOrders = [];
    this.wasAnswered = false;
  }

  /**
   * Whether the rules carried an order out. If they did not, it notes and says why.
   * @param {Refusal} refusal
   */
  accepted(refusal) {
    if (refusal === null) {
      this.outcome.carriedOut = true;
    } else {
      this.outcome.refusal ??= refusal;
      this.screen.say(`refusal.${refusal}`);
    }
    return refusal === null;
  }

  /** @param {boolean} autopilot */
  playTurn(autopilot) {
    playTurn(this.world, autopilot, this.#host.observer);
  }
}

/** @type {(host: Host, seed: number, setup?: Omit<Setup, 'hasHuman'>) => Game} */
export function startGame(host, seed, setup = {}) {
  const game = new Game(host, createWorld(seed, { ...setup, hasHuman: true }));
  showWelcome(game.screen, game.world);
  mentionUnfinishedGame(game.screen, game.storage);
  showStatus(game.screen, game.world);
  return game;
}
