// What the player can work out about distant planets and coming battles.
// Invariant: it reads only what the fog lets the player see, and it neither draws dice nor changes
// the world.
// Specification: docs/spec/orders.md, "Forecasts".

import { mapNumbers, sumOf } from '../core/numbers.js';
import { atWar } from './diplomacy.js';
import { planetRoom } from './economy.js';
import { hasPlanetIn, shipsIn, shipsStrength, strengthIn } from './holdings.js';
import { PLAYER } from './limits.js';
import { idleShips } from './movement.js';
import { knownLevels, seesBuildings, seesFleets, seesSystem } from './sight.js';
import { Building, MAX_SHIPS, Unit } from './tables_generated.js';
import { NO_SHIPS } from './world.js';

/** @import { Force } from './facts.js' */
/** @import { FogId } from './tables_generated.js' */
/** @import { Planet, World } from './world.js' */

/**
 * @template T
 * @typedef {(world: World, fog: FogId, seat: number, system: number) => T} Estimate
 */

/** @type {(units: readonly number[], ships: readonly number[]) => number[]} */
export function joinShips(units, ships) {
  return mapNumbers(units, (count, kind) => Math.min(count + (ships[kind] ?? 0), MAX_SHIPS));
}

/**
 * The room of a planet out of sight leaves out what its owner may have learnt.
 * @type {(world: World, fog: FogId, planet: Planet) => number}
 */
export function knownRoom(world, fog, planet) {
  return seesBuildings(world, fog, planet.system) ? planetRoom(world, planet) : planet.kind.room;
}

/** @type {Estimate<number>} */
function knownForts(world, fog, seat, system) {
  const planets = seesSystem(world, fog, system) ? world.systems[system].planets : [];
  return sumOf(
    planets.filter(({ owner }) => owner === seat),
    (planet) => knownLevels(world, fog, planet)[Building.FORT],
  );
}

/**
 * Of an empire's ships and forts in a system.
 * @type {Estimate<number>}
 */
export function knownStrength(world, fog, seat, system) {
  const ships = seesFleets(world, fog, system) ? strengthIn(world.systems[system], seat) : 0;
  return ships + knownForts(world, fog, seat, system) * world.edition.units[Unit.FORT].strength;
}

/**
 * An order may name more ships than are left after a battle, so each counts only those there.
 * @type {Estimate<readonly number[]>}
 */
function inboundShips(world, fog, seat, system) {
  return world.empires[seat].orders
    .filter(({ from, destination }) => destination === system && seesFleets(world, fog, from))
    .map(({ from, ships }) =>
      shipsIn(world.systems[from], seat).map((present, kind) => Math.min(present, ships[kind])),
    )
    .reduce(joinShips, NO_SHIPS);
}

/**
 * Of an enemy's ships in sight that are bound for a system with a planet of the player's.
 * @type {Estimate<number>}
 */
export function approachingStrength(world, fog, seat, system) {
  const isAttack = atWar(world, PLAYER, seat) && hasPlanetIn(world.systems[system], PLAYER);
  return isAttack ? shipsStrength(world.edition, inboundShips(world, fog, seat, system)) : 0;
}

/**
 * Ships that are about to leave count for a rival, who may call them back, but not for the player.
 * A rival's technology shows only where the player can see its units.
 * @type {Estimate<Force>}
 */
export function expectedForce(world, fog, seat, system) {
  const inSight = seat === PLAYER || seesFleets(world, fog, system);
  const present =
    seat === PLAYER ? idleShips(world, seat, system) : shipsIn(world.systems[system], seat);
  const ships = joinShips(inSight ? present : NO_SHIPS, inboundShips(world, fog, seat, system));
  const { weapons, armor } = inSight ? world.empires[seat].bonus : { weapons: 0, armor: 0 };
  return { units: [...ships, knownForts(world, fog, seat, system)], weapons, armor };
}
