import { FOG_IDS } from '../rules/tables_generated.js';
import { playTurn } from '../rules/turn.js';
import { isOver } from '../rules/victory.js';
import { createWorld } from '../rules/world.js';
import { subscribeAlerts, subscribeNews } from './news.js';
import { autosave, mentionUnfinishedGame } from './saving.js';
import { showStatus, showWelcome } from './status.js';

/** @import { Sizes } from '../rules/galaxy.js' */
/** @import { FogId } from '../rules/tables_generated.js' */
/** @import { Observer } from '../rules/turn.js' */
/** @import { World } from '../rules/world.js' */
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
   */
  constructor(host, world) {
    this.#host = host;
    this.screen = host.screen;
    this.storage = host.storage;
    this.world = world;
    this.enterWorld(world);
  }

  /** @param {World} world */
  enterWorld(world) {
    const { fog, onEnter } = this.#host;
    this.world = world;
    if (fog !== undefined) {
      world.journal.fog = FOG_IDS.indexOf(fog);
    }
    subscribeAlerts(this);
    subscribeNews(this.screen, world);
    onEnter?.(world);
  }

  /**
   * @param {number} turns
   * @param {boolean} autopilot
   */
  advanceTurns(turns, autopilot) {
    this.alerted = false;
    for (let played = 0; played < turns && !isOver(this.world); played++) {
      if (this.alerted && !autopilot) {
        this.screen.say('input.interrupted');
        break;
      }
      playTurn(this.world, autopilot, this.#host.observer);
    }
    autosave(this);
    showStatus(this.screen, this.world);
  }
}

/** @type {(host: Host, seed: number, sizes?: Sizes) => Game} */
export function startGame(host, seed, sizes = {}) {
  const game = new Game(host, createWorld(seed, sizes, true));
  showWelcome(game.screen, game.world);
  mentionUnfinishedGame(game);
  showStatus(game.screen, game.world);
  return game;
}
