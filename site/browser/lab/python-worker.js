// The worker that runs the Python port. It fetches Pyodide from the site's own files.

import { expose } from 'comlink';

/** @import { Machine } from './material.js' */

const SIGINT = 2;
const POLLS_FOR_A_SIGNAL = 25_000;
// Several times what any case takes that writes no trace.
const SIGNALS_FOR_A_CASE = 40;

/** @type {{ load: (sources: string) => void, run: (request: string, signals: number) => string }} */
let driver;

// Python polls this after every few steps. Another thread could only write to it on a server that
// sends special headers, so it counts the polls itself.
let polls = 0;
const signals = {
  get 0() {
    return ++polls % POLLS_FOR_A_SIGNAL === 0 ? SIGINT : 0;
  },
  set 0(_) {},
};

/** @type {(source: string) => Promise<typeof driver>} */
async function startPython(source) {
  const address = new URL('pyodide/pyodide.mjs', location.href).href;
  /** @type {typeof import('pyodide')} */
  const { loadPyodide } = await import(address);
  const python = await loadPyodide();
  python.runPython(source);
  python.globals.get('prepare')();
  python.setInterruptBuffer(/** @type {any} */ (signals));
  return { load: python.globals.get('load'), run: python.globals.get('run') };
}

/** @type {Machine} */
const machine = {
  async load(sources, driverSource) {
    driver ??= await startPython(driverSource);
    driver.load(JSON.stringify(sources));
  },

  async run(invocation, allowance) {
    return JSON.parse(driver.run(JSON.stringify(invocation), SIGNALS_FOR_A_CASE * allowance));
  },
};

expose(machine);
