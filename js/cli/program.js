// The whole program, from its arguments to its last output.
// Each mode is imported when it is chosen, so that a short run does not load the whole game.

import { Screen } from '../ui/screen.js';
import { Exit, complain, flushScreen } from './console.js';
import { readFile } from './files.js';
import { UsageError, chosenEdition, parseOptions, seedOrDefault } from './options.js';
import { setExitStatus } from './system.js';

/** @import { Options } from './options_generated.js' */

const VERSION = '1.0.0';

/** @type {(screen: Screen, options: Options, paths: string[]) => Promise<void>} */
async function holdArena(screen, options, paths) {
  const { runArena } = await import('./arena.js');
  const match = {
    paths,
    read: readFile,
    seed: seedOrDefault(options),
    games: options.games,
    edition: chosenEdition(options),
  };
  for (const refusal of runArena(screen, match)) {
    complain(refusal);
    setExitStatus(Exit.REFUSED);
  }
}

/** @type {(screen: Screen, options: Options) => Promise<void>} */
async function run(screen, options) {
  const probes = () => import('./probes.js');
  if (options.help || options.version) {
    screen.printLine(options.help ? screen.fill('usage.help') : `cosmos ${VERSION}`);
    return;
  }
  screen.edition = chosenEdition(options);
  if (options.simulate !== undefined) {
    (await import('./simulate.js')).simulate(screen, options, options.simulate);
  } else if (options.rng !== undefined) {
    (await probes()).printDraws(screen, options, options.rng);
  } else if (options.checksum) {
    (await probes()).printChecksums(screen);
  } else if (options.galaxy) {
    (await probes()).printGalaxy(screen, options);
  } else if (options.battle) {
    (await probes()).printBattles(screen, chosenEdition(options));
  } else if (options.arena) {
    await holdArena(screen, options, options.arena);
  } else if (options['verify-save']) {
    await (await probes()).verifySaves(screen, options['verify-save']);
  } else {
    (await import('./play.js')).play(screen, options);
  }
}

/** @type {(args: string[]) => Promise<void>} */
export async function runProgram(args) {
  /** @type {Options} */
  const options = {};
  try {
    parseOptions(options, args);
  } catch (error) {
    if (!(error instanceof UsageError)) {
      throw error;
    }
    const screen = new Screen({ language: options.lang });
    complain(`${screen.fill(error.key, ...error.values)}\n${screen.fill('usage.hint')}`);
    setExitStatus(Exit.USAGE);
    return;
  }
  const screen = new Screen({ language: options.lang });
  await run(screen, options);
  flushScreen(screen);
}
