// What the player has explored, and what each fog mode lets them see. Sight reaches one lane from
// a ship or a planet.
// Invariant: no rule depends on sight. The world records what is explored in every mode, so a save
// can be opened in any of them.
// Specification: docs/spec/rules.md, "Sight".

import { hasPlanetIn, strengthIn } from './holdings.js';
import { PLAYER } from './limits.js';

/** @import { FogId } from './tables_generated.js' */
/** @import { SystemState, World } from './world.js' */

/** @type {(world: World, system: number) => SystemState[]} */
function surroundings({ galaxy, systems }, system) {
  return [system, ...galaxy.systems[system].lanes].map((index) => systems[index]);
}

/** @type {(world: World, system: number) => void} */
export function exploreAround(world, system) {
  for (const nearby of surroundings(world, system)) {
    nearby.explored = true;
  }
}

/** @type {(world: World, system: number) => boolean} */
export function isWatched(world, system) {
  return surroundings(world, system).some(
    (nearby) => strengthIn(nearby, PLAYER) > 0 || hasPlanetIn(nearby, PLAYER),
  );
}

/** @type {(fog: FogId) => boolean} */
export function hidesMap(fog) {
  return fog === 'explore' || fog === 'full';
}

/** @type {(fog: FogId) => boolean} */
export function hidesFleets(fog) {
  return fog === 'fleets' || fog === 'full';
}

/** @type {(world: World, fog: FogId, system: number) => boolean} */
export function seesSystem(world, fog, system) {
  return !hidesMap(fog) || world.systems[system].explored;
}

/** @type {(world: World, fog: FogId, system: number) => boolean} */
export function seesFleets(world, fog, system) {
  return seesSystem(world, fog, system) && (!hidesFleets(fog) || isWatched(world, system));
}
