// What the empires own: planets, fleets and forts, and the power that they add up to.
// Invariant: an empire's list of planets and the strength of its fleets equal what counting afresh
// would give, because owners and ships change only here.
// Specification: docs/spec/rules.md, "Derived figures".

import { divide, mapNumbers, sumOf } from '../core/numbers.js';
import { SHIP_IDS } from './limits.js';
import { Building, MAX_SHIPS, Unit } from './tables_generated.js';

/** @import { Edition } from './tables_generated.js' */
/** @import { Empire, Fleet, Planet, SystemState, World } from './world.js' */

/** @typedef {Partial<Pick<Planet, 'owner' | 'levels' | 'besieged' | 'richness'>>} Changes */

/** @type {readonly number[]} */
export const NO_SHIPS = SHIP_IDS.map(() => 0);

/** @type {(kind: number, count: number) => number[]} */
export function shipsOfKind(kind, count) {
  return mapNumbers(NO_SHIPS, (_, each) => (each === kind ? count : 0));
}

/** @type {(world: World, planet: Planet, changes: Changes) => void} */
export function replacePlanet(world, planet, changes) {
  const oldOwner = planet.owner;
  Object.assign(planet, changes);
  if (planet.owner !== oldOwner) {
    for (const empire of world.empires) {
      if (empire.seat === oldOwner || empire.seat === planet.owner) {
        empire.planets = world.planets.filter(({ owner }) => owner === empire.seat);
      }
    }
  }
}

/** @type {(planet: Planet, building: number, level: number) => void} */
export function setLevel(planet, building, level) {
  planet.levels[building] = level;
}

/** @type {(planet: Planet, besieged: boolean) => void} */
export function setSiege(planet, besieged) {
  planet.besieged = besieged;
}

/** @type {(empire: Empire, building: number) => number} */
export function totalLevels({ planets }, building) {
  let total = 0;
  for (const { levels } of planets) {
    total += levels[building];
  }
  return total;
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
export function hasPlanetIn({ planets }, seat) {
  return planets.some(({ owner }) => owner === seat);
}

/** @type {(system: SystemState, seat: number) => number} */
export function fortsIn({ planets }, seat) {
  let total = 0;
  for (const { owner, levels } of planets) {
    total += owner === seat ? levels[Building.FORT] : 0;
  }
  return total;
}

/** @type {(system: SystemState, seat: number) => number} */
export function standingForts(system, seat) {
  return fortsIn(system, seat) - (system.fortsDown?.[seat] ?? 0);
}

/** @type {(world: World, seat: number, system: number, ships: number[]) => Fleet} */
function stationShips(world, seat, system, ships) {
  const fleet = { ships, strength: shipsStrength(world.edition, ships) };
  world.empires[seat].fleetStrength += fleet.strength - strengthIn(world.systems[system], seat);
  world.systems[system].fleets[seat] = fleet;
  return fleet;
}

/**
 * Adding no ships leaves an empty fleet.
 * @type {(world: World, seat: number, system: number, ships: readonly number[]) => void}
 */
export function addShips(world, seat, system, ships) {
  const present = shipsIn(world.systems[system], seat);
  const joined = mapNumbers(present, (count, kind) => Math.min(count + ships[kind], MAX_SHIPS));
  stationShips(world, seat, system, joined);
}

/**
 * Removing the last ship removes the fleet.
 * @type {(world: World, seat: number, system: number, ships: readonly number[]) => void}
 */
export function removeShips(world, seat, system, ships) {
  const left = mapNumbers(
    shipsIn(world.systems[system], seat),
    (count, kind) => count - ships[kind],
  );
  if (stationShips(world, seat, system, left).strength === 0) {
    world.systems[system].fleets[seat] = null;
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
 * @type {(world: World, seat: number, kind: number) => number}
 */
export function totalUnits({ empires, systems }, seat, kind) {
  return kind === Unit.FORT
    ? totalLevels(empires[seat], Building.FORT)
    : sumOf(systems, (system) => shipsIn(system, seat)[kind]);
}

/**
 * The strength of its ships and forts, raised by the average of its weapons and armour bonuses.
 * @type {(world: World, seat: number) => number}
 */
export function empirePower({ edition, empires }, seat) {
  const empire = empires[seat];
  const forts = totalLevels(empire, Building.FORT) * edition.units[Unit.FORT].strength;
  const strength = empire.fleetStrength + forts;
  const bonus = empire.bonus.weapons + empire.bonus.armor;
  return strength + divide(strength * bonus, 200);
}
