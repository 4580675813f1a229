// The state of a game: all that decides how it goes on, and nothing that is only for display.
// Invariant: apart from its edition, galaxy, dice and bus, a world is plain data, which lets
// `copyWorld` clone it without knowing its fields.
// A field marked "tally" follows from the others, and spares a turn from walking the world.
// Specification: docs/spec/rules.md, "State" and "The bus".

import { Bus } from '../core/bus.js';
import { scaleGoals } from './goals.js';
import { SHIP_IDS } from './limits.js';
import {
  BUILDING_IDS,
  Difficulty,
  EFFECT_IDS,
  MAX_COUNTER,
  RESOURCE_IDS,
} from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Galaxy, GeneratedPlanet, Seat } from './chart.js' */
/** @import { Doctrine } from './doctrine.js' */
/** @import { Facts, Project } from './facts.js' */
/** @import { Edition, EffectId, PlanetKindRow, RefusalId, VictoryId } from './tables_generated.js' */

/**
 * Why an action was refused, or null if it was carried out.
 * @typedef {RefusalId | null} Refusal
 */

/**
 * @typedef {object} Planet
 * @property {number} index
 * @property {number} system
 * @property {PlanetKindRow} kind
 * @property {number | null} owner a seat
 * @property {number[]} levels of each building
 * @property {readonly number[]} seenLevels as the player last saw them: see sight.js
 * @property {boolean} besieged
 * @property {readonly number[]} richness
 * @property {boolean} buildersBusy the queue holds a building for it
 * @property {boolean} yardBusy the queue holds ships for it
 */

/**
 * One empire's ships in one system. Pirates may leave it empty until the next movement.
 * @typedef {{ ships: number[], strength: number }} Fleet
 */

/**
 * What can change about a system. The galaxy has its name and its lanes.
 * @typedef {object} SystemState
 * @property {number} index
 * @property {Planet[]} planets by orbit
 * @property {(Fleet | null)[]} fleets by seat
 * @property {number[] | null} fortsDown by seat, from a battle until the conquest phase ends
 * @property {number[]} forts tally, by seat
 * @property {number[]} owned tally of planets, by seat
 * @property {number} freePlanets tally
 * @property {boolean} explored
 */

/**
 * Ships that leave `from` for its neighbour `to` this turn, on their way to `destination`.
 * @typedef {{ from: number, to: number, destination: number, ships: number[] }} Order
 */

/**
 * @typedef {object} Construction
 * @property {number} owner
 * @property {Planet} planet
 * @property {Project} project
 * @property {number} count
 * @property {number} turnsLeft
 */

/**
 * @typedef {object} Empire
 * @property {number} seat
 * @property {number} identity
 * @property {number} personality
 * @property {number} progress
 * @property {number} produced
 * @property {boolean} flare
 * @property {number[]} resources
 * @property {number | null} researching
 * @property {Set<number>} techs
 * @property {Record<EffectId, number>} bonus from its technologies
 * @property {Set<number>} enemies the seats it is at war with, destroyed ones included
 * @property {number[]} since by seat: the turn of the last change between war and peace
 * @property {number[]} grudge by seat
 * @property {number[]} waryUntil by seat: the last turn of its wariness, or 0
 * @property {number | null} offerTurn when it made its standing offer of peace to the player
 * @property {Order[]} orders
 * @property {number[]} history its score at the end of each turn, if a human plays
 * @property {Planet[]} planets tally, in index order
 * @property {number} fleetStrength tally
 * @property {number[]} ships tally
 * @property {number[]} levels tally
 * @property {number[]} mined tally: a turn's resources before bonuses
 * @property {number} labScience tally: a turn's science before bonuses
 * @property {number} sieges tally
 * @property {readonly number[]} foes tally: its living enemies, in seat order
 */

/** @typedef {{ kind: VictoryId, winner: number, turn: number }} Victory */

export const STAT_IDS = /** @type {const} */ (['battles', 'losses', 'colonies', 'techs', 'events']);

/** @type {readonly number[]} */
export const NO_SHIPS = SHIP_IDS.map(() => 0);
const NO_LEVELS = BUILDING_IDS.map(() => 0);
const NO_RESOURCES = RESOURCE_IDS.map(() => 0);
const NO_BONUS = /** @type {Empire['bonus']} */ (
  Object.fromEntries(EFFECT_IDS.map((effect) => [effect, 0]))
);

/** @type {(counter: number, amount: number) => number} */
export function addCapped(counter, amount) {
  return Math.min(counter + amount, MAX_COUNTER);
}

/** @type {(generated: GeneratedPlanet, index: number) => Planet} */
function freePlanet({ system, kind, richness }, index) {
  return {
    index,
    system,
    kind,
    owner: null,
    levels: NO_LEVELS.slice(),
    seenLevels: NO_LEVELS,
    besieged: false,
    richness,
    buildersBusy: false,
    yardBusy: false,
  };
}

/** @type {(place: Seat, seat: number, seats: Seat[]) => Empire} */
function landlessEmpire({ identity, personality }, seat, seats) {
  return {
    seat,
    identity,
    personality,
    progress: 0,
    produced: 0,
    flare: false,
    resources: NO_RESOURCES.slice(),
    researching: null,
    techs: new Set(),
    bonus: { ...NO_BONUS },
    enemies: new Set(),
    since: Array(seats.length).fill(0),
    grudge: Array(seats.length).fill(0),
    waryUntil: Array(seats.length).fill(0),
    offerTurn: null,
    orders: [],
    history: [],
    planets: [],
    fleetStrength: 0,
    ships: NO_SHIPS.slice(),
    levels: NO_LEVELS.slice(),
    mined: NO_RESOURCES.slice(),
    labScience: 0,
    sieges: 0,
    foes: [],
  };
}

export class World {
  turn = 1;
  stats = { battles: 0, losses: 0, colonies: 0, techs: 0, events: 0 };

  /** False only if there is no empty fleet. */
  mayHaveEmptyFleets = false;

  /** @type {Victory | null} */
  victory = null;

  /** @type {Construction[]} */
  queue = [];

  /** @type {Doctrine | null} the player's */
  doctrine = null;
  /** @type {number | null} the distant technology that the player's research works toward */
  researchGoal = null;
  /** @type {number | null} the system that the player's new ships fly to */
  rally = null;

  /** @type {Bus<Facts>} */
  bus = new Bus();

  /**
   * A world with nothing owned and nothing flying. setup.js makes those that can be played.
   * @param {Edition} edition
   * @param {Galaxy} galaxy
   * @param {Dice} dice
   * @param {boolean} hasHuman
   */
  constructor(edition, galaxy, dice, hasHuman) {
    const { seats } = galaxy;
    this.edition = edition;
    this.galaxy = galaxy;
    this.dice = dice;
    this.hasHuman = hasHuman;
    this.difficulty = edition.difficulties[Difficulty.NORMAL];
    this.goals = scaleGoals(edition, { systems: galaxy.systems.length, empires: seats.length });
    this.empires = Array.from(seats, (place, seat) => landlessEmpire(place, seat, seats));
    this.planets = Array.from(galaxy.planets, freePlanet);

    /** The seats of the living, in order. */
    this.living = [...seats.keys()];

    /** A tally. */
    this.freePlanets = this.planets.length;

    const noneBySeat = Array.from(seats, () => 0);
    const noFleets = Array.from(seats, () => null);
    /** @type {SystemState[]} */
    this.systems = Array.from(galaxy.systems, ({ planets }, index) => ({
      index,
      planets: Array.from(planets, (planet) => this.planets[planet]),
      fleets: noFleets.slice(),
      fortsDown: null,
      forts: noneBySeat.slice(),
      owned: noneBySeat.slice(),
      freePlanets: planets.length,
      explored: false,
    }));
  }

  /**
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {Facts[Kind]} fact
   */
  announce(kind, fact) {
    this.bus.publish(kind, fact);
  }

  /**
   * @param {(typeof STAT_IDS)[number]} stat
   * @param {number} [amount]
   */
  countStat(stat, amount = 1) {
    this.stats[stat] = addCapped(this.stats[stat], amount);
  }

  /** @param {number} seat */
  isAlive(seat) {
    return this.living.includes(seat);
  }

  /**
   * In seat order.
   * @param {number} seat
   */
  livingEnemies(seat) {
    return this.empires[seat].foes;
  }

  /** To be called when a war begins or ends, or an empire falls. */
  recountFoes() {
    for (const empire of this.empires) {
      empire.foes = this.living.filter((other) => empire.enemies.has(other));
    }
  }
}
