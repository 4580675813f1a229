// Prices, income, the construction queue and colonies.
// Invariant: an action is checked and paid in full before it changes anything, so a refused one
// leaves the world as it was. A check says why its action would be refused, but ignores the price.
// Specification: docs/spec/rules.md, "Actions", "6. Production" and "7. Queue".

import { divide, divideUp, mapNumbers, sum } from '../core/numbers.js';
import { addShips, replacePlanet, setLevel, shipsOfKind, strengthIn } from './holdings.js';
import { PLAYER, SHIP_IDS } from './limits.js';
import { sendShips } from './movement.js';
import { BUILDING_IDS, Building } from './tables_generated.js';
import { finishResearch, knowsShip, scienceIncome } from './tech.js';
import { nearsEconomicGoal } from './victory.js';
import { addCapped } from './world.js';

/** @import { Project } from './facts.js' */
/** @import { Edition } from './tables_generated.js' */
/** @import { Construction, Empire, Planet, Refusal, World } from './world.js' */

/** @typedef {readonly number[]} Price metal, gas and crystal */

/** @type {readonly Project[]} */
export const BUILDING_PROJECTS = BUILDING_IDS.map((id, kind) => ({ isShip: false, kind, id }));
/** @type {readonly Project[]} */
export const SHIP_PROJECTS = SHIP_IDS.map((id, kind) => ({ isShip: true, kind, id }));

/**
 * Level N costs N times the first.
 * @type {(world: World, planet: Planet, building: number) => Price}
 */
export function buildingPrice({ edition }, { levels }, building) {
  return mapNumbers(edition.buildings[building].price, (amount) => amount * (levels[building] + 1));
}

/**
 * The discount is rounded for one ship, so a batch costs the same as its ships one by one.
 * @type {(world: World, seat: number, kind: number, count: number) => Price}
 */
export function shipPrice({ edition, empires }, seat, kind, count) {
  const percent = 100 - empires[seat].bonus.ship_discount;
  return mapNumbers(edition.units[kind].price, (amount) => divide(amount * percent, 100) * count);
}

/** @type {(world: World, seat: number) => Price} */
export function colonyPrice({ edition, empires }, seat) {
  const { planets, bonus } = empires[seat];
  const percent = 100 + edition.colonyPriceStep * (planets.length - 1);
  const discounted = divide(percent * (100 - bonus.colony_discount), 100);
  return mapNumbers(edition.colonyPrice, (amount) => divide(amount * discounted, 100));
}

/**
 * At today's prices, which are never above those that were paid.
 * @type {(world: World, construction: Omit<Construction, 'turnsLeft'>) => Price}
 */
export function constructionPrice(world, { owner, planet, project, count }) {
  return project.isShip
    ? shipPrice(world, owner, project.kind, count)
    : buildingPrice(world, planet, project.kind);
}

/**
 * The turns until a purchase has yielded as much as it costs, or null if it never will. A colony
 * and a mine level each add the planet's richness once. All resources count alike.
 * @type {(empire: Empire, planet: Planet, price: Price) => number | null}
 */
function payback({ bonus }, { richness }, price) {
  const yielded = sum(richness) * (100 + bonus.income);
  return yielded === 0 ? null : divideUp(100 * sum(price), yielded);
}

/** @type {(world: World, seat: number, planet: Planet) => number | null} */
export function minePayback(world, seat, planet) {
  const turns = payback(world.empires[seat], planet, buildingPrice(world, planet, Building.MINE));
  return turns === null ? null : world.edition.buildings[Building.MINE].turns + turns;
}

/** @type {(world: World, seat: number, planet: Planet) => number | null} */
export function colonyPayback(world, seat, planet) {
  return payback(world.empires[seat], planet, colonyPrice(world, seat));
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
  price.forEach((amount, resource) => {
    resources[resource] -= amount;
  });
  return null;
}

/** @type {(empire: Empire, resource: number) => number} */
export function income({ mined, bonus }, resource) {
  return divide(mined[resource] * (100 + bonus.income), 100);
}

/** @type {(world: World, planet: Planet) => number} */
export function planetRoom(world, { owner, kind }) {
  return kind.room + (owner === null ? 0 : world.empires[owner].bonus.room);
}

/** @type {(planet: Planet) => number} */
export function usedRoom(planet) {
  return sum(planet.levels);
}

/**
 * How many ships a planet builds at once.
 * @type {(world: World, planet: Planet) => number}
 */
export function yardCapacity({ edition }, { levels }) {
  return levels[Building.YARD] * edition.shipsPerYard;
}

/** @type {(edition: Edition, project: Project) => number} */
export function projectTurns({ units, buildings }, { isShip, kind }) {
  return isShip ? units[kind].turns : buildings[kind].turns;
}

/** @type {(world: World, seat: number, planet: Planet, building: number) => Refusal} */
export function checkBuilding(world, seat, planet, building) {
  if (planet.owner !== seat) {
    return 'not_your_planet';
  }
  if (planet.buildersBusy) {
    return 'planet_busy';
  }
  if (planet.levels[building] >= world.edition.buildings[building].topLevel) {
    return 'top_level';
  }
  return usedRoom(planet) >= planetRoom(world, planet) ? 'no_room' : null;
}

/** @type {(world: World, seat: number, planet: Planet, building: number) => Refusal} */
export function startBuilding(world, seat, planet, building) {
  const refusal =
    checkBuilding(world, seat, planet, building) ??
    pay(world.empires[seat], buildingPrice(world, planet, building));
  if (refusal === null) {
    const project = BUILDING_PROJECTS[building];
    const turnsLeft = projectTurns(world.edition, project);
    enqueue(world, { owner: seat, planet, project, count: 1, turnsLeft });
  }
  return refusal;
}

/** @type {(world: World, seat: number, planet: Planet, kind: number, count: number) => Refusal} */
export function checkShips(world, seat, planet, kind, count) {
  if (planet.owner !== seat) {
    return 'not_your_planet';
  }
  if (!knowsShip(world, seat, kind)) {
    return 'needs_tech';
  }
  if (planet.levels[Building.YARD] === 0) {
    return 'no_yard';
  }
  if (planet.yardBusy) {
    return 'yard_busy';
  }
  return count > yardCapacity(world, planet) ? 'yard_too_small' : null;
}

/** @type {(world: World, seat: number, planet: Planet, kind: number, count: number) => Refusal} */
export function startShips(world, seat, planet, kind, count) {
  const refusal =
    checkShips(world, seat, planet, kind, count) ??
    pay(world.empires[seat], shipPrice(world, seat, kind, count));
  if (refusal === null) {
    const project = SHIP_PROJECTS[kind];
    const turnsLeft = projectTurns(world.edition, project);
    enqueue(world, { owner: seat, planet, project, count, turnsLeft });
  }
  return refusal;
}

/**
 * Ships are asked for first, so that a refusal tells nothing about a system under fog.
 * @type {(world: World, seat: number, planet: Planet) => Refusal}
 */
export function checkColony(world, seat, planet) {
  const system = world.systems[planet.system];
  if (strengthIn(system, seat) === 0) {
    return 'no_ships_there';
  }
  if (planet.owner !== null) {
    return 'planet_taken';
  }
  const isBlockaded = world.livingEnemies(seat).some((enemy) => strengthIn(system, enemy) > 0);
  return isBlockaded ? 'enemy_there' : null;
}

/** @type {(world: World, seat: number, planet: Planet) => Refusal} */
export function foundColony(world, seat, planet) {
  const refusal =
    checkColony(world, seat, planet) ?? pay(world.empires[seat], colonyPrice(world, seat));
  if (refusal === null) {
    replacePlanet(world, planet, { owner: seat });
    world.countStat('colonies');
    world.announce('colony', { seat, system: planet.system, planet: planet.index });
  }
  return refusal;
}

/** @type {(construction: Construction, busy: boolean) => void} */
function markBusy({ planet, project }, busy) {
  if (project.isShip) {
    planet.yardBusy = busy;
  } else {
    planet.buildersBusy = busy;
  }
}

/** @type {(world: World, construction: Construction) => void} */
export function enqueue(world, construction) {
  world.queue.push(construction);
  markBusy(construction, true);
}

/**
 * What the planet builds, in its yard or else on its ground.
 * @type {(world: World, seat: number, planet: Planet, inYard: boolean) => Construction | undefined}
 */
export function findConstruction({ queue }, seat, planet, inYard) {
  return queue.find(
    (each) => each.owner === seat && each.planet === planet && each.project.isShip === inYard,
  );
}

/** @type {(world: World, construction: Construction) => void} */
export function refundConstruction(world, construction) {
  const { resources } = world.empires[construction.owner];
  constructionPrice(world, construction).forEach((amount, resource) => {
    resources[resource] = addCapped(resources[resource], amount);
  });
  markBusy(construction, false);
  world.queue = world.queue.filter((other) => other !== construction);
}

/**
 * Nothing is paid back: this is what becomes of the queue of a captured planet.
 * @type {(world: World, planet: Planet) => void}
 */
export function cancelConstructions(world, planet) {
  world.queue = world.queue.filter((construction) => construction.planet !== planet);
  planet.buildersBusy = false;
  planet.yardBusy = false;
}

/** @type {(world: World, seat: number) => void} */
function collectIncome(world, seat) {
  const empire = world.empires[seat];
  const wasNear = nearsEconomicGoal(world, seat);
  empire.resources.forEach((stock, resource) => {
    const amount = income(empire, resource);
    empire.resources[resource] = addCapped(stock, amount);
    empire.produced = addCapped(empire.produced, amount);
  });
  empire.progress = addCapped(empire.progress, scienceIncome(world, seat));
  empire.flare = false;
  if (!wasNear && nearsEconomicGoal(world, seat)) {
    world.announce('warning', { seat, victory: 'economy' });
  }
}

/** @type {(world: World) => void} */
export function runProduction(world) {
  for (const seat of world.living) {
    collectIncome(world, seat);
    finishResearch(world, seat);
  }
}

/** @type {(world: World, construction: Construction) => void} */
function completeConstruction(world, construction) {
  const { owner: seat, planet, project, count } = construction;
  const amount = project.isShip ? count : planet.levels[project.kind] + 1;
  markBusy(construction, false);
  if (project.isShip) {
    const ships = shipsOfKind(project.kind, count);
    addShips(world, seat, planet.system, ships);
    if (seat === PLAYER && world.rally !== null) {
      sendShips(world, seat, planet.system, world.rally, ships); // if refused, they stay
    }
  } else {
    setLevel(world, planet, project.kind, amount);
  }
  world.announce('built', { seat, system: planet.system, planet: planet.index, project, amount });
}

/** @type {(world: World) => void} */
export function advanceQueue(world) {
  for (const construction of world.queue) {
    if (--construction.turnsLeft === 0) {
      completeConstruction(world, construction);
    }
  }
  world.queue = world.queue.filter(({ turnsLeft }) => turnsLeft > 0);
}
