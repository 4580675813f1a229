// Each probe shows one part of the port, so that a new port can be checked a stage at a time.

import { checksum } from '../core/checksum.js';
import { Dice } from '../core/dice.js';
import { printable } from '../core/unicode.js';
import { isComment, parseNumber, splitWords } from '../core/words.js';
import { battleWinner, fight } from '../rules/combat.js';
import { generateGalaxy } from '../rules/galaxy.js';
import { SHIP_IDS } from '../rules/limits.js';
import {
  EMPIRE_IDS,
  MAX_PROBE_BONUS,
  MAX_PROBE_FORTS,
  MAX_SHIPS,
  PERSONALITY_IDS,
} from '../rules/tables_generated.js';
import { SaveFault } from '../save/document.js';
import { Exit, MAX_ECHO, flushScreen, refuseFile } from './console.js';
import { readFile } from './files.js';
import { LineReader } from './lines.js';
import { chosenEdition, seedOrDefault } from './options.js';
import { STDIN, setExitStatus } from './system.js';

/** @import { Galaxy } from '../rules/chart.js' */
/** @import { Battle, Force } from '../rules/facts.js' */
/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { MessageKey } from '../ui/catalogue_generated.js' */
/** @import { Printable, Screen } from '../ui/screen.js' */
/** @import { Options } from './options_generated.js' */

/**
 * Prints the answer to a line, or returns the message that refuses it.
 * @typedef {(screen: Screen, line: string) => MessageKey | null} Answer
 */

const DRAWS_PER_FLUSH = 4096;

/** A side is its units, and then its bonuses for weapons and armour. */
const FORCE_LIMITS = [
  ...SHIP_IDS.map(() => MAX_SHIPS),
  MAX_PROBE_FORTS,
  MAX_PROBE_BONUS,
  MAX_PROBE_BONUS,
];

/** @type {(screen: Screen, options: Options, count: number) => void} */
export function printDraws(screen, options, count) {
  const dice = new Dice(seedOrDefault(options));
  for (let drawn = 1; drawn <= count; drawn++) {
    screen.print(`${dice.draw()}\n`);
    if (drawn % DRAWS_PER_FLUSH === 0) {
      flushScreen(screen);
    }
  }
}

/** @type {(screen: Screen, answer: Answer) => void} */
function answerLines(screen, answer) {
  const reader = new LineReader(STDIN);
  const name = screen.fill('usage.stdin');
  for (let line = reader.readLine(); line !== null; line = reader.readLine()) {
    /** @type {MessageKey | null} */
    const refusal = 'text' in line ? answer(screen, line.text) : `input.${line.skipped}`;
    flushScreen(screen);
    if (refusal !== null) {
      refuseFile(name, `${screen.fill('usage.line', reader.number)}: ${screen.fill(refusal)}`);
    }
  }
  reader.finishReading(screen, name);
}

/** @type {Answer} */
function answerChecksum(screen, line) {
  if (line !== '') {
    screen.print(`${printable(line, MAX_ECHO)} ${checksum(line)}\n`);
  }
  return null;
}

/** @type {(screen: Screen) => void} */
export function printChecksums(screen) {
  answerLines(screen, answerChecksum);
}

/** @type {(screen: Screen, key: string, ...parts: Printable[]) => void} */
function printEntry(screen, key, ...parts) {
  screen.printLine(`${key}=${parts.join(',')}`);
}

/** @type {(screen: Screen, galaxy: Galaxy) => void} */
function printLayout(screen, { systems, planets, seats }) {
  for (const [index, { name, column, row, lanes }] of systems.entries()) {
    printEntry(screen, `system.${index}`, name, column, row);
    printEntry(screen, `lanes.${index}`, ...lanes);
  }
  for (const [index, { kind, system, orbit, richness }] of planets.entries()) {
    printEntry(screen, `planet.${index}`, kind.id, system, orbit, ...richness);
  }
  for (const [index, { identity, personality, home }] of seats.entries()) {
    printEntry(screen, `seat.${index}`, EMPIRE_IDS[identity], PERSONALITY_IDS[personality], home);
  }
}

/** @type {(screen: Screen, options: Options) => void} */
export function printGalaxy(screen, options) {
  const dice = new Dice(seedOrDefault(options));
  const galaxy = generateGalaxy(chosenEdition(options), dice, options);
  printEntry(screen, 'seed', galaxy.seed);
  printEntry(screen, 'systems', galaxy.systems.length);
  printEntry(screen, 'planets', galaxy.planets.length);
  printEntry(screen, 'empires', galaxy.seats.length);
  printLayout(screen, galaxy);
  printEntry(screen, 'rng', dice.state);
}

/** @type {(words: string[]) => Force | null} */
function parseForce(words) {
  if (words.length !== FORCE_LIMITS.length) {
    return null;
  }
  const numbers = words.map((word, place) => parseNumber(word, 0, FORCE_LIMITS[place]));
  if (!numbers.every((number) => number !== null)) {
    return null;
  }
  const [weapons, armor] = numbers.slice(-2);
  return { units: numbers.slice(0, -2), weapons, armor };
}

/** @type {(screen: Screen, battle: Battle) => void} */
function printBattle(screen, battle) {
  for (const [round, [first, second]] of battle.forces.entries()) {
    screen.printLine(`round ${round}: ${first.units.join(',')} vs ${second.units.join(',')}`);
  }
  const winner = battleWinner(battle);
  screen.printLine(`winner: ${winner === null ? 'none' : ['first', 'second'][winner]}`);
}

/** @type {(screen: Screen, edition: Edition, line: string) => MessageKey | null} */
function answerBattle(screen, edition, line) {
  const words = splitWords(line);
  if (isComment(words)) {
    screen.print(`${printable(words.join(' '), MAX_ECHO)}\n`);
  } else if (words.length > 0) {
    const middle = FORCE_LIMITS.length;
    const first = parseForce(words.slice(0, middle));
    const second = parseForce(words.slice(middle + 1));
    if (first === null || words[middle] !== 'vs' || second === null) {
      return 'usage.battle';
    }
    printBattle(screen, fight(edition, first, second));
  }
  return null;
}

/** @type {(screen: Screen, edition: Edition) => void} */
export function printBattles(screen, edition) {
  answerLines(screen, (_, line) => answerBattle(screen, edition, line));
}

/** @type {(screen: Screen, paths: string[]) => Promise<void>} */
export async function verifySaves(screen, paths) {
  // No other probe needs the loader, which brings most of the game with it.
  const { describeFault, describeRead, loadSave } = await import('../ui/slots.js');
  for (const path of paths) {
    const { status, bytes } = readFile(path);
    const loaded = status === 'ok' ? loadSave(bytes) : null;
    const isFaulty = loaded instanceof SaveFault;
    const verdict = isFaulty ? describeFault(screen, loaded) : describeRead(screen, status);
    screen.print(`${printable(path, MAX_ECHO)}: ${verdict}\n`);
    flushScreen(screen);
    if (loaded === null || isFaulty) {
      setExitStatus(Exit.REFUSED);
    }
  }
}
