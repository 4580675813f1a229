// Doctrines as the player sees them: reading one, the tactics, and the moves of a battle.

import { looksLikeUtf16, printable } from '../core/unicode.js';
import { DoctrineMistake, compileDoctrine } from '../rules/compiler.js';
import { NONE } from '../rules/limits.js';
import {
  DAMAGE_TYPE_TABLE,
  FOILED_PERCENT,
  OVERRUN_IDS,
  Overrun,
  PLAIN_ROLL,
  SPECIAL_IDS,
  Special,
  TACTIC_IDS,
  TACTIC_TABLE,
} from '../rules/tables_generated.js';
import { isFoiled } from '../rules/tactics.js';
import { normaliseSave } from '../save/document.js';
import { describeRead } from './saving.js';
import { listed, quoted, slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { Doctrine } from '../rules/doctrine.js' */
/** @import { Exchange, Move } from '../rules/facts.js' */
/** @import { ReadResult } from '../save/slots.js' */
/** @import { Handler, View } from './commands.js' */
/** @import { Screen } from './screen.js' */

const MAX_SHOWN_PATH = 4096;

/** @type {(path: string) => string} */
export function pathName(path) {
  return printable(path, MAX_SHOWN_PATH);
}

/** @type {(screen: Screen, mistake: DoctrineMistake) => string} */
function describeMistake(screen, { id, token: { text, line, column } }) {
  return `:${line}:${column}: ${screen.fill(`mistake.${id}`, quoted(text))}`;
}

/**
 * The doctrine in a file, or else the line that refuses it.
 * @type {(screen: Screen, path: string, file: ReadResult) => Doctrine | string}
 */
export function compileFile(screen, path, { status, bytes }) {
  const name = pathName(path);
  if (status !== 'ok') {
    return `${name}: ${describeRead(screen, status)}`;
  }
  if (looksLikeUtf16(bytes)) {
    return `${name}: ${screen.fill('fault.utf16')}`;
  }
  const lines = normaliseSave(bytes);
  if (lines.includes(null)) {
    return `${name}: ${screen.fill('fault.encoding', lines.indexOf(null) + 1)}`;
  }
  const compiled = compileDoctrine(lines.join('\n'));
  return compiled instanceof DoctrineMistake ? name + describeMistake(screen, compiled) : compiled;
}

/** @type {(screen: Screen) => void} */
function showTactics(screen) {
  const rows = TACTIC_TABLE.map(({ roll: [count, faces, bonus], ...tactic }, index) => [
    index,
    tactic.id,
    `${count}d${faces}${bonus === 0 ? '' : `+${bonus}`}`,
    slashed(DAMAGE_TYPE_TABLE[tactic.damageType].percents),
    tactic.speed,
    TACTIC_IDS[tactic.foils],
    screen.fill(`special.${SPECIAL_IDS[tactic.special]}`, tactic.chance),
  ]);
  printTable(screen, 'doctrine.columns', 'rlllrll', rows);
  screen.say('doctrine.legend', PLAIN_ROLL, FOILED_PERCENT);
}

/** @type {View} */
export function showDoctrine(screen, { doctrine }) {
  showTactics(screen);
  if (doctrine === null) {
    screen.say('doctrine.none');
  } else {
    screen.printProse(screen.fill('doctrine.current', doctrine.source), 2);
  }
}

/** @type {Handler} */
export function commandDoctrine({ screen, storage, world }, [path]) {
  if (path === 'off') {
    world.doctrine = null;
    screen.say('doctrine.none');
    return;
  }
  const compiled = compileFile(screen, path, storage.read('named', path));
  if (typeof compiled === 'string') {
    screen.printLine(compiled);
    screen.say('doctrine.unchanged');
  } else {
    world.doctrine = compiled;
    screen.say('doctrine.set');
  }
}

/** @type {(screen: Screen, moves: Move[], side: number) => string} */
function describeOutcome(screen, moves, side) {
  const { tactic, roll, special } = moves[side];
  if (roll === 0) {
    return screen.fill(tactic === NONE ? 'moves.stunned' : 'moves.too_late');
  }
  const notes = isFoiled(moves, side) ? [screen.fill('moves.foiled')] : [];
  if (special) {
    const stuns = TACTIC_TABLE[tactic].special === Special.STUN;
    notes.push(screen.fill(stuns ? 'moves.stuns' : 'moves.knocks_out'));
  }
  return listed(notes);
}

/** @type {(screen: Screen, exchanges: Exchange[], sideNames: readonly string[]) => void} */
function showOverruns(screen, exchanges, sideNames) {
  for (const [index, { moves }] of exchanges.entries()) {
    for (const [side, { overrun }] of moves.entries()) {
      if (overrun !== Overrun.NONE) {
        const reason = screen.fill(`overrun.${OVERRUN_IDS[overrun]}`);
        screen.say('moves.overrun', index + 1, sideNames[side], reason, TACTIC_IDS[0]);
      }
    }
  }
}

/** @type {(screen: Screen, exchanges: Exchange[], sideNames: readonly string[]) => void} */
export function showMoves(screen, exchanges, sideNames) {
  const rows = exchanges.flatMap(({ opener, moves }, index) =>
    [opener, 1 - opener].map((side) => [
      side === opener ? index + 1 : '',
      sideNames[side],
      moves[side].tactic === NONE ? '-' : TACTIC_IDS[moves[side].tactic],
      moves[side].roll || '-',
      describeOutcome(screen, moves, side),
    ]),
  );
  printTable(screen, 'moves.columns', 'rllrl', rows);
  showOverruns(screen, exchanges, sideNames);
}
