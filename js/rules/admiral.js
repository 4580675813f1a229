// The AI's fleets. Single ships scout for colonies. In a war, each fleet goes as a whole to the
// nearest fight that it can win, or else joins the flagship, which is the strongest fleet.
// Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders
// that a player could give.
// Specification: docs/spec/ai.md, "Fleets".

import { maxBy } from '../core/numbers.js';
import { nextStep } from './galaxy.js';
import { hasPlanetIn, shipsIn, shipsOfKind, shipsStrength, strengthIn } from './holdings.js';
import { cancelOrders, sendShips } from './movement.js';
import { Unit } from './tables_generated.js';

/** @import { SystemState, World } from './world.js' */

/**
 * Takes one ship of the first kind that the fleet has, and returns that kind.
 * @type {(ships: number[]) => number}
 */
function detachShip(ships) {
  const kind = ships.findIndex((count) => count > 0);
  ships[kind]--;
  return kind;
}

/** Gives one round of orders to the fleets of one empire. */
class Admiral {
  #world;
  #seat;
  #enemies;
  #flagship;

  /** Until a search finds none. */
  #seeksLand = true;

  /**
   * @param {World} world
   * @param {number} seat
   * @param {SystemState} flagship
   */
  constructor(world, seat, flagship) {
    this.#world = world;
    this.#seat = seat;
    this.#enemies = world.livingEnemies(seat);
    this.#flagship = flagship;
  }

  /** @param {SystemState} system */
  #hasFoes(system) {
    return this.#enemies.some((foe) => system.fleets[foe] !== null || hasPlanetIn(system, foe));
  }

  /**
   * Whether ships of this strength outweigh the enemies there by the personality's margin.
   * @param {SystemState} system
   * @param {number} strength
   */
  #daresEnter(system, strength) {
    const { units, personalities } = this.#world.edition;
    const { caution } = personalities[this.#world.empires[this.#seat].personality];
    const defence = this.#enemies.reduce(
      (total, foe) =>
        total + strengthIn(system, foe) + system.forts[foe] * units[Unit.FORT].strength,
      0,
    );
    return defence * caution <= 100 * strength;
  }

  /**
   * Sends ships as far toward the target as they get before the next council, and as they dare.
   * @param {number} from
   * @param {number} target
   * @param {readonly number[]} ships
   * @param {number} strength what they count on in a fight
   */
  #advance(from, target, ships, strength) {
    const { edition, galaxy, systems } = this.#world;
    let reached = from;
    for (let step = 0; step < edition.aiCouncilTurns && reached !== target; step++) {
      const next = nextStep(galaxy, reached, target);
      if (!this.#daresEnter(systems[next], strength)) {
        break;
      }
      reached = next;
    }
    if (reached !== from) {
      sendShips(this.#world, this.#seat, from, reached, ships);
    }
  }

  /** @param {SystemState} system */
  #isUnsettled(system) {
    return system.freePlanets > 0 && !this.#hasFoes(system);
  }

  /**
   * The nearest system with a free planet, no enemy and none of its own ships yet.
   * @param {number} from
   */
  #findLand(from) {
    const { galaxy, systems } = this.#world;
    return galaxy.nearest[from].find(
      (index) => strengthIn(systems[index], this.#seat) === 0 && this.#isUnsettled(systems[index]),
    );
  }

  /**
   * One ship waits for a colony here and one seeks the next.
   * @param {number} from
   * @param {number[]} ships it keeps the others
   */
  detachScouts(from, ships) {
    if (this.#isUnsettled(this.#world.systems[from])) {
      detachShip(ships);
    }
    if (!this.#seeksLand || ships.every((count) => count === 0)) {
      return;
    }
    const land = this.#findLand(from);
    if (land === undefined) {
      this.#seeksLand = false;
    } else {
      this.#advance(from, land, shipsOfKind(detachShip(ships), 1), 0);
    }
  }

  /**
   * An enemy has planets there, or ships over the AI's own.
   * @param {SystemState} system
   */
  #isContested(system) {
    return this.#enemies.some(
      (foe) =>
        hasPlanetIn(system, foe) ||
        (system.fleets[foe] !== null && hasPlanetIn(system, this.#seat)),
    );
  }

  /**
   * Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at
   * war with its owner too and whose home is nearer.
   * @param {SystemState} system
   */
  #leavesToRival(system) {
    const { empires, galaxy, living } = this.#world;
    /** @param {number} seat */
    const lanesFromHome = (seat) => galaxy.distance[system.index][galaxy.seats[seat].home];
    return (
      !hasPlanetIn(system, this.#seat) &&
      living.some(
        (rival) =>
          lanesFromHome(rival) < lanesFromHome(this.#seat) &&
          !this.#enemies.includes(rival) &&
          system.planets.some(({ owner }) => owner !== null && empires[rival].enemies.has(owner)),
      )
    );
  }

  /**
   * A fleet much weaker than the flagship is a garrison: it fights next door, or stays and grows.
   * @param {number} from
   * @param {readonly number[]} ships
   */
  wageWar(from, ships) {
    const { edition, galaxy, systems } = this.#world;
    const strength = shipsStrength(edition, ships);
    if (strength === 0) {
      return;
    }
    const isGarrison = strength * edition.aiGarrisonRatio < strengthIn(this.#flagship, this.#seat);
    const inReach = isGarrison ? [from, ...galaxy.systems[from].lanes] : galaxy.nearest[from];
    const fight = inReach.find(
      (index) =>
        this.#isContested(systems[index]) &&
        this.#daresEnter(systems[index], strength) &&
        !this.#leavesToRival(systems[index]),
    );
    this.#advance(from, fight ?? (isGarrison ? from : this.#flagship.index), ships, strength);
  }
}

/**
 * Every order is given afresh, so that the AI needs no memory of its earlier plans.
 * @type {(world: World, seat: number) => void}
 */
export function commandFleets(world, seat) {
  cancelOrders(world, seat);
  const isAtWar = world.livingEnemies(seat).length > 0;
  const hasLand = world.freePlanets > 0;
  if (!isAtWar && !hasLand) {
    return;
  }
  const stations = world.systems.filter((system) => strengthIn(system, seat) > 0);
  if (stations.length === 0) {
    return;
  }
  const flagship = maxBy(stations, (system) => strengthIn(system, seat));
  const admiral = new Admiral(world, seat, flagship);
  for (const system of stations) {
    const ships = shipsIn(system, seat).slice();
    if (hasLand) {
      admiral.detachScouts(system.index, ships);
    }
    if (isAtWar) {
      admiral.wageWar(system.index, ships);
    }
  }
}
