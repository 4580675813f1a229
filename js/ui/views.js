// The commands that only show a screen.

import { PLAYER } from '../rules/limits.js';
import { seesSystem } from '../rules/sight.js';
import { isOver } from '../rules/victory.js';
import { Rejection, systemArgument } from './arguments.js';
import { showMap } from './map.js';
import { showSystem } from './planets.js';
import { showStatus } from './status.js';

/** @import { World } from '../rules/world.js' */
/** @import { Handler } from './game.js' */
/** @import { Screen } from './screen.js' */

/** @type {(screen: Screen, world: World, word: string) => number} */
function lookAtSystem(screen, world, word) {
  const system = systemArgument(world, word);
  if (!seesSystem(world, screen.fog, system)) {
    throw new Rejection(['system.unknown', system + 1]);
  }
  return system;
}

/** @type {Handler} */
export function commandMap({ screen, world }, [place]) {
  if (place !== undefined) {
    showMap(screen, world, lookAtSystem(screen, world, place));
    return;
  }
  showMap(screen, world, world.galaxy.seats[PLAYER].home);
  if (!isOver(world)) {
    showStatus(screen, world);
  }
}

/** @type {Handler} */
export function commandSystem({ screen, world }, [place]) {
  showSystem(screen, world, lookAtSystem(screen, world, place));
}
