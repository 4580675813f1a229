// The commands that only show something.

import { PLAYER } from '../rules/limits.js';
import { isOver } from '../rules/victory.js';
import { dumpWorld } from './dump.js';
import { showMap } from './map.js';
import { showSystem } from './planets.js';
import { describeState } from './protocol.js';
import { showStatus } from './status.js';
import { takeSeenSystem } from './targets.js';

/** @import { Handler } from './game.js' */

/**
 * `strength` may stand before the system or after it.
 * @type {Handler}
 */
export function commandMap(game, args) {
  const { screen, world } = game;
  const isAlone = args.count === 0;
  const skipStrength = () => world.edition.decisionAids && args.skip('strength');
  const saidFirst = skipStrength();
  const centre = args.count === 0 ? world.galaxy.seats[PLAYER].home : takeSeenSystem(game, args);
  const byStrength = saidFirst || skipStrength();
  args.finish();
  game.outcome.lookedAt = centre;
  showMap(screen, world, centre, { byStrength });
  if (isAlone && !isOver(world)) {
    showStatus(screen, world);
  }
}

/** @type {Handler} */
export function commandSystem(game, args) {
  const system = takeSeenSystem(game, args);
  args.finish();
  game.outcome.lookedAt = system;
  showSystem(game.screen, game.world, system);
}

/** @type {Handler} */
export function commandDump({ screen, world, outcome }) {
  screen.printLine(JSON.stringify(dumpWorld(world, screen.fog)));
  outcome.members = describeState(world, screen.fog);
}
