// What the empires own: planets, fleets and forts, and the power that they add up to.
// Invariant: every tally in world.js equals what counting afresh would give, because planets and
// fleets change only here.
// Specification: docs/spec/rules.md, "Derived figures".

import { divide, mapNumbers } from '../core/numbers.js';
import { Building, MAX_SHIPS, Unit } from './tables_generated.js';
import { NO_SHIPS } from './world.js';

/** @import { Edition } from './tables_generated.js' */
/** @import { Empire, Fleet, Planet, SystemState, World } from './world.js' */

/** @typedef {Partial<Pick<Planet, 'owner' | 'levels' | 'besieged' | 'richness'>>} Changes */

/** @type {(kind: number, count: number) => number[]} */
export function shipsOfKind(kind, count) {
  return mapNumbers(NO_SHIPS, (_, each) => (each === kind ? count : 0));
}

/**
 * Adds (sign 1) or takes back (sign -1) what a planet counts for in the tallies.
 * @type {(world: World, planet: Planet, sign: 1 | -1) => void}
 */
function tally(world, { owner, levels, besieged, richness, kind, system }, sign) {
  const state = world.systems[system];
  if (owner === null) {
    state.freePlanets += sign;
    world.freePlanets += sign;
    return;
  }
  // Unlike `*`, Math.imul never gives -0, which would turn the tallies into slower floats.
  const empire = world.empires[owner];
  state.owned[owner] += sign;
  state.forts[owner] += Math.imul(sign, levels[Building.FORT]);
  for (let building = 0; building < levels.length; building++) {
    empire.levels[building] += Math.imul(sign, levels[building]);
  }
  if (besieged) {
    empire.sieges += sign;
    return; // a besieged planet yields nothing
  }
  for (let resource = 0; resource < richness.length; resource++) {
    empire.mined[resource] += Math.imul(sign, (1 + levels[Building.MINE]) * richness[resource]);
  }
  empire.labScience += Math.imul(sign, levels[Building.LAB] * kind.science);
}

/** @type {(world: World, planet: Planet, changes: Changes) => void} */
export function replacePlanet(world, planet, changes) {
  const oldOwner = planet.owner;
  tally(world, planet, -1);
  Object.assign(planet, changes);
  tally(world, planet, 1);
  for (const seat of [oldOwner, planet.owner]) {
    if (seat !== null && planet.owner !== oldOwner) {
      world.empires[seat].planets = world.planets.filter(({ owner }) => owner === seat);
    }
  }
}

/** @type {(world: World, planet: Planet, building: number, level: number) => void} */
export function setLevel(world, planet, building, level) {
  tally(world, planet, -1);
  planet.levels[building] = level;
  tally(world, planet, 1);
}

/** @type {(world: World, planet: Planet, besieged: boolean) => void} */
export function setSiege(world, planet, besieged) {
  if (planet.besieged !== besieged) {
    replacePlanet(world, planet, { besieged });
  }
}

/** @type {(edition: Edition, ships: readonly number[]) => number} */
export function shipsStrength({ units }, ships) {
  return ships.reduce((total, count, kind) => total + count * units[kind].strength, 0);
}

/** @type {(system: SystemState, seat: number) => readonly number[]} */
export function shipsIn({ fleets }, seat) {
  return fleets[seat]?.ships ?? NO_SHIPS;
}

/** @type {(system: SystemState, seat: number) => number} */
export function strengthIn({ fleets }, seat) {
  return fleets[seat]?.strength ?? 0;
}

/** @type {(system: SystemState, seat: number) => boolean} */
export function hasPlanetIn({ owned }, seat) {
  return owned[seat] > 0;
}

/** @type {(system: SystemState, seat: number) => number} */
export function standingForts(system, seat) {
  return system.forts[seat] - (system.fortsDown?.[seat] ?? 0);
}

/** @type {(world: World, seat: number, fleet: Fleet, kind: number, change: number) => void} */
function changeShips({ edition, empires }, seat, fleet, kind, change) {
  const strength = change * edition.units[kind].strength;
  fleet.ships[kind] += change;
  fleet.strength += strength;
  empires[seat].ships[kind] += change;
  empires[seat].fleetStrength += strength;
}

/**
 * Adding no ships leaves an empty fleet.
 * @type {(world: World, seat: number, system: number, ships: readonly number[]) => void}
 */
export function addShips(world, seat, system, ships) {
  const fleet = (world.systems[system].fleets[seat] ??= { ships: NO_SHIPS.slice(), strength: 0 });
  for (let kind = 0; kind < ships.length; kind++) {
    if (ships[kind] > 0) {
      changeShips(world, seat, fleet, kind, Math.min(ships[kind], MAX_SHIPS - fleet.ships[kind]));
    }
  }
  world.mayHaveEmptyFleets ||= fleet.strength === 0;
}

/**
 * Removing the last ship removes the fleet.
 * @type {(world: World, seat: number, system: number, ships: readonly number[]) => void}
 */
export function removeShips(world, seat, system, ships) {
  const { fleets } = world.systems[system];
  const fleet = fleets[seat];
  if (fleet === null) {
    return;
  }
  for (let kind = 0; kind < ships.length; kind++) {
    if (ships[kind] > 0) {
      changeShips(world, seat, fleet, kind, -ships[kind]);
    }
  }
  if (fleet.strength === 0) {
    fleets[seat] = null;
  }
}

/** @type {(system: SystemState) => void} */
export function removeEmptyFleets({ fleets }) {
  fleets.forEach((fleet, seat) => {
    if (fleet?.strength === 0) {
      fleets[seat] = null;
    }
  });
}

/**
 * How many units of a kind an empire has in the whole galaxy.
 * @type {(empire: Empire, kind: number) => number}
 */
export function totalUnits({ levels, ships }, kind) {
  return kind === Unit.FORT ? levels[Building.FORT] : ships[kind];
}

/**
 * The strength of its ships and forts, raised by the average of its weapons and armour bonuses.
 * @type {(world: World, seat: number) => number}
 */
export function empirePower({ edition, empires }, seat) {
  const empire = empires[seat];
  const forts = empire.levels[Building.FORT] * edition.units[Unit.FORT].strength;
  const strength = empire.fleetStrength + forts;
  const bonus = empire.bonus.weapons + empire.bonus.armor;
  return strength + divide(strength * bonus, 200);
}
