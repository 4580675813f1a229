// The AI's research and spending. A want is the more urgent the less the empire has of it, weighted
// by its personality. It spends and moves only every few turns, in a council, which keeps a turn
// cheap. Skilled rivals share the research, and leave the rest to governor.js and marshal.js.
// Invariant: it draws no dice and acts only through the checked actions that a player has.
// Specification: docs/spec/ai.md.

import { divide, mapNumbers, maxBy, range, sumOf } from '../core/numbers.js';
import { commandFleets } from './admiral.js';
import { Budget, WANT_COLONY, WANT_SHIPS, totalRichness, weighWants } from './budget.js';
import {
  buildingPrice,
  checkBuilding,
  checkColony,
  colonyPrice,
  foundColony,
  shipPrice,
  startBuilding,
  startShips,
  yardCapacity,
} from './economy.js';
import { govern } from './governor.js';
import { totalUnits } from './holdings.js';
import { SHIP_KINDS } from './limits.js';
import { marshalFleets } from './marshal.js';
import { skillOf } from './outlook.js';
import { BRANCH_IDS, Building, UNIT_IDS } from './tables_generated.js';
import { knowsShip, openTechs, startResearch } from './tech.js';

/** @import { Empire, Planet, World } from './world.js' */

const UNITS = range(UNIT_IDS.length);

const WANTS = range(WANT_COLONY + 1);

/**
 * The open technology that gives the most of a favoured branch for its cost.
 * @type {(world: World, seat: number) => void}
 */
function chooseResearch(world, seat) {
  const { personalities, techs } = world.edition;
  const { studies } = personalities[world.empires[seat].personality];
  /** @param {number} tech */
  const appeal = (tech) =>
    divide(1000 * studies[BRANCH_IDS.indexOf(techs[tech].branch)], techs[tech].cost);
  const open = openTechs(world, seat);
  if (open.length > 0) {
    startResearch(world, seat, maxBy(open, appeal));
  }
}

/**
 * Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays.
 * @type {(planet: Planet, building: number, averageLevel: number) => boolean}
 */
function suitsPlanet(planet, building, averageLevel) {
  const level = planet.levels[building];
  if (level - 1 > averageLevel) {
    return false;
  }
  if (building === Building.LAB) {
    return level + 1 < planet.kind.science;
  }
  return building !== Building.MINE || level < totalRichness(planet);
}

/** @type {(world: World, empire: Empire, building: number, quota: number, budget: Budget) => void} */
function buyBuildings(world, empire, building, quota, budget) {
  const { seat, planets } = empire;
  const averageLevel = divide(empire.levels[building], planets.length);
  for (const planet of planets) {
    if (
      suitsPlanet(planet, building, averageLevel) &&
      !checkBuilding(world, seat, planet, building)
    ) {
      if (quota-- === 0 || !budget.setAside(buildingPrice(world, planet, building))) {
        return;
      }
      startBuilding(world, seat, planet, building);
    }
  }
}

/**
 * The kind of unit that makes up most of the rivals' strength: of enemies, if it has any.
 * @type {(world: World, seat: number) => number}
 */
function likeliestTarget(world, seat) {
  const enemies = world.livingEnemies(seat);
  const foes = enemies.length > 0 ? enemies : world.living.filter((other) => other !== seat);
  return maxBy(
    UNITS,
    (kind) =>
      sumOf(foes, (foe) => totalUnits(world.empires[foe], kind)) *
      world.edition.units[kind].strength,
  );
}

/**
 * The ship that deals the most damage to that kind for its own strength.
 * @type {(world: World, seat: number, target: number) => number}
 */
function chooseCounter(world, seat, target) {
  return maxBy(SHIP_KINDS, (kind) => {
    const { damage, strength } = world.edition.units[kind];
    return knowsShip(world, seat, kind) ? divide(100 * damage[target], strength) : -1;
  });
}

/** @type {(world: World, empire: Empire, quota: number, budget: Budget) => void} */
function buyShips(world, { seat, planets }, quota, budget) {
  const kind = chooseCounter(world, seat, likeliestTarget(world, seat));
  const each = shipPrice(world, seat, kind, 1);
  for (const planet of planets) {
    const capacity = yardCapacity(world, planet);
    if (capacity > 0 && !planet.yardBusy) {
      const count = Math.max(1, budget.affordableCount(each, capacity));
      if (quota-- === 0 || !budget.setAside(shipPrice(world, seat, kind, count))) {
        return;
      }
      startShips(world, seat, planet, kind, count);
    }
  }
}

/** @type {(world: World, empire: Empire, quota: number, budget: Budget) => void} */
function buyColonies(world, { seat }, quota, budget) {
  for (const { planets, freePlanets, fleets } of world.systems) {
    if (freePlanets === 0 || fleets[seat] === null) {
      continue;
    }
    for (const planet of planets) {
      if (checkColony(world, seat, planet) === null) {
        if (quota-- === 0 || !budget.setAside(colonyPrice(world, seat))) {
          return;
        }
        foundColony(world, seat, planet);
      }
    }
  }
}

/**
 * The priority of each want.
 * @type {(world: World, empire: Empire) => number[]}
 */
function rankWants(world, empire) {
  const { aiYardScale, aiShipScale, aiOwnedOffset } = world.edition;
  const weights = weighWants(world, empire);
  const owned = empire.levels.slice();
  owned[Building.YARD] *= aiYardScale;
  owned[WANT_SHIPS] = divide(empire.fleetStrength, aiShipScale);
  owned[WANT_COLONY] = empire.planets.length;
  return mapNumbers(weights, (weight, want) => divide(100 * weight, owned[want] + aiOwnedOffset));
}

/**
 * The most urgent want buys first, and buys the most.
 * @type {(world: World, empire: Empire) => void}
 */
function spend(world, empire) {
  const budget = new Budget(empire.resources);
  const priorities = rankWants(world, empire);
  while (!budget.isSpent) {
    const want = maxBy(WANTS, (each) => priorities[each]);
    const quota = divide(priorities[want], world.edition.aiLeastPriority);
    if (quota === 0) {
      return;
    }
    priorities[want] = 0;
    if (want === WANT_COLONY) {
      buyColonies(world, empire, quota, budget);
    } else if (want === WANT_SHIPS) {
      buyShips(world, empire, quota, budget);
    } else {
      buyBuildings(world, empire, want, quota, budget);
    }
  }
}

/** @type {(world: World, seat: number) => void} */
function giveSkilledOrders(world, seat) {
  const { councilTurns, fleetTurns } = skillOf(world, seat);
  const inCouncil = (world.turn - 1) % councilTurns === 0;
  if (inCouncil) {
    govern(world, seat);
  }
  if (inCouncil || (world.livingEnemies(seat).length > 0 && (world.turn - 1) % fleetTurns === 0)) {
    marshalFleets(world, seat);
  }
}

/**
 * A siege cannot wait for the next council, because the planet falls a turn later.
 * @type {(world: World, seat: number) => void}
 */
export function giveOrders(world, seat) {
  const empire = world.empires[seat];
  if (empire.researching === null) {
    chooseResearch(world, seat);
  }
  if (world.edition.skilledRivals) {
    giveSkilledOrders(world, seat);
    return;
  }
  const inCouncil = (world.turn - 1) % world.edition.aiCouncilTurns === 0;
  if (inCouncil) {
    spend(world, empire);
  }
  if (inCouncil || empire.sieges > 0) {
    commandFleets(world, seat);
  }
}
