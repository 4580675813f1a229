// A line after every phase and command, to find the first step at which two ports part.

import { checksum } from '../core/checksum.js';
import { writeState } from '../save/writer.js';

/** @import { Observer } from '../rules/turn.js' */
/** @import { World } from '../rules/world.js' */
/** @import { Log } from './files.js' */
/** @import { Options } from './options_generated.js' */

/** @type {(world: World) => number} */
export function stateChecksum(world) {
  return checksum(writeState(world));
}

export class Trace {
  #log;
  #withState;

  /**
   * @param {Log} log
   * @param {Options} options
   */
  constructor(log, options) {
    this.#log = log;
    this.#withState = options['trace-state'] ?? false;
  }

  /**
   * @param {number} game
   * @param {World} world
   * @param {number} turn
   * @param {string} step
   */
  #traceStep(game, world, turn, step) {
    const state = writeState(world);
    const line = `${game} ${turn} ${step} ${world.dice.state} ${checksum(state)}\n`;
    this.#log.append(this.#withState ? line + state : line);
  }

  /** @param {World} world */
  traceCommand(world) {
    this.#traceStep(0, world, world.turn, 'command');
  }

  /**
   * @param {number} game its place in a simulation
   * @returns {Observer}
   */
  observerOf(game) {
    return (world, turn, phase) => this.#traceStep(game, world, turn, phase);
  }
}
