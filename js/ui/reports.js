// Looking back: the last battle, and the chart of scores.

import { divide, range } from '../core/numbers.js';
import { PLAYER } from '../rules/limits.js';
import { showMoves } from './doctrines.js';
import { empireName, paintedLetter, systemName } from './names.js';
import { padLeft, slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { Empire, World } from '../rules/world.js' */
/** @import { Report } from '../save/journal.js' */
/** @import { MessageKey } from './catalogue_generated.js' */
/** @import { Screen, View } from './screen.js' */

const CHART_WIDTH = 60;
const CHART_HEIGHT = 12;
const LABEL_WIDTH = 7;
const LABEL_STEP = 3;

/** @type {(screen: Screen, rounds: Report['rounds'], titles: MessageKey) => void} */
export function showForces(screen, rounds, titles) {
  const rows = rounds.map(({ own, theirs }, round) => [
    round === 0 ? screen.fill('report.start') : round,
    slashed(own),
    slashed(theirs),
  ]);
  printTable(screen, titles, 'rll', rows);
  screen.say('report.legend');
}

/** @type {(screen: Screen, world: World, report: Report | null) => void} */
export function showReport(screen, world, report) {
  if (report === null) {
    screen.say('report.none');
    return;
  }
  const { turn, system, enemy, rounds, exchanges } = report;
  const name =
    enemy === null ? screen.fill('report.pirates') : empireName(screen, world.empires[enemy]);
  screen.say('report.title', systemName(screen, world, system), turn, name);
  showForces(screen, rounds, 'report.columns');
  if (exchanges !== null && exchanges.length > 0) {
    showMoves(screen, world.edition, exchanges, [empireName(screen, world.empires[PLAYER]), name]);
  }
}

/** @type {(world: World) => number} */
function topScore({ empires }) {
  return Math.max(1, ...empires.flatMap((empire) => empire.history));
}

/** @type {(screen: Screen, empires: Empire[]) => string} */
function chartMark(screen, empires) {
  if (empires.length === 0) {
    return ' ';
  }
  return empires.length === 1 ? paintedLetter(screen, empires[0]) : '*';
}

/** @type {View} */
export function showHistory(screen, world) {
  const turns = world.empires[PLAYER].history.length;
  if (turns === 0) {
    screen.say('history.none');
    return;
  }
  const width = Math.min(turns, CHART_WIDTH);
  const samples = range(width).map((column) => divide((column + 1) * turns, width) - 1);
  const top = topScore(world);
  screen.printHeading(screen.fill('history.title', 1, turns));
  for (let level = CHART_HEIGHT; level >= 0; level--) {
    const label = level % LABEL_STEP === 0 ? divide(top * level, CHART_HEIGHT) : '';
    const marks = samples.map((sample) =>
      chartMark(
        screen,
        world.empires.filter(
          ({ history }) => divide(history[sample] * CHART_HEIGHT, top) === level,
        ),
      ),
    );
    screen.printLine(`${padLeft(label, LABEL_WIDTH)} |${marks.join('')}`);
  }
  screen.printLine(`${' '.repeat(LABEL_WIDTH)} +${'-'.repeat(width)}`);
}
