// Two doctrines, A and B, fight with equal fleets. B is the first side of every second fight.
// A web page can import this file: it uses nothing of Node, and nothing else of this room.

import { Dice } from '../core/dice.js';
import { divide, listOf, sum } from '../core/numbers.js';
import { survivors } from '../rules/combat.js';
import { ARENA_UNITS, Overrun, UNIT_COUNT } from '../rules/tables_generated.js';
import { fightWithTactics, forceStrength } from '../rules/tactics.js';
import { compileFile, pathName, showMoves } from '../ui/doctrines.js';
import { showForces } from '../ui/reports.js';
import { printTable } from '../ui/table.js';

/** @import { Doctrine } from '../rules/doctrine.js' */
/** @import { Force } from '../rules/facts.js' */
/** @import { TacticalBattle } from '../rules/tactics.js' */
/** @import { ReadResult } from '../save/slots.js' */
/** @import { Screen } from '../ui/screen.js' */

/**
 * @typedef {object} Match
 * @property {readonly string[]} paths of A and B
 * @property {(path: string) => ReadResult} read
 * @property {number} seed
 * @property {number} [games] one by default
 */

/** @typedef {{ battle: TacticalBattle, winner: number | null }} Fight the winner is a side */

const LETTERS = ['A', 'B'];

/**
 * One kind makes up most of the fleet, so that there is a situation to read.
 * @type {(dice: Dice) => Force}
 */
function drawFleet(dice) {
  const mainKind = dice.below(UNIT_COUNT);
  const units = listOf(UNIT_COUNT, (kind) => dice.below(divide(ARENA_UNITS[kind], 3) + 1));
  units[mainKind] += ARENA_UNITS[mainKind];
  return { units, weapons: 0, armor: 0 };
}

/** @type {(doctrines: Doctrine[], seed: number, game: number) => Fight} */
function stageFight(doctrines, seed, game) {
  const dice = new Dice(seed + game);
  const fleet = drawFleet(dice);
  const sides = game % 2 === 0 ? doctrines : doctrines.toReversed();
  const battle = fightWithTactics(fleet, fleet, sides, dice);
  const lead = forceStrength(survivors(battle, 0)) - forceStrength(survivors(battle, 1));
  return { battle, winner: lead === 0 ? null : Number(lead < 0) };
}

/** @type {(screen: Screen, doctrines: Doctrine[], seed: number) => void} */
function showFight(screen, doctrines, seed) {
  const { battle, winner } = stageFight(doctrines, seed, 0);
  const rounds = battle.forces.map(([own, theirs]) => ({ own: own.units, theirs: theirs.units }));
  showForces(screen, rounds, 'arena.force_columns');
  showMoves(screen, battle.exchanges, LETTERS);
  if (winner === null) {
    screen.say('arena.drawn');
  } else {
    screen.say('arena.won', LETTERS[winner]);
  }
}

/** @type {(screen: Screen, doctrines: Doctrine[], seed: number, games: number) => void} */
function showWins(screen, doctrines, seed, games) {
  const wins = [0, 0];
  const overruns = [0, 0];
  for (let game = 0; game < games; game++) {
    const { battle, winner } = stageFight(doctrines, seed, game);
    if (winner !== null) {
      wins[(winner + game) % 2]++;
    }
    for (const { moves } of battle.exchanges) {
      for (const [side, { overrun }] of moves.entries()) {
        overruns[(side + game) % 2] += Number(overrun !== Overrun.NONE);
      }
    }
  }
  const rows = LETTERS.map((letter, index) => [
    letter,
    wins[index],
    `${Math.floor((100 * wins[index]) / games)}%`,
    overruns[index],
  ]);
  printTable(screen, 'arena.columns', 'lrrr', rows);
  screen.say('arena.draws', games - sum(wins));
}

/**
 * Returns a line for each file that is refused. If there is one, nothing is printed.
 * @type {(screen: Screen, match: Match) => string[]}
 */
export function runArena(screen, { paths, read, seed, games = 1 }) {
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
    showFight(screen, doctrines, seed);
  } else {
    showWins(screen, doctrines, seed, games);
  }
  return [];
}
