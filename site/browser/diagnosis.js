// Says where and why a doctrine's rounds went wrong. The arena's own table only counts them, and
// is silent about a result that is no tactic. The lesson's checker runs this under Node.

import { stageFight } from '../../js/rules/arena.js';
import { firstEdition } from '../../js/rules/edition.js';
import { MAX_STACK, MAX_STEPS, Overrun, TACTIC_IDS } from '../../js/rules/tables_generated.js';
import { compileFile, pathName } from '../../js/ui/doctrines.js';
import { Screen, quoted } from '../../js/ui/screen.js';

/** @import { Match } from '../../js/cli/arena.js' */
/** @import { Doctrine, Instruction } from '../../js/rules/doctrine.js' */
/** @import { Move } from '../../js/rules/facts.js' */

/** @typedef {{ move: Move, rounds: number, results: Set<number> }} Trouble of one cause and place */

const MAX_RESULTS_NAMED = 5;

/** These take nothing from the stack, so if it is empty after one, the program has ended so. */
const TAKE_NOTHING = ['end', 'jump'];

/** These leave nothing behind, so they may just as well have emptied the stack for the end. */
const LEAVE_NOTHING = ['drop', 'store', 'if', 'branch'];

/** @type {(instruction: Instruction) => string} */
function explainEmptyStack({ operation, token }) {
  const word = `\`${quoted(token.text)}\``;
  if (TAKE_NOTHING.includes(operation)) {
    return `the doctrine ends at ${word} with an empty stack. Leave a tactic on it`;
  }
  if (LEAVE_NOTHING.includes(operation)) {
    return `the stack is empty at ${word} or just after it. It takes a number, and a tactic must be left at the end`;
  }
  return `${word} finds too few numbers on the stack. Operands come first: write \`2 3 +\`, not \`2 + 3\``;
}

/** @type {(trouble: Trouble, instruction: Instruction) => string} */
function explain({ move, results }, instruction) {
  if (move.overrun === Overrun.EMPTY_STACK) {
    return explainEmptyStack(instruction);
  }
  if (move.overrun === Overrun.FULL_STACK) {
    return `the stack would hold more than ${MAX_STACK} numbers`;
  }
  if (move.overrun === Overrun.STEPS) {
    return `the doctrine is still running after ${MAX_STEPS} steps. Look for a loop that never ends`;
  }
  const sorted = [...results].sort((first, second) => first - second);
  const named = sorted.slice(0, MAX_RESULTS_NAMED).join(', ');
  const more = sorted.length > MAX_RESULTS_NAMED ? ' and others' : '';
  return `the doctrine ends with ${named}${more}, but the tactics are 0 to ${TACTIC_IDS.length - 1}`;
}

/**
 * The first doctrine's moves in all the fights of a match.
 * @type {(doctrines: Doctrine[], match: Match) => Move[]}
 */
function movesOf(doctrines, { seed, games = 1, edition = firstEdition() }) {
  return Array.from({ length: games }, (_, number) => {
    const { exchanges } = stageFight(edition, doctrines, seed, number).battle;
    return exchanges.map(({ moves }) => moves[number % 2]);
  }).flat();
}

/**
 * A line for each cause and place of the first doctrine's failed rounds, the commonest first.
 * A doctrine that does not compile has no rounds, and the arena itself says why.
 * @type {(match: Match) => string[]}
 */
export function diagnose(match) {
  const { paths, read } = match;
  const compiled = paths.map((path) => compileFile(new Screen(), path, read(path)));
  const doctrines = compiled.filter((result) => typeof result !== 'string');
  if (doctrines.length < paths.length) {
    return [];
  }
  /** @type {Map<string, Trouble>} */
  const troubles = new Map();
  for (const move of movesOf(doctrines, match)) {
    const { tactic, overrun, place, result = tactic } = move;
    if (overrun !== Overrun.NONE || result !== tactic) {
      const key = `${overrun} ${place}`;
      const { rounds, results } = troubles.get(key) ?? { rounds: 0, results: new Set() };
      troubles.set(key, { move, rounds: rounds + 1, results: results.add(result) });
    }
  }
  return [...troubles.values()]
    .sort((first, second) => second.rounds - first.rounds)
    .map((trouble) => {
      // A doctrine of labels alone has no instruction.
      const instruction = doctrines[0].code.at(trouble.move.place ?? 0);
      const { line, column } = instruction?.token ?? { line: 1, column: 1 };
      const cause = instruction ? explain(trouble, instruction) : 'the doctrine leaves no tactic';
      const outcome = `Rounds that played ${TACTIC_IDS[0]} for this reason: ${trouble.rounds}.`;
      return `${pathName(paths[0])}:${line}:${column}: ${cause}. ${outcome}`;
    });
}
