// One run of the program in which a game is played:
// where its commands come from, and where they are written down.

import { MAX_SEED } from '../core/dice.js';
import { printable } from '../core/unicode.js';
import { newestEdition } from '../rules/edition.js';
import { MemoryStorage } from '../save/memory.js';
import { normaliseCommand, runCommand, skipLine } from '../ui/commands.js';
import { startGame } from '../ui/game.js';
import { answerStart } from '../ui/protocol.js';
import { resumeGame } from '../ui/saving.js';
import { MAX_ECHO, flushScreen, refuseFile } from './console.js';
import { Log } from './files.js';
import { Keeper } from './keeper.js';
import { chosenEdition, savesDirectory } from './options.js';
import { Recorder } from './recording.js';
import { Replay } from './replay.js';
import { DiskStorage } from './stores.js';
import { Keyboard, isInteractive, wantsColour } from './terminal.js';
import { Trace } from './trace.js';

/** @import { Storage } from '../save/slots.js' */
/** @import { Game, Host } from '../ui/game.js' */
/** @import { Answer } from '../ui/protocol.js' */
/** @import { Screen } from '../ui/screen.js' */
/** @import { Line } from './lines.js' */
/** @import { Options } from './options_generated.js' */

/**
 * @typedef {object} Run
 * @property {Game} game
 * @property {Keyboard | Replay} input
 * @property {boolean} echoes
 * @property {boolean} json
 * @property {Log[]} logs
 * @property {Trace} [trace]
 * @property {Recorder} [recorder]
 */

function chooseSeed() {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** @type {(options: Options, origin: () => Uint8Array) => Storage} */
function chooseStorage(options, origin) {
  const disk = new DiskStorage(savesDirectory(options), options.load);
  if (!options['memory-saves']) {
    return new Keeper(disk, savesDirectory(options), origin);
  }
  const memory = new MemoryStorage(disk);
  if (options.saves !== undefined) {
    memory.copySlots(disk);
  }
  return new Keeper(memory, null, origin);
}

/** @type {(host: Host, options: Options) => Game | null} */
function begin(host, options) {
  if (options.seed !== undefined) {
    return startGame(host, options.seed, { ...options, edition: chosenEdition(options) });
  }
  const resumed = resumeGame(host);
  if (typeof resumed === 'string') {
    refuseFile(options.load ?? options.replay ?? '', resumed);
    return null;
  }
  return resumed;
}

/** @type {(run: Run) => Line | null} */
function nextLine({ game, input, logs }) {
  logs.forEach((log) => log.flush());
  flushScreen(game.screen);
  return game.finished ? null : input.readLine();
}

/**
 * Under --json the answer takes the place of all the prose.
 * @type {(run: Run, answer: Answer | null) => void}
 */
function deliver({ game: { screen }, json }, answer) {
  if (json) {
    screen.take();
    screen.printLine(JSON.stringify(answer));
  }
}

/** @type {(run: Run, line: Line) => void} */
function obey(run, line) {
  const { game, echoes, trace, recorder } = run;
  if ('skipped' in line) {
    recorder?.recordSkip(line.skipped);
    deliver(run, skipLine(game, line.skipped));
    return;
  }
  const command = normaliseCommand(game.world.edition, line.text);
  if (command === null) {
    return;
  }
  if (echoes) {
    game.screen.print(`\n> ${printable(command, MAX_ECHO)}\n`);
  }
  recorder?.recordCommand(command);
  deliver(run, runCommand(game, command));
  trace?.traceCommand(game.world);
}

/** @type {(run: Run) => void} */
function obeyAll(run) {
  if (run.json) {
    deliver(run, answerStart(run.game));
  }
  for (let line = nextLine(run); line !== null; line = nextLine(run)) {
    obey(run, line);
  }
  flushScreen(run.game.screen);
  run.input.finishReading(run.game.screen);
}

/**
 * All are checked first, so that one is not emptied for a game that another then stops.
 * @type {(screen: Screen, logs: Log[]) => boolean}
 */
function openOutputs(screen, logs) {
  return logs.every((log) => log.check(screen)) && logs.every((log) => log.open(screen));
}

/** @type {(screen: Screen, options: Options, replay: Replay | undefined) => void} */
function runGame(screen, options, replay) {
  const [traceLog, recordLog] = [options.trace, options.record].map((path) =>
    path === undefined ? undefined : new Log(path),
  );
  const logs = [traceLog, recordLog].filter((log) => log !== undefined);
  const files = replay?.storage ?? chooseStorage(options, () => game?.origin ?? new Uint8Array());
  const trace = traceLog && new Trace(traceLog, options);
  const recorder = recordLog && new Recorder(recordLog, files, options);
  const storage = recorder ?? files;
  /** @type {Game | null} */
  const game = begin(
    { screen, storage, fog: options.fog, observer: trace?.observerOf(0) },
    options,
  );
  if (game !== null && openOutputs(screen, logs)) {
    recorder?.recordHeader(game.world.edition);
    const prompts = isInteractive(options);
    const input = replay ?? new Keyboard(screen, prompts);
    obeyAll({ game, input, echoes: !prompts, json: options.json ?? false, logs, trace, recorder });
  } else {
    screen.take();
  }
  logs.forEach((log) => log.close(screen));
}

/**
 * A recording or a save has its own edition and difficulty: others would make another game.
 * @type {(given: Options, replay: Replay | undefined) => Options}
 */
function settleOptions(given, replay) {
  const { edition, difficulty, ...others } = given;
  const options = replay ? { ...replay.options, ...others } : { ...given };
  if (replay === undefined && options.load === undefined && options.seed === undefined) {
    options.seed = chooseSeed();
    options.edition ??= String(newestEdition().number);
  }
  if (options.seed === undefined) {
    delete options.difficulty;
  }
  return options;
}

/** @type {(screen: Screen, given: Options) => void} */
export function play(screen, given) {
  const replay = given.replay === undefined ? undefined : Replay.open(screen, given.replay);
  if (replay === null) {
    return;
  }
  const options = settleOptions(given, replay);
  screen.language = options.lang ?? screen.language;
  screen.colour = wantsColour(options);
  runGame(screen, options, replay);
}
