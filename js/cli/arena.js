// The mode --arena: reads two doctrines, A and B, and shows how they fare.
// A web page can import this file: it uses nothing of Node, and nothing else of this layer.

import { sum } from '../core/numbers.js';
import { holdContest, stageFight } from '../rules/arena.js';
import { firstEdition } from '../rules/edition.js';
import { compileFile, pathName, showMoves } from '../ui/doctrines.js';
import { showForces } from '../ui/reports.js';
import { printTable } from '../ui/table.js';

/** @import { Doctrine } from '../rules/doctrine.js' */
/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { ReadResult } from '../save/slots.js' */
/** @import { Screen } from '../ui/screen.js' */

/**
 * @typedef {object} Match
 * @property {readonly string[]} paths of A and B
 * @property {(path: string) => ReadResult} read
 * @property {number} seed
 * @property {number} [games] one by default
 * @property {Edition} [edition] the first by default
 */

const LETTERS = ['A', 'B'];

/** @type {(screen: Screen, edition: Edition, doctrines: Doctrine[], seed: number) => void} */
function showFight(screen, edition, doctrines, seed) {
  const { battle, winner } = stageFight(edition, doctrines, seed, 0);
  const rounds = battle.forces.map(([own, theirs]) => ({ own: own.units, theirs: theirs.units }));
  showForces(screen, rounds, 'arena.force_columns');
  showMoves(screen, edition, battle.exchanges, LETTERS);
  if (winner === null) {
    screen.say('arena.drawn');
  } else {
    screen.say('arena.won', LETTERS[winner]);
  }
}

/** @type {(screen: Screen, edition: Edition, doctrines: Doctrine[], seed: number, games: number) => void} */
function showWins(screen, edition, doctrines, seed, games) {
  const results = holdContest(edition, doctrines, seed, games);
  const rows = results.map(({ wins, overruns }, index) => [
    LETTERS[index],
    wins,
    `${Math.floor((100 * wins) / games)}%`,
    overruns,
  ]);
  printTable(screen, 'arena.columns', 'lrrr', rows);
  screen.say('arena.draws', games - sum(results.map(({ wins }) => wins)));
}

/**
 * Returns a line for each file that is refused. If there is one, nothing is printed.
 * @type {(screen: Screen, match: Match) => string[]}
 */
export function runArena(screen, { paths, read, seed, games = 1, edition = firstEdition() }) {
  const compiled = paths.map((path) => compileFile(screen, path, read(path)));
  const doctrines = compiled.filter((result) => typeof result !== 'string');
  if (doctrines.length < paths.length) {
    return compiled.filter((result) => typeof result === 'string');
  }
  screen.printLine(screen.fill('arena.title', games, seed));
  for (const [index, letter] of LETTERS.entries()) {
    screen.printLine(`${letter}: ${pathName(paths[index])}`);
  }
  if (games === 1) {
    showFight(screen, edition, doctrines, seed);
  } else {
    showWins(screen, edition, doctrines, seed, games);
  }
  return [];
}
