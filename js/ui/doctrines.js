// Doctrines as the player sees them: reading one, the tactics, and the moves of a battle.

import { looksLikeUtf16, printable } from '../core/unicode.js';
import { DoctrineMistake, compileDoctrine } from '../rules/compiler.js';
import { STUNNED } from '../rules/facts.js';
import { MAX_LINE_BYTES, OVERRUN_IDS, Overrun, TACTIC_IDS } from '../rules/tables_generated.js';
import { isFoiled } from '../rules/tactics.js';
import { normaliseSave } from '../save/document.js';
import { Rejection } from './outcome.js';
import { listed, quoted, slashed } from './screen.js';
import { describeRead } from './slots.js';
import { printTable } from './table.js';

/** @import { Doctrine } from '../rules/doctrine.js' */
/** @import { Exchange, Move } from '../rules/facts.js' */
/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { ReadResult } from '../save/slots.js' */
/** @import { Handler } from './game.js' */
/** @import { Screen, View } from './screen.js' */

/** @type {(path: string) => string} */
export function pathName(path) {
  return printable(path, MAX_LINE_BYTES);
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
  try {
    return compileDoctrine(lines.join('\n'));
  } catch (error) {
    if (error instanceof DoctrineMistake) {
      return name + describeMistake(screen, error);
    }
    throw error;
  }
}

/** @type {(screen: Screen, edition: Edition) => void} */
function showTactics(screen, { tactics, damageTypes, plainRoll, foiledPercent }) {
  const rows = tactics.map(({ roll: { count, faces, bonus }, ...tactic }, index) => [
    index,
    tactic.id,
    `${count}d${faces}${bonus === 0 ? '' : `+${bonus}`}`,
    slashed(damageTypes[tactic.damageType].percents),
    tactic.speed,
    TACTIC_IDS[tactic.foils],
    screen.fill(`special.${tactic.special}`, tactic.chance),
  ]);
  printTable(screen, 'doctrine.columns', 'rlllrll', rows);
  screen.say('doctrine.legend', plainRoll, foiledPercent);
}

/** @type {View} */
function showDoctrine(screen, { edition, doctrine }) {
  showTactics(screen, edition);
  if (doctrine === null) {
    screen.say('doctrine.none');
  } else {
    screen.printProse(screen.fill('doctrine.current', doctrine.source), 2);
  }
}

/** @type {Handler} */
export function commandDoctrine({ screen, storage, world }, args) {
  if (args.onlyShow) {
    showDoctrine(screen, world);
    return;
  }
  const path = args.takeWord();
  if (path === 'off') {
    world.doctrine = null;
    screen.say('doctrine.none');
    return;
  }
  const compiled = compileFile(screen, path, storage.read('named', path));
  if (typeof compiled === 'string') {
    screen.printLine(compiled);
    throw new Rejection('bad_doctrine', ['doctrine.unchanged']);
  }
  world.doctrine = compiled;
  screen.say('doctrine.set');
}

/** @type {(screen: Screen, edition: Edition, moves: Move[], side: number) => string} */
function describeOutcome(screen, edition, moves, side) {
  const { tactic, roll, special } = moves[side];
  if (roll === 0) {
    return screen.fill(tactic === STUNNED ? 'moves.stunned' : 'moves.too_late');
  }
  const notes = isFoiled(edition, moves, side) ? [screen.fill('moves.foiled')] : [];
  if (special) {
    const stuns = edition.tactics[tactic].special === 'stun';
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

/** @type {(screen: Screen, edition: Edition, exchanges: Exchange[], sideNames: string[]) => void} */
export function showMoves(screen, edition, exchanges, sideNames) {
  const rows = exchanges.flatMap(({ opener, moves }, index) =>
    [opener, 1 - opener].map((side) => [
      side === opener ? index + 1 : '',
      sideNames[side],
      moves[side].tactic === STUNNED ? '-' : TACTIC_IDS[moves[side].tactic],
      moves[side].roll || '-',
      describeOutcome(screen, edition, moves, side),
    ]),
  );
  printTable(screen, 'moves.columns', 'rllrl', rows);
  showOverruns(screen, exchanges, sideNames);
}
