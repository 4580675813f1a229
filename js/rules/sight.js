// What the player has explored, and what each fog mode lets them see. Sight reaches one lane from
// a ship or a planet.
// Invariant: no rule depends on sight. The world records what is explored in every mode, so a save
// can be opened in any of them.
// Specification: docs/spec/rules.md, "Sight", and orders.md, "Strict fog".

import { hasPlanetIn, strengthIn } from './holdings.js';
import { PLAYER } from './limits.js';

/** @import { FogId } from './tables_generated.js' */
/** @import { Planet, SystemState, World } from './world.js' */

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

/** @type {(world: World) => boolean} */
export function remembersPlanets({ edition, hasHuman }) {
  return edition.strictFog && hasHuman;
}

/** @type {(planet: Planet) => void} */
function rememberPlanet(planet) {
  planet.seenLevels = [...planet.levels];
}

/**
 * Every empire starts alike, so the player knows what a homeworld begins with.
 * @type {(world: World) => void}
 */
export function rememberStart(world) {
  if (remembersPlanets(world)) {
    world.planets.forEach(rememberPlanet);
  }
}

/** @type {(world: World) => void} */
export function rememberWatched(world) {
  if (remembersPlanets(world)) {
    world.planets.filter(({ system }) => isWatched(world, system)).forEach(rememberPlanet);
  }
}

/** @type {(world: World, fog: FogId, system: number) => boolean} */
export function seesBuildings(world, fog, system) {
  return !remembersPlanets(world) || fog === 'off' || isWatched(world, system);
}

/** @type {(world: World, fog: FogId, planet: Planet) => readonly number[]} */
export function knownLevels(world, fog, planet) {
  return seesBuildings(world, fog, planet.system) ? planet.levels : planet.seenLevels;
}

/**
 * Over the lanes that the player's map shows, and null if they lead no way there. Ships may find a
 * shorter way through the unknown.
 * @type {(world: World, fog: FogId, from: number, destination: number) => number | null}
 */
export function knownDistance({ edition, galaxy, systems }, fog, from, destination) {
  if (!edition.strictFog || !hidesMap(fog)) {
    return galaxy.distance[from][destination];
  }
  // A Map's iterator also reaches the entries that are added on the way, so it is the queue too.
  const distances = new Map([[from, 0]]);
  for (const [here, distance] of distances) {
    if (here === destination) {
      return distance;
    }
    for (const next of galaxy.systems[here].lanes) {
      if (!distances.has(next) && (systems[here].explored || systems[next].explored)) {
        distances.set(next, distance + 1);
      }
    }
  }
  return null;
}
