// The tables of planets: in one system, the player's own, and the free ones.

import { colonyPrice, planetRoom, usedRoom } from '../rules/economy.js';
import { shipsIn, strengthIn } from '../rules/holdings.js';
import { PLAYER } from '../rules/limits.js';
import { seesFleets, seesSystem } from '../rules/sight.js';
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
  const room = slashed([usedRoom(planet), planetRoom(world, planet)]);
  return [planet.index + 1, label, ...natureCells(screen, planet), ...planet.levels, room];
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
  for (const { from, destination, ships } of world.empires[PLAYER].orders) {
    const route = [systemName(screen, world, from), systemName(screen, world, destination)];
    screen.say('planets.order', ...route, describeShips(screen, ships));
  }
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
 * For each system, how far off the player's nearest ship is. Empty if the player has none.
 * @type {(world: World) => (number | undefined)[]}
 */
function lanesFromShips(world) {
  const fleets = ownFleetSystems(world);
  if (fleets.length === 0) {
    return [];
  }
  return world.galaxy.distance.map((lanes) => Math.min(...fleets.map((system) => lanes[system])));
}

/** @type {(screen: Screen, world: World, planet: Planet, lanes: number | undefined) => Row} */
function freePlanetRow(screen, world, planet, lanes) {
  const number = planet.index + 1;
  let reach = '-';
  if (lanes !== undefined) {
    reach = lanes === 0 ? screen.fill('planets.here', number) : screen.fill('planets.away', lanes);
  }
  const system = systemName(screen, world, planet.system);
  return [number, system, ...natureCells(screen, planet), planetRoom(world, planet), reach];
}

/** @type {View} */
export function showFreePlanets(screen, world) {
  const lanes = lanesFromShips(world);
  const free = world.planets
    .filter(({ owner, system }) => owner === null && seesSystem(world, screen.fog, system))
    .sort((first, second) => (lanes[first.system] ?? 0) - (lanes[second.system] ?? 0));
  if (free.length === 0) {
    screen.say('planets.none_free');
    return;
  }
  const rows = free
    .slice(0, MAX_FREE_SHOWN)
    .map((planet) => freePlanetRow(screen, world, planet, lanes[planet.system]));
  printTable(screen, 'planets.free_columns', 'rlllrrl', rows);
  if (free.length > rows.length) {
    screen.say('planets.more', free.length - rows.length);
  }
  screen.say('planets.colony_price', describePrice(screen, colonyPrice(world, PLAYER)));
}
