// A port in a worker, which starts when it is first needed and can be stopped at any moment.

import { wrap } from 'comlink';
import { material } from './material.js';

/** @import { Invocation, Machine, Sources } from './material.js' */

// A trace writes out the whole world after every phase, and a faulty game may go on to the last turn.
const TRACED_ALLOWANCE = 4;

export class Stopped extends Error {}

/** @type {(port: string) => boolean} */
export function needsServer(port) {
  return port === 'python' && location.protocol === 'file:';
}

/** @type {(port: string) => Worker} */
function startWorker(port) {
  if (port === 'python') {
    return new Worker('lab-python.js', { type: 'module' });
  }
  const script = new Blob([material.jsWorker], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}

export class Runner {
  #port;

  /** @type {{ worker: Worker, machine: Machine } | null} */
  #started = null;

  /** @type {((reason: Error) => void) | null} fails the call that is under way */
  #abandon = null;

  /** @param {string} port */
  constructor(port) {
    this.#port = port;
  }

  get isStarted() {
    return this.#started !== null;
  }

  /** @param {Sources} sources */
  load(sources) {
    return this.#call((machine) => machine.load(sources, material.pythonDriver));
  }

  /**
   * @param {Invocation} invocation
   * @param {number} [length] how many ordinary cases it is worth
   */
  run({ args, stdin, given }, length = 1) {
    const isTraced = args.some((word) => word.startsWith('--trace'));
    const allowance = length * (isTraced ? TRACED_ALLOWANCE : 1);
    return this.#call((machine) => machine.run({ args, stdin, given }, allowance));
  }

  /** An idle worker is kept, since Python takes seconds to start. */
  stop() {
    this.#abandon?.(new Stopped());
  }

  #start() {
    const worker = startWorker(this.#port);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#abandon?.(new Error(event.message || 'its script could not be loaded'));
    });
    return { worker, machine: /** @type {Machine} */ (wrap(worker)) };
  }

  /**
   * @template Result
   * @param {(machine: Machine) => Promise<Result>} action
   * @returns {Promise<Result>}
   */
  async #call(action) {
    const { worker, machine } = (this.#started ??= this.#start());
    try {
      return await new Promise((resolve, reject) => {
        this.#abandon = reject;
        action(machine).then(resolve, reject);
      });
    } catch (error) {
      worker.terminate();
      this.#started = null;
      throw error;
    } finally {
      this.#abandon = null;
    }
  }
}
