// The worker that runs the JavaScript port.

import { expose } from 'comlink';
import { EndlessLoop, LoopGuard } from './loop-guard.js';
import { Modules, placesOf } from './modules.js';
import { Exit, Process } from './process.js';

/** @import { Crash, Machine } from './material.js' */

// Several times what any case takes that writes no trace.
const STEPS_FOR_A_CASE = 2_500_000;

const modules = new Modules();

/** @type {(error: unknown) => Crash} */
function crashOf(error) {
  const isEndless = error instanceof EndlessLoop;
  return { isEndless, message: isEndless ? '' : String(error), places: placesOf(error) };
}

/** @type {Machine} */
const machine = {
  async load(sources) {
    modules.sources = sources;
  },

  async run(invocation, allowance) {
    const process = new Process(invocation);
    /** @type {Record<string, object>} */
    const builtIn = {
      'node:fs': process.fs,
      'node:module': { createRequire: () => (/** @type {string} */ name) => builtIn[name] },
    };
    const guard = new LoopGuard(STEPS_FOR_A_CASE * allowance);
    const host = { builtIn, process, console: process.console, guard };
    try {
      await modules.start('js/cli/program.js', host).runProgram(invocation.args);
    } catch (error) {
      if (!(error instanceof Exit)) {
        return { ...process.end(), crash: crashOf(error) };
      }
    }
    return process.end();
  },
};

expose(machine);
