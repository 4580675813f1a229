// A skilled AI's spending: first the prime investments, then the ships that it lacks, a yard, the
// other investments, and with whatever is left more ships.
// Invariant: it draws no dice and acts only through the checked actions that a player has.
// Specification: docs/spec/rivals.md, "Spending".

import { divide, mapNumbers, maxBy, sum } from '../core/numbers.js';
import { assessThreat, buyWarships } from './armoury.js';
import { Budget, WANT_COLONY, WANT_SHIPS, totalRichness, weighWants } from './budget.js';
import {
  buildingPrice,
  checkBuilding,
  checkColony,
  colonyPrice,
  foundColony,
  planetRoom,
  startBuilding,
  usedRoom,
} from './economy.js';
import { totalIncome } from './outlook.js';
import { BUILDING_IDS, Building, MAX_COUNTER } from './tables_generated.js';

/** @import { Empire, Planet, World } from './world.js' */

/** @typedef {{ planet: Planet, want: number, appeal: number }} Investment a building or a colony */

const BUILDINGS_THAT_PAY = [...BUILDING_IDS.keys()].filter((each) => each !== Building.YARD);

/**
 * A planet with a yard keeps the room for that yard to grow.
 * @type {(world: World, planet: Planet) => boolean}
 */
function hasSpareRoom(world, planet) {
  const yard = planet.levels[Building.YARD];
  const kept = yard === 0 ? 0 : world.edition.buildings[Building.YARD].topLevel - yard;
  return usedRoom(planet) + kept < planetRoom(world, planet);
}

/** @type {(planet: Planet, building: number) => number} */
function gainOf(planet, building) {
  switch (building) {
    case Building.MINE:
      return totalRichness(planet);
    case Building.LAB:
      return planet.kind.science;
    default:
      return Number(building === Building.FORT);
  }
}

/** One round of an empire's spending. */
class Council {
  #world;
  #empire;
  /** @type {Investment[]} those that it has not bought or given up */
  #investments = [];

  /**
   * @param {World} world
   * @param {Empire} empire
   */
  constructor(world, empire) {
    this.#world = world;
    this.#empire = empire;
    this.wants = weighWants(world, empire);
    this.budget = new Budget(empire.resources);
    this.#considerBuildings();
    if (world.freePlanets > 0) {
      this.#considerColonies();
    }
  }

  /**
   * @param {number} want
   * @param {number} gain
   * @param {number} price of all resources together
   */
  #appeal(want, gain, price) {
    return divide(100 * this.wants[want] * gain, price + 1);
  }

  /**
   * @param {Planet} planet
   * @param {number} building
   */
  #buildingAppeal(planet, building) {
    const { price, topLevel } = this.#world.edition.buildings[building];
    const level = planet.levels[building] + 1;
    return level > topLevel
      ? 0
      : this.#appeal(building, gainOf(planet, building), level * sum(price));
  }

  /** @param {Investment} investment */
  #consider(investment) {
    if (investment.appeal >= this.#world.edition.aiLeastAppeal) {
      this.#investments.push(investment);
    }
  }

  #considerBuildings() {
    for (const planet of this.#empire.planets) {
      if (!planet.buildersBusy && !planet.besieged && hasSpareRoom(this.#world, planet)) {
        const want = maxBy(BUILDINGS_THAT_PAY, (each) => this.#buildingAppeal(planet, each));
        this.#consider({ planet, want, appeal: this.#buildingAppeal(planet, want) });
      }
    }
  }

  #considerColonies() {
    const { seat } = this.#empire;
    const price = sum(colonyPrice(this.#world, seat));
    for (const { planets, freePlanets, fleets } of this.#world.systems) {
      if (freePlanets === 0 || fleets[seat] === null) {
        continue;
      }
      for (const planet of planets) {
        if (checkColony(this.#world, seat, planet) === null) {
          const appeal = this.#appeal(WANT_COLONY, totalRichness(planet), price);
          this.#consider({ planet, want: WANT_COLONY, appeal });
        }
      }
    }
  }

  /**
   * False if the budget does not cover it.
   * @param {Investment} investment
   * @param {boolean} saves up for it in that case
   */
  #buy({ planet, want }, saves) {
    const world = this.#world;
    const { seat } = this.#empire;
    const isColony = want === WANT_COLONY;
    const price = isColony ? colonyPrice(world, seat) : buildingPrice(world, planet, want);
    if (!(saves || this.budget.covers(price)) || !this.budget.setAside(price)) {
      return false;
    }
    if (isColony) {
      foundColony(world, seat, planet);
    } else {
      startBuilding(world, seat, planet, want);
    }
    return true;
  }

  /**
   * Buys the best first, and stops at the first that it cannot pay for.
   * @param {number} lowestAppeal
   * @param {{ saves: boolean }} manner whether it saves up for that one
   */
  invest(lowestAppeal, { saves }) {
    while (this.#investments.length > 0) {
      const best = maxBy(this.#investments, ({ appeal }) => appeal);
      const lostToYard = best.planet.buildersBusy;
      if (best.appeal < lowestAppeal || !(lostToYard || this.#buy(best, saves))) {
        return;
      }
      this.#investments = this.#investments.filter((other) => other !== best);
    }
  }

  /** One level a council, on the first planet that takes it, so that ships launch together. */
  buyYard() {
    const world = this.#world;
    const { seat, planets } = this.#empire;
    const planet = planets.find((each) => checkBuilding(world, seat, each, Building.YARD) === null);
    if (planet && this.budget.setAside(buildingPrice(world, planet, Building.YARD))) {
      startBuilding(world, seat, planet, Building.YARD);
    }
  }
}

/** @type {(world: World, seat: number) => void} */
export function govern(world, seat) {
  const { aiLeastAppeal, aiReserve } = world.edition;
  const empire = world.empires[seat];
  const council = new Council(world, empire);
  const { wants, budget } = council;
  const income = totalIncome(empire);
  const threat = assessThreat(world, seat, Math.max(1, divide(income * wants[WANT_SHIPS], 100)));
  if (threat.lacking > 0) {
    council.invest(world.goals.primeAppeal, { saves: false });
    buyWarships(world, seat, threat, budget);
  }
  if (empire.levels[Building.YARD] <= divide(income * wants[Building.YARD], 1000)) {
    council.buyYard();
  }
  council.invest(aiLeastAppeal, { saves: true });
  budget.setAside(mapNumbers(empire.resources, () => aiReserve));
  buyWarships(world, seat, { rival: threat.rival, lacking: MAX_COUNTER }, budget);
}
