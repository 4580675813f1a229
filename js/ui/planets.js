// The tables of planets: in one system, the player's own, and the free ones.

import { sum } from '../core/numbers.js';
import { colonyPayback, colonyPrice, planetRoom } from '../rules/economy.js';
import { knownRoom } from '../rules/forecast.js';
import { shipsIn, strengthIn } from '../rules/holdings.js';
import { PLAYER } from '../rules/limits.js';
import {
  knownDistance,
  knownLevels,
  seesBuildings,
  seesFleets,
  seesSystem,
} from '../rules/sight.js';
import { MAX_SYSTEMS } from '../rules/tables_generated.js';
import { showOrders } from './fleets.js';
import {
  describePrice,
  describeShips,
  empireName,
  paintedLetter,
  planetName,
  projectName,
  systemName,
} from './names.js';
import { listed, slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { Planet, World } from '../rules/world.js' */
/** @import { Screen, View } from './screen.js' */
/** @import { Row } from './table.js' */

const PLANET_ALIGNMENTS = 'rlllrrrrrr';
const MAX_FREE_SHOWN = 15;

/** @type {(screen: Screen, planet: Planet) => Row} */
function natureCells(screen, { kind, richness }) {
  return [screen.fill(`planet_kind.${kind.id}`), slashed(richness), kind.science];
}

/** @type {(screen: Screen, world: World, planet: Planet, label: string) => Row} */
function planetRow(screen, world, planet, label) {
  const levels = knownLevels(world, screen.fog, planet);
  const room = slashed([sum(levels), knownRoom(world, screen.fog, planet)]);
  return [planet.index + 1, label, ...natureCells(screen, planet), ...levels, room];
}

/** @type {(screen: Screen, world: World, system: number) => void} */
function showFleetsIn(screen, world, system) {
  if (!seesFleets(world, screen.fog, system)) {
    screen.say('system.fleets_hidden');
    return;
  }
  for (const empire of world.empires) {
    const ships = shipsIn(world.systems[system], empire.seat);
    if (ships.some((count) => count > 0)) {
      screen.say('system.fleet', empireName(screen, empire), describeShips(screen, ships));
    }
  }
}

/** @type {(screen: Screen, world: World, system: number) => void} */
export function showSystem(screen, world, system) {
  const { lanes, planets } = world.galaxy.systems[system];
  screen.printHeading(systemName(screen, world, system));
  screen.say('system.lanes', listed(lanes.map((other) => systemName(screen, world, other))));
  const rows = planets.map((index) => {
    const planet = world.planets[index];
    const owner = planet.owner === null ? '-' : paintedLetter(screen, world.empires[planet.owner]);
    return planetRow(screen, world, planet, owner);
  });
  printTable(screen, 'system.columns', PLANET_ALIGNMENTS, rows);
  if (!seesBuildings(world, screen.fog, system)) {
    screen.say('system.remembered');
  }
  showFleetsIn(screen, world, system);
}

/** @type {View} */
function showQueue(screen, world) {
  for (const { owner, planet, project, count, turnsLeft } of world.queue) {
    if (owner === PLAYER) {
      const names = [planetName(screen, world, planet), projectName(screen, project)];
      screen.say('planets.construction', ...names, count, turnsLeft);
    }
  }
}

/** @type {(world: World) => number[]} */
function ownFleetSystems({ systems }) {
  return systems.filter((system) => strengthIn(system, PLAYER) > 0).map(({ index }) => index);
}

/** @type {View} */
function showOwnFleets(screen, world) {
  for (const system of ownFleetSystems(world)) {
    const ships = shipsIn(world.systems[system], PLAYER);
    screen.say('planets.fleet', systemName(screen, world, system), describeShips(screen, ships));
  }
  showOrders(screen, world);
}

/** @type {View} */
export function showPlanets(screen, world) {
  const rows = world.empires[PLAYER].planets.map((planet) =>
    planetRow(screen, world, planet, systemName(screen, world, planet.system)),
  );
  printTable(screen, 'planets.columns', PLANET_ALIGNMENTS, rows);
  screen.say('planets.legend');
  showQueue(screen, world);
  showOwnFleets(screen, world);
}

/**
 * How far off the player's nearest ship is, or MAX_SYSTEMS if no ship has a known way there.
 * @type {(screen: Screen, world: World, target: number) => number}
 */
function lanesFromShips({ fog }, world, target) {
  const ways = ownFleetSystems(world).flatMap(
    (from) => knownDistance(world, fog, from, target) ?? [],
  );
  return Math.min(MAX_SYSTEMS, ...ways);
}

/** @type {(screen: Screen, planet: Planet, lanes: number) => string} */
function describeReach(screen, { index }, lanes) {
  if (lanes === 0) {
    return screen.fill('planets.here', index + 1);
  }
  return lanes < MAX_SYSTEMS ? screen.fill('planets.away', lanes) : '-';
}

/** @type {(screen: Screen, world: World, planet: Planet, lanes: number) => Row} */
function freePlanetRow(screen, world, planet, lanes) {
  return [
    planet.index + 1,
    systemName(screen, world, planet.system),
    ...natureCells(screen, planet),
    planetRoom(world, planet),
    ...(world.edition.decisionAids ? [colonyPayback(world, PLAYER, planet) ?? '-'] : []),
    describeReach(screen, planet, lanes),
  ];
}

/** @type {View} */
export function showFreePlanets(screen, world) {
  const { decisionAids } = world.edition;
  const free = world.planets
    .filter(({ owner, system }) => owner === null && seesSystem(world, screen.fog, system))
    .map((planet) => ({ planet, lanes: lanesFromShips(screen, world, planet.system) }))
    .sort((first, second) => first.lanes - second.lanes);
  if (free.length === 0) {
    screen.say('planets.none_free');
    return;
  }
  const rows = free
    .slice(0, MAX_FREE_SHOWN)
    .map(({ planet, lanes }) => freePlanetRow(screen, world, planet, lanes));
  if (decisionAids) {
    printTable(screen, 'payback.free_columns', 'rlllrrrl', rows);
  } else {
    printTable(screen, 'planets.free_columns', 'rlllrrl', rows);
  }
  if (free.length > rows.length) {
    screen.say('planets.more', free.length - rows.length);
  }
  screen.say('planets.colony_price', describePrice(screen, colonyPrice(world, PLAYER)));
  if (decisionAids) {
    screen.say('payback.colony');
  }
}
