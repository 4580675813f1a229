// A planet falls when enemy ships hold its system, unopposed, for two turns in a row.

import { bit, has, membersOf, replaced } from '../core/numbers.js';
import { cancelConstructions } from './economy.js';
import { removeShips, replacePlanet, setSiege, standingForts } from './holdings.js';
import { NONE } from './limits.js';
import { cancelOrders } from './movement.js';
import { Building } from './tables_generated.js';
import { NO_LEVELS, announce, isAlive, livingEnemies } from './world.js';

/** @import { Planet, World } from './world.js' */

/** @type {(world: World, planet: Planet) => number | null} */
function findAttacker(world, { system, owner }) {
  const { fleets, posts } = world.sectors[system];
  const foes = livingEnemies(world, owner) & fleets;
  if (foes === 0 || has(fleets, owner) || standingForts(posts[owner]) > 0) {
    return null;
  }
  return membersOf(foes)[0];
}

/** @type {(world: World, planet: Planet, attacker: number) => void} */
function capturePlanet(world, planet, attacker) {
  cancelConstructions(world, planet);
  const levels = replaced(NO_LEVELS, Building.MINE, Math.max(0, planet.levels[Building.MINE] - 1));
  replacePlanet(world, planet, { owner: attacker, levels, besieged: false });
}

/** @type {(world: World, planet: Planet) => void} */
function pressSiege(world, planet) {
  const attacker = findAttacker(world, planet);
  if (attacker === null) {
    if (planet.besieged) {
      setSiege(world, planet, false);
    }
    return;
  }
  const fact = { seat: attacker, other: planet.owner, system: planet.system, planet: planet.index };
  if (planet.besieged) {
    capturePlanet(world, planet, attacker);
    announce(world, 'conquest', fact);
  } else {
    setSiege(world, planet, true);
    announce(world, 'siege', fact);
  }
}

/** @type {(world: World, seat: number) => void} */
function eliminate(world, seat) {
  world.living &= ~bit(seat);
  cancelOrders(world, seat);
  world.sectors.forEach(({ posts }, system) => {
    removeShips(world, seat, system, posts[seat].ships.slice());
  });
  announce(world, 'eliminated', { seat });
}

/** @type {(world: World) => void} */
export function resolveConquest(world) {
  for (let system = 0; system < world.sectors.length; system++) {
    const sector = world.sectors[system];
    const isExposed = sector.fleets !== 0 && (sector.owners & ~sector.fleets) !== 0;
    if (!isExposed && !sector.fought && sector.sieges === 0) {
      continue;
    }
    for (const index of world.galaxy.systems[system].planets) {
      if (world.planets[index].owner !== NONE) {
        pressSiege(world, world.planets[index]);
      }
    }
    sector.fought = false;
    for (const post of sector.posts) {
      post.fortsDown = 0;
    }
  }
  for (const { seat, planets } of world.empires) {
    if (planets.length === 0 && isAlive(world, seat)) {
      eliminate(world, seat);
    }
  }
}
