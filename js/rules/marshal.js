// A skilled AI's fleets. Single ships go out to found colonies. The flagship defends the base or
// attacks where it will win, and the rest join it. A fleet splits only if each part could meet the
// strongest enemy fleet alone.
// Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders
// that a player could give, each with its true destination.
// Specification: docs/spec/rivals.md, "Fleets".

import { divide, divideUp, mapNumbers, minBy } from '../core/numbers.js';
import { nextStep } from './galaxy.js';
import { hasPlanetIn, shipsOfKind, shipsStrength, strengthIn } from './holdings.js';
import { cancelOrders, sendShips } from './movement.js';
import { withTechnology } from './outlook.js';
import { fortMight, surveyMap, wouldWin } from './survey.js';
import { MAX_COUNTER, MAX_SYSTEMS } from './tables_generated.js';

/** @import { Squadron } from './survey.js' */
/** @import { World } from './world.js' */

/** @type {(might: number, percent: number) => number} */
function withMargin(might, percent) {
  return divide(Math.min(might, MAX_COUNTER) * percent, 100);
}

/** Gives one round of orders to the fleets of one empire. */
class Marshal {
  #world;
  #seat;
  #survey;
  #caution;

  /**
   * @param {World} world
   * @param {number} seat
   */
  constructor(world, seat) {
    this.#world = world;
    this.#seat = seat;
    this.#survey = surveyMap(world, seat);
    this.#caution = world.edition.personalities[world.empires[seat].personality].caution;
  }

  /** @param {Squadron} squadron */
  #mightOf({ ships }) {
    const { edition, empires } = this.#world;
    return withTechnology(empires[this.#seat], shipsStrength(edition, ships));
  }

  /**
   * Whether this might, with the AI's forts there, is a match for the danger.
   * @param {number} system
   * @param {number} might
   */
  #isSafe(system, might) {
    const forts = fortMight(this.#world, this.#seat, this.#world.systems[system]);
    return this.#survey.danger[system] <= might + forts;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} might
   */
  #canSetOut(from, to, might) {
    return from === to || this.#isSafe(nextStep(this.#world.galaxy, from, to), might);
  }

  /**
   * Gives these ships of the squadron their task. Staying is a task too.
   * @param {Squadron} squadron
   * @param {number} to
   * @param {readonly number[]} ships
   */
  #dispatch(squadron, to, ships) {
    if (to !== squadron.system) {
      sendShips(this.#world, this.#seat, squadron.system, to, ships);
    }
    squadron.ships = mapNumbers(squadron.ships, (count, kind) => count - ships[kind]);
  }

  /**
   * The nearest squadron that has a ship left sends one of its first kind.
   * @param {number} land
   */
  #sendScout(land) {
    const distance = this.#world.galaxy.distance[land];
    const nearest = minBy(this.#survey.squadrons, ({ system, ships }) =>
      ships.some((count) => count > 0) ? distance[system] : MAX_SYSTEMS,
    );
    const kind = nearest.ships.findIndex((count) => count > 0);
    if (kind >= 0 && this.#canSetOut(nearest.system, land, 0)) {
      this.#dispatch(nearest, land, shipsOfKind(kind, 1));
    }
  }

  /** To the safe systems with a free planet that lie nearest the base. */
  #sendScouts() {
    const { edition, empires, galaxy, systems } = this.#world;
    const { base, danger } = this.#survey;
    const planets = empires[this.#seat].planets.length;
    galaxy.nearest[base]
      .filter((system) => systems[system].freePlanets > 0 && danger[system] === 0)
      .slice(0, edition.aiScouts + divide(planets, edition.aiPlanetsPerScout))
      .forEach((land) => this.#sendScout(land));
  }

  /**
   * Abroad it wants its character's margin, and over its own planets any win will do.
   * @param {Squadron} squadron
   * @param {number} front
   * @param {number} might the squadron's
   */
  #daresAttack({ system, ships }, front, might) {
    const { edition, galaxy, systems } = this.#world;
    const danger = this.#survey.danger[front];
    const outweighs = hasPlanetIn(systems[front], this.#seat)
      ? this.#isSafe(front, might)
      : might >= withMargin(danger, this.#caution);
    return (
      outweighs &&
      this.#canSetOut(system, front, might) &&
      (galaxy.distance[system][front] > 1 ||
        might >= withMargin(danger, edition.aiSurePercent) ||
        wouldWin(this.#world, this.#seat, systems[front], ships))
    );
  }

  /**
   * Takes the nearest front within reach that the squadron dares attack off the list. A front
   * where other ships of its own lie is left to them.
   * @param {Squadron} squadron
   * @param {number} might the squadron's
   * @param {number} reach in lanes
   */
  #claimFront(squadron, might, reach) {
    const { galaxy, systems } = this.#world;
    const { fronts, danger } = this.#survey;
    const distance = galaxy.distance[squadron.system];
    /** @param {number} front */
    const isHeld = (front) =>
      front !== squadron.system && strengthIn(systems[front], this.#seat) > danger[front];
    let claimed = null;
    for (const front of fronts) {
      const isNearer =
        claimed === null ? distance[front] <= reach : distance[front] < distance[claimed];
      if (isNearer && !isHeld(front) && this.#daresAttack(squadron, front, might)) {
        claimed = front;
      }
    }
    if (claimed !== null) {
      fronts.splice(fronts.indexOf(claimed), 1);
    }
    return claimed;
  }

  /**
   * Sends the squadron, or parts of it, to fronts. Returns the first of them.
   * @param {Squadron} squadron
   */
  #attack(squadron) {
    const { flagship, greatestEnemy, danger } = this.#survey;
    const match = withMargin(greatestEnemy, this.#caution);
    let first = null;
    for (let might = this.#mightOf(squadron); might > 0; might = this.#mightOf(squadron)) {
      const reach = squadron === flagship || might >= match ? MAX_SYSTEMS : 1;
      const front = this.#claimFront(squadron, might, reach);
      if (front === null) {
        break;
      }
      const sure = withMargin(danger[front], this.#world.edition.aiSurePercent);
      const parts = Math.max(1, divide(might, Math.max(match, sure) + 1));
      const part = mapNumbers(squadron.ships, (count) => divideUp(count, parts));
      this.#dispatch(squadron, front, part);
      first ??= front;
    }
    return first;
  }

  /**
   * The system itself if it is safe, or else the least dangerous of it and its neighbours.
   * @param {number} system
   * @param {number} might
   */
  #findShelter(system, might) {
    const { base, danger } = this.#survey;
    return system === base || this.#isSafe(system, might)
      ? system
      : minBy([system, ...this.#world.galaxy.systems[system].lanes], (each) => danger[each]);
  }

  /**
   * Moves what is left of the squadron toward a system, if the way is safe. Returns its goal.
   * @param {Squadron} squadron
   * @param {number} to
   */
  #gather(squadron, to) {
    const { galaxy, systems } = this.#world;
    const from = squadron.system;
    const might = this.#mightOf(squadron);
    if (might === 0) {
      return to;
    }
    const joined = galaxy.distance[from][to] === 1 ? strengthIn(systems[to], this.#seat) : 0;
    const setsOut = from !== to && this.#canSetOut(from, to, might + joined);
    const goal = setsOut ? to : this.#findShelter(from, might);
    this.#dispatch(squadron, goal, squadron.ships);
    return goal;
  }

  /** Returns the system where the other squadrons are to join it. */
  #leadFlagship() {
    const { flagship, intruder, base } = this.#survey;
    if (intruder === null) {
      return this.#gather(flagship, this.#attack(flagship) ?? base);
    }
    const { fleets } = this.#world.systems[intruder];
    const strikes =
      this.#world.livingEnemies(this.#seat).some((enemy) => fleets[enemy] !== null) &&
      this.#daresAttack(flagship, intruder, this.#mightOf(flagship));
    return this.#gather(flagship, strikes ? intruder : base);
  }

  command() {
    const { squadrons, flagship, intruder } = this.#survey;
    if (this.#world.freePlanets > 0 && intruder === null) {
      this.#sendScouts();
    }
    const meeting = this.#leadFlagship();
    for (const squadron of squadrons) {
      if (squadron !== flagship) {
        this.#attack(squadron);
        this.#gather(squadron, meeting);
      }
    }
  }
}

/**
 * Every order is given afresh, so that the AI needs no memory of its earlier plans.
 * @type {(world: World, seat: number) => void}
 */
export function marshalFleets(world, seat) {
  cancelOrders(world, seat);
  if (world.empires[seat].fleetStrength > 0) {
    new Marshal(world, seat).command();
  }
}
