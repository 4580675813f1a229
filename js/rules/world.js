// Fields marked "tally" follow from the others and are not saved. They spare a turn from walking
// the whole world, and stay right because planets and fleets change only through holdings.js.

import { Bus } from '../core/bus.js';
import { Dice } from '../core/dice.js';
import { bit, has, listOf, zeros } from '../core/numbers.js';
import { subscribeGrudges } from './diplomacy.js';
import { generateGalaxy } from './galaxy.js';
import { addShips, replacePlanet } from './holdings.js';
import { Journal } from './journal.js';
import { MAX_COUNTER, NONE, PLAYER, SHIP_COUNT } from './limits.js';
import { exploreAround } from './sight.js';
import {
  BUILDING_COUNT,
  EFFECT_COUNT,
  RESOURCE_COUNT,
  START_LEVELS,
  START_RESOURCES,
  START_SHIPS,
} from './tables_generated.js';

/** @import { Doctrine } from './doctrine.js' */
/** @import { Construction } from './economy.js' */
/** @import { Facts } from './facts.js' */
/** @import { Galaxy, Sizes } from './galaxy.js' */
/** @import { Order } from './movement.js' */
/** @import { PlanetKindRow, RefusalId } from './tables_generated.js' */
/** @import { Victory } from './victory.js' */

/**
 * Why an action was refused, or null if it was carried out.
 * @typedef {RefusalId | null} Refusal
 */

/**
 * @typedef {object} Planet
 * @property {number} index
 * @property {number} system
 * @property {PlanetKindRow} kind
 * @property {number} owner a seat, or NONE
 * @property {number[]} levels of each building
 * @property {boolean} besieged
 * @property {number[]} richness
 * @property {boolean} building tally: the queue holds a building for it
 * @property {boolean} launching tally: the queue holds ships for it
 */

/**
 * What one empire has in one system.
 * @typedef {object} Post
 * @property {number[]} ships
 * @property {number} strength tally, of the ships
 * @property {number} planets tally
 * @property {number} forts tally
 * @property {number} fortsDown knocked out; 0 again once the conquest phase ends
 */

/**
 * What changes in one system.
 * @typedef {object} Sector
 * @property {Post[]} posts by seat
 * @property {number} fleets the set of seats with a fleet here, which pirates may have emptied
 * @property {number} owners tally: the set of seats with a planet here
 * @property {number} freePlanets tally
 * @property {number} sieges tally
 * @property {boolean} fought this turn, so that the conquest phase repairs its forts
 * @property {boolean} explored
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
 * @property {number} techs a set
 * @property {number} enemies the set of seats it is at war with, destroyed ones included
 * @property {number[]} since by seat: the turn of the last change between war and peace
 * @property {number[]} grudge by seat
 * @property {number | null} offerTurn when it made its standing offer of peace to the player
 * @property {Order[]} orders
 * @property {number[]} history its score at the end of each turn, if a human plays
 * @property {number[]} bonus tally, by effect
 * @property {number[]} mined tally: a turn's resources before bonuses
 * @property {number} labScience tally: a turn's science before bonuses
 * @property {number[]} levels tally
 * @property {number[]} ships tally
 * @property {number} fleetStrength tally
 * @property {number} sieges tally
 * @property {Planet[]} planets tally, in index order
 */

/** @typedef {Record<(typeof STAT_IDS)[number], number>} Stats */

/**
 * @typedef {object} World
 * @property {Galaxy} galaxy
 * @property {Dice} dice
 * @property {number} turn
 * @property {boolean} hasHuman
 * @property {number} living a set of seats
 * @property {Victory | null} victory
 * @property {Stats} stats
 * @property {Empire[]} empires
 * @property {Planet[]} planets
 * @property {Sector[]} sectors
 * @property {Construction[]} queue
 * @property {number} freePlanets tally
 * @property {boolean} hasEmptyFleets tally: false only if there is none
 * @property {Doctrine | null} doctrine the player's
 * @property {Journal} journal
 * @property {Bus<Facts>} bus
 */

export const STAT_IDS = /** @type {const} */ (['battles', 'losses', 'colonies', 'techs', 'events']);

/** @type {readonly number[]} */
export const NO_SHIPS = zeros(SHIP_COUNT);
/** @type {readonly number[]} */
export const NO_LEVELS = zeros(BUILDING_COUNT);

/** @type {(galaxy: Galaxy) => { planets: Planet[], sectors: Sector[] }} */
function clearMap({ sites, systems, seats }) {
  const planets = listOf(sites.length, (index) => ({
    index,
    system: sites[index].system,
    kind: sites[index].kind,
    owner: NONE,
    levels: NO_LEVELS.slice(),
    besieged: false,
    richness: sites[index].richness.slice(),
    building: false,
    launching: false,
  }));
  const sectors = listOf(systems.length, (system) => ({
    posts: listOf(seats.length, () => ({
      ships: NO_SHIPS.slice(),
      strength: 0,
      planets: 0,
      forts: 0,
      fortsDown: 0,
    })),
    fleets: 0,
    owners: 0,
    freePlanets: systems[system].planets.length,
    sieges: 0,
    fought: false,
    explored: false,
  }));
  return { planets, sectors };
}

/** @type {(galaxy: Galaxy, seat: number) => Empire} */
function clearEmpire({ seats }, seat) {
  return {
    seat,
    identity: seats[seat].identity,
    personality: seats[seat].personality,
    progress: 0,
    produced: 0,
    flare: false,
    resources: zeros(RESOURCE_COUNT),
    researching: null,
    techs: 0,
    enemies: 0,
    since: zeros(seats.length),
    grudge: zeros(seats.length),
    offerTurn: null,
    orders: [],
    history: [],
    bonus: zeros(EFFECT_COUNT),
    mined: zeros(RESOURCE_COUNT),
    labScience: 0,
    levels: NO_LEVELS.slice(),
    ships: NO_SHIPS.slice(),
    fleetStrength: 0,
    sieges: 0,
    planets: [],
  };
}

/**
 * The galaxy with nothing owned and nothing flying: where a new game and a load both start.
 * @type {(seed: number, sizes: Sizes, hasHuman: boolean) => World}
 */
export function createEmptyWorld(seed, sizes, hasHuman) {
  const dice = new Dice(seed);
  const galaxy = generateGalaxy(dice, sizes);
  const { planets, sectors } = clearMap(galaxy);
  /** @type {World} */
  const world = {
    galaxy,
    dice,
    turn: 1,
    hasHuman,
    living: bit(galaxy.seats.length) - 1,
    victory: null,
    stats: { battles: 0, losses: 0, colonies: 0, techs: 0, events: 0 },
    empires: listOf(galaxy.seats.length, (seat) => clearEmpire(galaxy, seat)),
    planets,
    sectors,
    queue: [],
    freePlanets: planets.length,
    hasEmptyFleets: false,
    doctrine: null,
    journal: new Journal(),
    bus: new Bus(),
  };
  subscribeGrudges(world);
  return world;
}

/** @type {(world: World, seat: number) => void} */
function foundEmpire(world, seat) {
  const homeworld = world.planets[seat];
  replacePlanet(world, homeworld, { owner: seat, levels: START_LEVELS.slice() });
  world.empires[seat].resources = START_RESOURCES.slice();
  addShips(world, seat, homeworld.system, START_SHIPS);
}

/** @type {(seed: number, sizes: Sizes, hasHuman: boolean) => World} */
export function createWorld(seed, sizes, hasHuman) {
  const world = createEmptyWorld(seed, sizes, hasHuman);
  for (const { seat } of world.empires) {
    foundEmpire(world, seat);
  }
  exploreAround(world, world.galaxy.seats[PLAYER].home);
  return world;
}

/** @type {<Kind extends keyof Facts>(world: World, kind: Kind, fact: Facts[Kind]) => void} */
export function announce(world, kind, fact) {
  world.bus.publish(kind, fact);
}

/** @type {(world: World, stat: keyof Stats, amount: number) => void} */
export function countStat(world, stat, amount) {
  world.stats[stat] = addCapped(world.stats[stat], amount);
}

/** @type {(counter: number, amount: number) => number} */
export function addCapped(counter, amount) {
  return Math.min(counter + amount, MAX_COUNTER);
}

/** @type {(world: World, seat: number) => boolean} */
export function isAlive(world, seat) {
  return has(world.living, seat);
}

/** @type {(world: World, seat: number) => number} */
export function livingEnemies(world, seat) {
  return world.empires[seat].enemies & world.living;
}
