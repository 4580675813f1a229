// The port's modules, loaded from text. A browser's own loader can only take them from addresses.

import { transform } from 'sucrase';
import { GUARD, guardLoops } from './loop-guard.js';

/** @import { Place, Sources } from './material.js' */

const PLACE_IN_STACK = /\blab:\/(js\/[\w/.-]+):(\d+)/g;
const STACK_OVERFLOW = /Maximum call stack|too much recursion/;

/** A mistake that is found before the module runs, so that no stack shows its place. */
export class SourceError extends Error {
  /**
   * @param {string} message
   * @param {Place} place
   */
  constructor(message, place) {
    super(message);
    this.name = 'SyntaxError';
    this.place = place;
  }
}

/** @type {(error: unknown) => Place[]} */
export function placesOf(error) {
  if (error instanceof SourceError) {
    return [error.place];
  }
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = [...stack.matchAll(PLACE_IN_STACK)];
  const texts = frames.map(([text]) => text);
  // A stack runs out wherever it happens to, so an overflow is blamed on the first call that repeats.
  const first = STACK_OVERFLOW.test(String(error))
    ? texts.findIndex((text, depth) => texts.includes(text, depth + 1))
    : 0;
  return frames.slice(Math.max(0, first)).map(([, path, line]) => ({ path, line: +line }));
}

/** @type {(path: string, source: string) => Function} */
function compile(path, source) {
  try {
    const { code } = transform(guardLoops(source), {
      transforms: ['imports'],
      disableESTransforms: true,
      keepUnusedImports: true,
    });
    // The port declares a `require` of its own, which would hide the one that imports need.
    const imports = code.replace(/(?<!\.)\brequire\((?=['"](?:\.|node:module))/g, '$$import(');
    const parameters = `exports, $import, process, console, ${GUARD}`;
    return globalThis.eval(`(function (${parameters}) {${imports}\n})\n//# sourceURL=lab:/${path}`);
  } catch (error) {
    const { message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
    throw new SourceError(message.replace(/ \(\d+:\d+\)$/, ''), { path, line: loc?.line ?? 1 });
  }
}

export class Modules {
  /** @type {Sources} */
  sources = {};

  /** @type {Map<string, { source: string, body: Function }>} */
  #compiled = new Map();

  /** @param {string} path */
  #bodyOf(path) {
    const source = this.sources[path];
    let entry = this.#compiled.get(path);
    if (entry?.source !== source) {
      entry = { source, body: compile(path, source) };
      this.#compiled.set(path, entry);
    }
    return entry.body;
  }

  /**
   * Runs a module and all that it imports afresh, as a new process would.
   * @param {string} entry
   * @param {{ builtIn: Record<string, object>, process: object, console: object, guard: object }} host
   * @returns {Record<string, Function>}
   */
  start(entry, host) {
    const loaded = new Map(Object.entries(host.builtIn));
    /** @type {(importer: string, specifier: string) => any} */
    const load = (importer, specifier) => {
      const isRelative = specifier.startsWith('.');
      const path = isRelative
        ? new URL(specifier, `file:///${importer}`).pathname.slice(1)
        : specifier;
      if (!loaded.has(path)) {
        if (!Object.hasOwn(this.sources, path)) {
          throw new Error(`the lab has no module ${specifier}`);
        }
        const exports = {};
        loaded.set(path, exports);
        const importing = (/** @type {string} */ name) => load(path, name);
        this.#bodyOf(path)(exports, importing, host.process, host.console, host.guard);
      }
      return loaded.get(path);
    };
    return load('', entry);
  }
}
