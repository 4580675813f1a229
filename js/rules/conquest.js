// Sieges, captures and the fall of empires. A planet left alone with enemy ships is besieged on
// the first turn and captured on the second.
// Invariant: after this phase an empire lives exactly if it has a planet, and every fort stands
// again.
// Specification: docs/spec/rules.md, "5. Conquest".

import { mapNumbers, maxBy } from '../core/numbers.js';
import { cancelConstructions } from './economy.js';
import { removeShips, replacePlanet, setSiege, shipsIn, standingForts } from './holdings.js';
import { cancelOrders } from './movement.js';
import { Building } from './tables_generated.js';

/** @import { Planet, SystemState, World } from './world.js' */

/**
 * The first enemy with a fleet there, or by a setting the strongest, unless the owner still has a
 * defender.
 * @type {(world: World, system: SystemState, owner: number) => number | undefined}
 */
function findAttacker(world, system, owner) {
  if (system.fleets[owner] !== null || standingForts(system, owner) > 0) {
    return undefined;
  }
  const enemies = world.livingEnemies(owner);
  const first = enemies.find((seat) => system.fleets[seat] !== null);
  return first !== undefined && world.edition.strongestBesieges
    ? maxBy(enemies, (seat) => system.fleets[seat]?.strength ?? -1)
    : first;
}

/**
 * Only the mines survive, and not all of them.
 * @type {(world: World, planet: Planet, attacker: number) => void}
 */
function capturePlanet(world, planet, attacker) {
  const levels = mapNumbers(planet.levels, (level, building) =>
    building === Building.MINE ? Math.max(0, level - world.edition.captureMineLoss) : 0,
  );
  cancelConstructions(world, planet);
  replacePlanet(world, planet, { owner: attacker, levels, besieged: false });
}

/** @type {(world: World, planet: Planet, owner: number) => void} */
function pressSiege(world, planet, owner) {
  const attacker = findAttacker(world, world.systems[planet.system], owner);
  if (attacker === undefined) {
    setSiege(world, planet, false);
    return;
  }
  const fact = { seat: attacker, other: owner, system: planet.system, planet: planet.index };
  if (planet.besieged) {
    capturePlanet(world, planet, attacker);
    world.announce('conquest', fact);
  } else {
    setSiege(world, planet, true);
    world.announce('siege', fact);
  }
}

/** @type {(world: World, seat: number) => void} */
function eliminate(world, seat) {
  world.living = world.living.filter((other) => other !== seat);
  world.recountFoes();
  cancelOrders(world, seat);
  for (const system of world.systems) {
    removeShips(world, seat, system.index, shipsIn(system, seat));
  }
  world.announce('eliminated', { seat });
}

/**
 * Whether a siege could begin, go on or be lifted there.
 * @type {(world: World, system: SystemState) => boolean}
 */
function isThreatened({ empires }, { owned, fleets }) {
  return empires.some(
    ({ seat, sieges, foes }) =>
      owned[seat] > 0 && (sieges > 0 || (fleets[seat] === null && foes.length > 0)),
  );
}

/** @type {(world: World) => void} */
export function resolveConquest(world) {
  for (const system of world.systems) {
    // Most systems have nothing to decide, and skipping them keeps a turn cheap.
    if (isThreatened(world, system)) {
      for (const planet of system.planets) {
        if (planet.owner !== null) {
          pressSiege(world, planet, planet.owner);
        }
      }
    }
    system.fortsDown = null;
  }
  for (const seat of world.living) {
    if (world.empires[seat].planets.length === 0) {
      eliminate(world, seat);
    }
  }
}
