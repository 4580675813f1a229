// Finding an endless loop, and its line. Steps are counted and not timed, so that a slow machine
// gives the same verdict.

import { parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';

/** @import { Node } from 'acorn' */

/** The name by which guarded code knows its `LoopGuard`. */
export const GUARD = '$guard';

export class EndlessLoop extends Error {}

export class LoopGuard {
  steps = 0;
  #limit;

  /** @param {number} limit the steps that one loop may take, with those of the loops inside it */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * The loops inside an endless one are always young, and those around it never get a turn.
   * @param {number} began the steps taken before this loop started
   */
  step(began) {
    if (++this.steps - began > this.#limit) {
      throw new EndlessLoop();
    }
  }
}

/**
 * The module with a step in each loop. Every line keeps its number. A syntax error has a `loc`.
 * @type {(source: string) => string}
 */
export function guardLoops(source) {
  const code = new MagicString(source);

  /** @type {(loop: Node & { body: Node }, state: unknown, around: Node[]) => void} */
  function guard(loop, _, around) {
    // A label must stay next to its loop.
    const labelled = around.slice(0, -1).findLastIndex(({ type }) => type !== 'LabeledStatement');
    code.prependRight(loop.body.start, `{${GUARD}.step($began);`);
    code.appendLeft(loop.body.end, '}');
    code.prependRight(around[labelled + 1].start, `{const $began=${GUARD}.steps;`);
    code.appendLeft(loop.end, '}');
  }

  ancestor(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), {
    DoWhileStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
    ForStatement: guard,
    WhileStatement: guard,
    MetaProperty({ meta, start, end }) {
      if (meta.name === 'import') {
        code.update(start, end, '({})');
      }
    },
  });
  return code.toString();
}
