// Planets and fleets change only here, so that the world's tallies stay right.

import { bit, divide } from '../core/numbers.js';
import { MAX_SHIPS, NONE, SHIP_COUNT } from './limits.js';
import {
  BUILDING_COUNT,
  Building,
  Effect,
  RESOURCE_COUNT,
  UNIT_TABLE,
  Unit,
} from './tables_generated.js';

/** @import { Empire, Planet, Post, World } from './world.js' */

export const FORT_STRENGTH = UNIT_TABLE[Unit.FORT].strength;

/**
 * A tally adds (sign 1) or takes back (sign -1) what a planet gives its owner.
 * @type {(world: World, planet: Planet, sign: number) => void}
 */
function tallyYield(world, planet, sign) {
  const empire = world.empires[planet.owner];
  if (planet.besieged) {
    world.sectors[planet.system].sieges += sign;
    empire.sieges += sign;
    return; // a besieged planet yields nothing
  }
  // Unlike `*`, Math.imul never gives -0, which would turn the tallies into slower floats.
  const shafts = 1 + planet.levels[Building.MINE];
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    empire.mined[resource] += Math.imul(sign, shafts * planet.richness[resource]);
  }
  empire.labScience += Math.imul(sign, planet.levels[Building.LAB] * planet.kind.science);
}

/** @type {(world: World, planet: Planet, sign: number) => void} */
function tallyPlanet(world, planet, sign) {
  const { owner, levels } = planet;
  const sector = world.sectors[planet.system];
  if (owner === NONE) {
    sector.freePlanets += sign;
    world.freePlanets += sign;
    return;
  }
  sector.posts[owner].forts += Math.imul(sign, levels[Building.FORT]);
  for (let building = 0; building < BUILDING_COUNT; building++) {
    world.empires[owner].levels[building] += Math.imul(sign, levels[building]);
  }
  tallyYield(world, planet, sign);
}

/** @type {(world: World, seat: number, planet: Planet) => void} */
function gainPlanet(world, seat, planet) {
  const { planets } = world.empires[seat];
  let place = planets.length;
  for (; place > 0 && planets[place - 1].index > planet.index; place--) {
    planets[place] = planets[place - 1];
  }
  planets[place] = planet;
  const sector = world.sectors[planet.system];
  sector.posts[seat].planets++;
  sector.owners |= bit(seat);
}

/** @type {(world: World, seat: number, planet: Planet) => void} */
function losePlanet(world, seat, planet) {
  const { planets } = world.empires[seat];
  planets.splice(planets.indexOf(planet), 1);
  const sector = world.sectors[planet.system];
  if (--sector.posts[seat].planets === 0) {
    sector.owners &= ~bit(seat);
  }
}

/** @typedef {Partial<Pick<Planet, 'owner' | 'levels' | 'besieged' | 'richness'>>} Changes */

/** @type {(world: World, planet: Planet, changes: Changes) => void} */
export function replacePlanet(world, planet, changes) {
  const oldOwner = planet.owner;
  tallyPlanet(world, planet, -1);
  planet.owner = changes.owner ?? planet.owner;
  planet.levels = changes.levels ?? planet.levels;
  planet.besieged = changes.besieged ?? planet.besieged;
  planet.richness = changes.richness ?? planet.richness;
  tallyPlanet(world, planet, 1);
  if (planet.owner !== oldOwner) {
    if (oldOwner !== NONE) {
      losePlanet(world, oldOwner, planet);
    }
    gainPlanet(world, planet.owner, planet); // a planet is never given up
  }
}

/** @type {(world: World, planet: Planet, building: number, level: number) => void} */
export function setLevel(world, planet, building, level) {
  const change = level - planet.levels[building];
  tallyYield(world, planet, -1);
  planet.levels[building] = level;
  tallyYield(world, planet, 1);
  world.empires[planet.owner].levels[building] += change;
  if (building === Building.FORT) {
    world.sectors[planet.system].posts[planet.owner].forts += change;
  }
}

/** @type {(world: World, planet: Planet, besieged: boolean) => void} */
export function setSiege(world, planet, besieged) {
  tallyYield(world, planet, -1);
  planet.besieged = besieged;
  tallyYield(world, planet, 1);
}

/** @type {(ships: readonly number[]) => number} */
export function shipsStrength(ships) {
  let strength = 0;
  for (let kind = 0; kind < SHIP_COUNT; kind++) {
    strength += ships[kind] * UNIT_TABLE[kind].strength;
  }
  return strength;
}

/** @type {(empire: Empire, post: Post, kind: number, change: number) => void} */
function changeShips(empire, post, kind, change) {
  const strength = change * UNIT_TABLE[kind].strength;
  post.ships[kind] += change;
  post.strength += strength;
  empire.ships[kind] += change;
  empire.fleetStrength += strength;
}

/** @type {(world: World, seat: number, system: number, ships: readonly number[]) => void} */
export function addShips(world, seat, system, ships) {
  const sector = world.sectors[system];
  const post = sector.posts[seat];
  for (let kind = 0; kind < SHIP_COUNT; kind++) {
    if (ships[kind] !== 0) {
      const added = Math.min(ships[kind], MAX_SHIPS - post.ships[kind]);
      changeShips(world.empires[seat], post, kind, added);
    }
  }
  sector.fleets |= bit(seat);
  if (post.strength === 0) {
    world.hasEmptyFleets = true;
  }
}

/** @type {(world: World, seat: number, system: number, ships: readonly number[]) => void} */
export function removeShips(world, seat, system, ships) {
  const sector = world.sectors[system];
  const post = sector.posts[seat];
  for (let kind = 0; kind < SHIP_COUNT; kind++) {
    if (ships[kind] !== 0) {
      changeShips(world.empires[seat], post, kind, -ships[kind]);
    }
  }
  if (post.strength === 0) {
    sector.fleets &= ~bit(seat);
  }
}

/** @type {(world: World, system: number) => void} */
export function removeEmptyFleets(world, system) {
  const sector = world.sectors[system];
  sector.posts.forEach((post, seat) => {
    if (post.strength === 0) {
      sector.fleets &= ~bit(seat);
    }
  });
}

/** @type {(post: Post) => number} */
export function standingForts(post) {
  return post.forts - post.fortsDown;
}

/** @type {(empire: Empire) => number} */
export function empirePower({ fleetStrength, levels, bonus }) {
  const strength = fleetStrength + levels[Building.FORT] * FORT_STRENGTH;
  return strength + divide(strength * (bonus[Effect.WEAPONS] + bonus[Effect.ARMOR]), 200);
}
