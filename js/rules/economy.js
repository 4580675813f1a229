// Prices, income, the construction queue and colonies.

import { divide, has, replaced, sum } from '../core/numbers.js';
import { addShips, replacePlanet, setLevel } from './holdings.js';
import { NONE, SHIP_COUNT } from './limits.js';
import {
  BUILDING_IDS,
  BUILDING_TABLE,
  Building,
  COLONY_PRICE,
  COLONY_PRICE_STEP,
  ECONOMIC_WARNING,
  Effect,
  RESOURCE_COUNT,
  SHIPS_PER_YARD,
  UNIT_IDS,
  UNIT_TABLE,
} from './tables_generated.js';
import { finishResearch, knowsShip, scienceIncome } from './tech.js';
import { NO_SHIPS, addCapped, announce, countStat, isAlive } from './world.js';

/** @import { BuildingId, UnitId } from './tables_generated.js' */
/** @import { Empire, Planet, Refusal, World } from './world.js' */

/** @typedef {readonly number[]} Price metal, gas and crystal */

/**
 * What can be built: a kind of building, or a kind of ship.
 * @typedef {{ isShip: boolean, kind: number, id: BuildingId | UnitId }} Project
 */

/**
 * @typedef {object} Construction
 * @property {number} owner
 * @property {Planet} planet
 * @property {Project} project
 * @property {number} count
 * @property {number} turnsLeft
 */

export const SHIP_IDS = UNIT_IDS.slice(0, SHIP_COUNT);

/** @type {readonly Project[]} */
export const BUILDING_PROJECTS = BUILDING_IDS.map((id, kind) => ({ isShip: false, kind, id }));
/** @type {readonly Project[]} */
export const SHIP_PROJECTS = SHIP_IDS.map((id, kind) => ({ isShip: true, kind, id }));

/** @type {(base: Price, percent: number) => Price} */
function scalePrice(base, percent) {
  const price = base.slice();
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    price[resource] = divide(base[resource] * percent, 100);
  }
  return price;
}

/** @type {(base: Price, factor: number) => Price} */
function multiplyPrice(base, factor) {
  return scalePrice(base, 100 * factor);
}

/** @type {(planet: Planet, building: number) => Price} */
export function buildingPrice(planet, building) {
  return multiplyPrice(BUILDING_TABLE[building].price, planet.levels[building] + 1);
}

/** @type {(empire: Empire, kind: number, count: number) => Price} */
export function shipPrice(empire, kind, count) {
  const each = scalePrice(UNIT_TABLE[kind].price, 100 - empire.bonus[Effect.SHIP_DISCOUNT]);
  return multiplyPrice(each, count);
}

/** @type {(empire: Empire) => Price} */
export function colonyPrice(empire) {
  const percent = 100 + COLONY_PRICE_STEP * (empire.planets.length - 1);
  const discounted = divide(percent * (100 - empire.bonus[Effect.COLONY_DISCOUNT]), 100);
  return scalePrice(COLONY_PRICE, discounted);
}

/** @type {(resources: readonly number[], price: Price) => boolean} */
export function canAfford(resources, price) {
  return price.every((amount, resource) => amount <= resources[resource]);
}

/** @type {(empire: Empire, price: Price) => Refusal} */
function pay({ resources }, price) {
  if (!canAfford(resources, price)) {
    return 'too_poor';
  }
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    resources[resource] -= price[resource];
  }
  return null;
}

/** @type {(empire: Empire, resource: number) => number} */
export function income(empire, resource) {
  return divide(empire.mined[resource] * (100 + empire.bonus[Effect.INCOME]), 100);
}

/** @type {(world: World, planet: Planet) => number} */
export function planetRoom(world, { owner, kind }) {
  return kind.room + (owner === NONE ? 0 : world.empires[owner].bonus[Effect.ROOM]);
}

/** @type {(planet: Planet) => number} */
export function usedRoom(planet) {
  return sum(planet.levels);
}

/**
 * How many ships a planet builds at once.
 * @type {(planet: Planet) => number}
 */
export function berths(planet) {
  return planet.levels[Building.YARD] * SHIPS_PER_YARD;
}

/** @type {(project: Project) => number} */
export function projectTurns({ isShip, kind }) {
  return isShip ? UNIT_TABLE[kind].turns : BUILDING_TABLE[kind].turns;
}

/** @type {(world: World, seat: number, planet: Planet, building: number) => Refusal} */
export function checkBuilding(world, seat, planet, building) {
  if (planet.owner !== seat) {
    return 'not_your_planet';
  }
  if (planet.building) {
    return 'planet_busy';
  }
  if (planet.levels[building] >= BUILDING_TABLE[building].topLevel) {
    return 'top_level';
  }
  return usedRoom(planet) >= planetRoom(world, planet) ? 'no_room' : null;
}

/** @type {(world: World, seat: number, planet: Planet, building: number) => Refusal} */
export function startBuilding(world, seat, planet, building) {
  const refusal =
    checkBuilding(world, seat, planet, building) ??
    pay(world.empires[seat], buildingPrice(planet, building));
  if (refusal === null) {
    const project = BUILDING_PROJECTS[building];
    enqueue(world, { owner: seat, planet, project, count: 1, turnsLeft: projectTurns(project) });
  }
  return refusal;
}

/** @type {(world: World, seat: number, planet: Planet, kind: number, count: number) => Refusal} */
export function checkShips(world, seat, planet, kind, count) {
  if (planet.owner !== seat) {
    return 'not_your_planet';
  }
  if (!knowsShip(world.empires[seat], kind)) {
    return 'needs_tech';
  }
  if (berths(planet) === 0) {
    return 'no_yard';
  }
  if (planet.launching) {
    return 'yard_busy';
  }
  return count > berths(planet) ? 'yard_too_small' : null;
}

/** @type {(world: World, seat: number, planet: Planet, kind: number, count: number) => Refusal} */
export function startShips(world, seat, planet, kind, count) {
  const empire = world.empires[seat];
  const refusal =
    checkShips(world, seat, planet, kind, count) ?? pay(empire, shipPrice(empire, kind, count));
  if (refusal === null) {
    const project = SHIP_PROJECTS[kind];
    enqueue(world, { owner: seat, planet, project, count, turnsLeft: projectTurns(project) });
  }
  return refusal;
}

/**
 * Ships are asked for first, so that a refusal tells nothing about a system under fog.
 * @type {(world: World, seat: number, planet: Planet) => Refusal}
 */
export function checkColony(world, seat, planet) {
  const { posts } = world.sectors[planet.system];
  if (posts[seat].strength === 0) {
    return 'no_ships_there';
  }
  if (planet.owner !== NONE) {
    return 'planet_taken';
  }
  const { enemies } = world.empires[seat];
  const isBlockaded = posts.some((post, other) => has(enemies, other) && post.strength > 0);
  return isBlockaded ? 'enemy_there' : null;
}

/** @type {(world: World, seat: number, planet: Planet) => Refusal} */
export function foundColony(world, seat, planet) {
  const empire = world.empires[seat];
  const refusal = checkColony(world, seat, planet) ?? pay(empire, colonyPrice(empire));
  if (refusal === null) {
    replacePlanet(world, planet, { owner: seat });
    countStat(world, 'colonies', 1);
    announce(world, 'colony', { seat, system: planet.system, planet: planet.index });
  }
  return refusal;
}

/** @type {(construction: Construction, busy: boolean) => void} */
function markBusy({ planet, project }, busy) {
  if (project.isShip) {
    planet.launching = busy;
  } else {
    planet.building = busy;
  }
}

/** @type {(world: World, construction: Construction) => void} */
export function enqueue(world, construction) {
  world.queue.push(construction);
  markBusy(construction, true);
}

/** @type {(world: World, planet: Planet) => void} */
export function cancelConstructions(world, planet) {
  if (planet.building || planet.launching) {
    world.queue = world.queue.filter((construction) => construction.planet !== planet);
    planet.building = false;
    planet.launching = false;
  }
}

/** @type {(world: World, empire: Empire) => void} */
function collectIncome(world, empire) {
  const before = empire.produced;
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    const amount = income(empire, resource);
    empire.resources[resource] = addCapped(empire.resources[resource], amount);
    empire.produced = addCapped(empire.produced, amount);
  }
  empire.progress = addCapped(empire.progress, scienceIncome(empire));
  empire.flare = false;
  if (before < ECONOMIC_WARNING && empire.produced >= ECONOMIC_WARNING) {
    announce(world, 'warning', { seat: empire.seat, victory: 'economy' });
  }
}

/** @type {(world: World) => void} */
export function runProduction(world) {
  for (let seat = 0; seat < world.empires.length; seat++) {
    if (isAlive(world, seat)) {
      collectIncome(world, world.empires[seat]);
      finishResearch(world, seat);
    }
  }
}

/** @type {(world: World, construction: Construction) => void} */
function completeConstruction(world, construction) {
  const { owner: seat, planet, project, count } = construction;
  const amount = project.isShip ? count : planet.levels[project.kind] + 1;
  markBusy(construction, false);
  if (project.isShip) {
    addShips(world, seat, planet.system, replaced(NO_SHIPS, project.kind, count));
  } else {
    setLevel(world, planet, project.kind, amount);
  }
  announce(world, 'built', { seat, system: planet.system, planet: planet.index, project, amount });
}

/** @type {(world: World) => void} */
export function advanceQueue(world) {
  const unfinished = [];
  for (const construction of world.queue) {
    if (--construction.turnsLeft === 0) {
      completeConstruction(world, construction);
    } else {
      unfinished.push(construction);
    }
  }
  world.queue = unfinished;
}
