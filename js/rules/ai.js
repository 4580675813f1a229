// Research and spending. The AI draws no dice and acts only through the player's own actions.
// A want is the more urgent the less the empire has of it, weighted by its personality.
// It spends and moves in councils a few turns apart, which is what keeps a turn cheap.

import { bit, divide, has, sum } from '../core/numbers.js';
import { commandFleets } from './admiral.js';
import {
  berths,
  buildingPrice,
  canAfford,
  checkBuilding,
  checkColony,
  colonyPrice,
  foundColony,
  shipPrice,
  startBuilding,
  startShips,
} from './economy.js';
import { SHIP_COUNT } from './limits.js';
import {
  AI_COUNCIL_TURNS,
  AI_LEAST_PRIORITY,
  AI_SHIP_SCALE,
  AI_YARD_SCALE,
  BUILDING_COUNT,
  Building,
  PERSONALITY_TABLE,
  RESOURCE_COUNT,
  Resource,
  TECH_COUNT,
  TECH_TABLE,
  UNIT_COUNT,
  UNIT_TABLE,
  Unit,
} from './tables_generated.js';
import { checkResearch, knowsShip, startResearch } from './tech.js';
import { livingEnemies } from './world.js';

/** @import { Price } from './economy.js' */
/** @import { Empire, Planet, World } from './world.js' */

// The first wants are the buildings.
const WANT_SHIPS = BUILDING_COUNT;
const WANT_COLONY = WANT_SHIPS + 1;

/** @type {(world: World, seat: number) => void} */
function chooseResearch(world, seat) {
  const empire = world.empires[seat];
  const { studies } = PERSONALITY_TABLE[empire.personality];
  let best = null;
  let bestAppeal = -1;
  for (let tech = 0; tech < TECH_COUNT; tech++) {
    if (checkResearch(empire, tech) === null) {
      const { branch, cost } = TECH_TABLE[tech];
      const appeal = divide(1000 * studies[branch], cost);
      if (appeal > bestAppeal) {
        best = tech;
        bestAppeal = appeal;
      }
    }
  }
  if (best !== null) {
    startResearch(world, seat, best);
  }
}

/**
 * Takes the price out of the budget. What it cannot pay yet, it saves for.
 * @type {(budget: number[], price: Price) => boolean}
 */
function setAside(budget, price) {
  const isAffordable = canAfford(budget, price);
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    budget[resource] = Math.max(0, budget[resource] - price[resource]);
  }
  return isAffordable;
}

/** @type {(planet: Planet) => number} */
function totalRichness(planet) {
  return sum(planet.richness);
}

/**
 * Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays.
 * @type {(empire: Empire, planet: Planet, building: number) => boolean}
 */
function suitsPlanet(empire, planet, building) {
  const level = planet.levels[building];
  if (planet.building || (level - 1) * empire.planets.length > empire.levels[building]) {
    return false;
  }
  if (building === Building.LAB) {
    return level + 1 < planet.kind.science;
  }
  return building !== Building.MINE || level < totalRichness(planet);
}

/** @type {(world: World, seat: number, building: number, quota: number, budget: number[]) => void} */
function buyBuildings(world, seat, building, quota, budget) {
  const empire = world.empires[seat];
  for (let place = 0; quota > 0 && place < empire.planets.length; place++) {
    const planet = empire.planets[place];
    if (suitsPlanet(empire, planet, building) && !checkBuilding(world, seat, planet, building)) {
      if (!setAside(budget, buildingPrice(planet, building))) {
        return;
      }
      startBuilding(world, seat, planet, building);
      quota--;
    }
  }
}

/**
 * The kind of unit that makes up most of the rivals' strength: of enemies, if it has any.
 * @type {(world: World, seat: number) => number}
 */
function likeliestTarget(world, seat) {
  const foes = livingEnemies(world, seat) || ~bit(seat);
  let target = 0;
  let greatest = 0;
  for (let kind = 0; kind < UNIT_COUNT; kind++) {
    let count = 0;
    for (let other = 0; other < world.empires.length; other++) {
      if (has(foes, other)) {
        const { levels, ships } = world.empires[other];
        count += kind === Unit.FORT ? levels[Building.FORT] : ships[kind];
      }
    }
    const strength = count * UNIT_TABLE[kind].strength;
    if (strength > greatest) {
      target = kind;
      greatest = strength;
    }
  }
  return target;
}

/** @type {(empire: Empire, target: number) => number} */
function chooseCounter(empire, target) {
  let best = 0;
  let bestAppeal = -1;
  for (let kind = 0; kind < SHIP_COUNT; kind++) {
    const { damage, strength } = UNIT_TABLE[kind];
    const appeal = divide(100 * damage[target], strength);
    if (appeal > bestAppeal && knowsShip(empire, kind)) {
      best = kind;
      bestAppeal = appeal;
    }
  }
  return best;
}

/** @type {(budget: number[], each: Price, most: number) => number} */
function affordableCount(budget, each, most) {
  let count = most;
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    if (each[resource] > 0) {
      count = Math.min(count, divide(budget[resource], each[resource]));
    }
  }
  return count;
}

/** @type {(world: World, seat: number, quota: number, budget: number[]) => void} */
function buyShips(world, seat, quota, budget) {
  const empire = world.empires[seat];
  const kind = chooseCounter(empire, likeliestTarget(world, seat));
  const each = shipPrice(empire, kind, 1);
  for (let place = 0; quota > 0 && place < empire.planets.length; place++) {
    const planet = empire.planets[place];
    if (berths(planet) > 0 && !planet.launching) {
      const count = Math.max(1, affordableCount(budget, each, berths(planet)));
      if (!setAside(budget, shipPrice(empire, kind, count))) {
        return;
      }
      startShips(world, seat, planet, kind, count);
      quota--;
    }
  }
}

/** @type {(world: World, seat: number, quota: number, budget: number[]) => void} */
function buyColonies(world, seat, quota, budget) {
  for (let system = 0; world.freePlanets > 0 && system < world.sectors.length; system++) {
    const { freePlanets, fleets } = world.sectors[system];
    if (freePlanets === 0 || !has(fleets, seat)) {
      continue;
    }
    for (const index of world.galaxy.systems[system].planets) {
      const planet = world.planets[index];
      if (checkColony(world, seat, planet) === null) {
        if (quota === 0 || !setAside(budget, colonyPrice(world.empires[seat]))) {
          return;
        }
        foundColony(world, seat, planet);
        quota--;
      }
    }
  }
}

/**
 * The priority of each want.
 * @type {(world: World, seat: number) => number[]}
 */
function rankWants(world, seat) {
  const { personality, levels, fleetStrength, planets } = world.empires[seat];
  const { wants, warWants } = PERSONALITY_TABLE[personality];
  const weights = livingEnemies(world, seat) !== 0 ? warWants : wants;
  const owned = [
    levels[Building.MINE],
    levels[Building.LAB],
    levels[Building.YARD] * AI_YARD_SCALE,
    levels[Building.FORT],
    divide(fleetStrength, AI_SHIP_SCALE),
    planets.length,
  ];
  return weights.map((weight, want) => divide(100 * weight, owned[want] + 2));
}

/** @type {(priorities: number[]) => number} */
function mostUrgent(priorities) {
  let best = 0;
  for (let want = 1; want < priorities.length; want++) {
    if (priorities[want] > priorities[best]) {
      best = want;
    }
  }
  return best;
}

/**
 * The most urgent want buys first, and buys the most. Everything costs metal, so none ends it.
 * @type {(world: World, seat: number) => void}
 */
function spend(world, seat) {
  const budget = world.empires[seat].resources.slice();
  const priorities = rankWants(world, seat);
  while (budget[Resource.METAL] > 0) {
    const want = mostUrgent(priorities);
    const quota = divide(priorities[want], AI_LEAST_PRIORITY);
    if (quota === 0) {
      return;
    }
    priorities[want] = 0;
    if (want === WANT_COLONY) {
      buyColonies(world, seat, quota, budget);
    } else if (want === WANT_SHIPS) {
      buyShips(world, seat, quota, budget);
    } else {
      buyBuildings(world, seat, want, quota, budget);
    }
  }
}

/** @type {(world: World, seat: number) => void} */
export function giveOrders(world, seat) {
  const empire = world.empires[seat];
  if (empire.researching === null) {
    chooseResearch(world, seat);
  }
  const inCouncil = (world.turn - 1) % AI_COUNCIL_TURNS === 0;
  if (inCouncil) {
    spend(world, seat);
  }
  if (inCouncil || empire.sieges > 0) {
    commandFleets(world, seat);
  }
}
