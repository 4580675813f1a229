// Sight limits what the player is shown. It changes no rule, and the AI ignores it.

import { PLAYER } from './limits.js';
import { Fog } from './tables_generated.js';

/** @import { World } from './world.js' */

/** @type {(world: World, system: number) => void} */
export function exploreAround(world, system) {
  world.sectors[system].explored = true;
  for (const neighbour of world.galaxy.systems[system].lanes) {
    world.sectors[neighbour].explored = true;
  }
}

/** @type {(world: World, system: number) => boolean} */
function hasEyes(world, system) {
  const post = world.sectors[system].posts[PLAYER];
  return post.strength > 0 || post.planets > 0;
}

/** @type {(world: World, system: number) => boolean} */
export function isWatched(world, system) {
  const { lanes } = world.galaxy.systems[system];
  return hasEyes(world, system) || lanes.some((neighbour) => hasEyes(world, neighbour));
}

/** @type {(fog: number) => boolean} */
export function hidesMap(fog) {
  return fog === Fog.EXPLORE || fog === Fog.FULL;
}

/** @type {(fog: number) => boolean} */
export function hidesFleets(fog) {
  return fog === Fog.FLEETS || fog === Fog.FULL;
}

/** @type {(world: World, system: number, fog?: number) => boolean} */
export function seesSystem(world, system, fog = world.journal.fog) {
  return !hidesMap(fog) || world.sectors[system].explored;
}

/** @type {(world: World, system: number, fog?: number) => boolean} */
export function seesFleets(world, system, fog = world.journal.fog) {
  return seesSystem(world, system, fog) && (!hidesFleets(fog) || isWatched(world, system));
}
