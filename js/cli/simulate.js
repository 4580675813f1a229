// Whole games between AIs, on one thread whatever `--jobs` allows.

import { scaleGoals } from '../rules/goals.js';
import { createWorld } from '../rules/setup.js';
import { PERSONALITY_IDS } from '../rules/tables_generated.js';
import { playTurn } from '../rules/turn.js';
import { columnTitles, fixedRow } from '../ui/table.js';
import { flushScreen, printToStderr } from './console.js';
import { Log } from './files.js';
import { chosenEdition, seedOrDefault } from './options.js';
import { STDERR, isTerminal } from './system.js';
import { Trace, stateChecksum } from './trace.js';

/** @import { Observer } from '../rules/turn.js' */
/** @import { Victory, World } from '../rules/world.js' */
/** @import { Screen } from '../ui/screen.js' */
/** @import { Options } from './options_generated.js' */

/** @typedef {{ world: World, victory: Victory }} Outcome */

const CSV_HEADER = 'seed,systems,seats,winner,kind,turn,state';
export const SIMULATION_WIDTHS = [20, 10, 10, 8, 12];
const BATCH_SIZE = 1000;

/**
 * Personalities take turns in the seats, so that none is favoured by its place.
 * @type {(game: number, seat: number) => number}
 */
function personalityOf(game, seat) {
  return (game + seat) % PERSONALITY_IDS.length;
}

/** @type {(options: Options, game: number, observer?: Observer) => Outcome} */
function simulateGame(options, game, observer) {
  const { systems, empires, difficulty } = options;
  const world = createWorld((seedOrDefault(options) + game) >>> 0, {
    systems,
    empires,
    difficulty,
    edition: chosenEdition(options),
  });
  for (const empire of world.empires) {
    empire.personality = personalityOf(game, empire.seat);
  }
  while (world.victory === null) {
    playTurn(world, false, observer);
  }
  return { world, victory: world.victory };
}

class Totals {
  games = 0;
  turns = 0;
  systems = 0;
  endings = { conquest: 0, lost: 0, science: 0, economy: 0, points: 0 };
  personalities = PERSONALITY_IDS.map((id) => ({ id, seats: 0, wins: 0, winningTurns: 0 }));

  /** @param {Outcome} outcome */
  addOutcome({ world, victory }) {
    this.games++;
    this.turns += victory.turn;
    this.systems += world.systems.length;
    this.endings[victory.kind]++;
    for (const { personality } of world.empires) {
      this.personalities[personality].seats++;
    }
    const winner = this.personalities[world.empires[victory.winner].personality];
    winner.wins++;
    winner.winningTurns += victory.turn;
  }
}

/** @type {(screen: Screen, outcome: Outcome) => void} */
function writeRow(screen, { world, victory: { winner, kind, turn } }) {
  const seats = world.empires.map(({ personality }) => PERSONALITY_IDS[personality]).join('+');
  const cells = [world.galaxy.seed, world.systems.length, seats, winner, kind, turn];
  screen.print(`${cells.join(',')},${stateChecksum(world)}\n`);
}

/**
 * Totals may outgrow 32 bits.
 * @type {(dividend: number, divisor: number) => number}
 */
function quotient(dividend, divisor) {
  return divisor === 0 ? 0 : Math.floor(dividend / divisor);
}

/** @type {(screen: Screen, options: Options, totals: Totals) => void} */
function showTotals(screen, options, { games, turns, systems, endings, personalities }) {
  const edition = chosenEdition(options);
  const goals = scaleGoals(edition, options);
  screen.printLine(screen.fill('simulation.title', games, seedOrDefault(options)));
  screen.printLine(screen.fill('simulation.limits', edition.turnLimit, goals.economy));
  screen.printLine(fixedRow(columnTitles(screen, 'simulation.columns'), SIMULATION_WIDTHS));
  for (const { id, seats, wins, winningTurns } of personalities) {
    const figures = [seats, wins, `${quotient(100 * wins, seats)}%`, quotient(winningTurns, wins)];
    screen.printLine(fixedRow([screen.fill(`personality.${id}`), ...figures], SIMULATION_WIDTHS));
  }
  const { conquest, science, economy, points } = endings;
  screen.printLine(screen.fill('simulation.endings', conquest, science, economy, points));
  const averages = [quotient(turns, games), quotient(systems, games)];
  screen.printLine(screen.fill('simulation.averages', ...averages));
}

/**
 * Shows the count on a terminal while a batch is played, and wipes it before any output.
 * @type {(done: number, games: number, playBatch: () => void) => void}
 */
function showProgress(done, games, playBatch) {
  if (done === 0 || !isTerminal(STDERR)) {
    playBatch();
    return;
  }
  const count = `${done} / ${games}`;
  printToStderr(`\r${count}`);
  playBatch();
  printToStderr(`\r${' '.repeat(count.length)}\r`);
}

/** @type {(screen: Screen, options: Options, games: number, trace?: Trace) => void} */
function playAll(screen, options, games, trace) {
  const totals = new Totals();
  const isCsv = options.format === 'csv';
  if (isCsv) {
    screen.printLine(CSV_HEADER);
  }
  for (let first = 0; first < games; first += BATCH_SIZE) {
    showProgress(first, games, () => {
      for (let game = first; game < Math.min(first + BATCH_SIZE, games); game++) {
        const outcome = simulateGame(options, game, trace?.observerOf(game));
        totals.addOutcome(outcome);
        if (isCsv) {
          writeRow(screen, outcome);
        }
      }
    });
    flushScreen(screen);
  }
  if (!isCsv) {
    showTotals(screen, options, totals);
    flushScreen(screen);
  }
}

/** @type {(screen: Screen, options: Options, games: number) => void} */
export function simulate(screen, options, games) {
  const log = options.trace === undefined ? undefined : new Log(options.trace);
  if (log === undefined || log.open(screen)) {
    playAll(screen, options, games, log && new Trace(log, options));
    log?.close(screen);
  }
}
