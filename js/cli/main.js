#!/usr/bin/env node
// Each mode is imported when it is chosen, so that a short run does not load the whole game.

import { Screen } from '../ui/screen.js';
import { Exit, complain, flushScreen } from './console.js';
import { readFile } from './files.js';
import { UsageError, parseOptions, seedOrDefault } from './options.js';

/** @import { Options } from './options.js' */

const VERSION = '1.0.0';

/** @type {(screen: Screen, options: Options, paths: string[]) => Promise<void>} */
async function holdArena(screen, options, paths) {
  const { runArena } = await import('./arena.js');
  const match = { paths, read: readFile, seed: seedOrDefault(options), games: options.games };
  for (const refusal of runArena(screen, match)) {
    complain(refusal);
    process.exitCode = Exit.REFUSED;
  }
}

/** @type {(screen: Screen, options: Options) => Promise<void>} */
async function run(screen, options) {
  const probes = () => import('./probes.js');
  if (options.help) {
    screen.printLine(screen.fill('usage.help'));
  } else if (options.version) {
    screen.printLine(`cosmos ${VERSION}`);
  } else if (options.simulate !== undefined) {
    (await import('./simulate.js')).simulate(screen, options, options.simulate);
  } else if (options.rng !== undefined) {
    (await probes()).printDraws(screen, options, options.rng);
  } else if (options.checksum) {
    (await probes()).printChecksums(screen);
  } else if (options.galaxy) {
    (await probes()).printGalaxy(screen, options);
  } else if (options.battle) {
    (await probes()).printBattles(screen);
  } else if (options.arena) {
    await holdArena(screen, options, options.arena);
  } else if (options['verify-save']) {
    await (await probes()).verifySaves(screen, options['verify-save']);
  } else {
    (await import('./play.js')).play(screen, options);
  }
}

/** @type {(args: string[]) => Promise<void>} */
async function main(args) {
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
    process.exitCode = Exit.USAGE;
    return;
  }
  const screen = new Screen({ language: options.lang });
  await run(screen, options);
  flushScreen(screen);
}

await main(process.argv.slice(2));
