// A save rebuilds its galaxy from the seed, so every draw here is part of the save format.
// Nothing in a galaxy changes during a game.

import { bit, listOf } from '../core/numbers.js';
import { layOutSystems } from './lanes.js';
import { MAX_SYSTEMS, NONE, PLAYER } from './limits.js';
import {
  DEFAULT_SYSTEMS_LEAST,
  DEFAULT_SYSTEMS_SPREAD,
  Empire,
  FOUR_EMPIRES_CHANCE,
  PERSONALITY_COUNT,
  PLANET_KIND_TABLE,
  PLANETS_PER_SYSTEM_WEIGHTS,
  Personality,
  PlanetKind,
  RESOURCE_COUNT,
  STAR_NAMES,
} from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { PlanetKindRow } from './tables_generated.js' */

/**
 * A size that is left out is chosen by the seed.
 * @typedef {{ systems?: number, empires?: number }} Sizes
 */

/**
 * @typedef {object} System
 * @property {string} name
 * @property {number} column
 * @property {number} row
 * @property {number[]} lanes its neighbours, in ascending order
 * @property {number[]} planets by orbit
 */

/** @typedef {{ kind: PlanetKindRow, richness: readonly number[] }} Nature */
/** @typedef {Nature & { system: number, orbit: number }} Site a planet as it was generated */
/** @typedef {{ identity: number, personality: number, home: number }} Seat */

/**
 * @typedef {object} Galaxy
 * @property {number} seed
 * @property {number} columns
 * @property {number} rows
 * @property {Seat[]} seats
 * @property {System[]} systems
 * @property {Site[]} sites seat N's homeworld is planet N
 * @property {number[][]} distance in lanes, between any two systems
 * @property {number[][]} nearest from each system, all in breadth-first order
 */

/** @typedef {'wild' | 'home' | 'outpost'} Role */

const KIND_WEIGHTS = PLANET_KIND_TABLE.map((kind) => kind.weight);

/** @type {(dice: Dice, asked: Sizes) => Required<Sizes>} */
function chooseSizes(dice, asked) {
  const systems = DEFAULT_SYSTEMS_LEAST + dice.below(DEFAULT_SYSTEMS_SPREAD);
  const empires = dice.chance(FOUR_EMPIRES_CHANCE) ? 4 : 3;
  return { systems: asked.systems ?? systems, empires: asked.empires ?? empires };
}

/** @type {(dice: Dice, count: number) => Seat[]} */
function seatEmpires(dice, count) {
  const rivals = dice.shuffle([Empire.ORION, Empire.LYRA, Empire.VEGA]);
  const characters = dice.shuffle([Personality.WARLORD, Personality.BUILDER, Personality.SCHOLAR]);
  const identities = [Empire.TERRAN, ...rivals];
  const personalities = [dice.below(PERSONALITY_COUNT), ...characters];
  return listOf(count, (seat) => ({
    identity: identities[seat],
    personality: personalities[seat],
    home: NONE,
  }));
}

/** @type {(galaxy: Galaxy, others: number[]) => number} */
function farthestSystem(galaxy, others) {
  const gaps = galaxy.distance.map((distance) =>
    others.reduce((gap, other) => Math.min(gap, distance[other]), MAX_SYSTEMS),
  );
  return gaps.indexOf(Math.max(...gaps));
}

/**
 * Homes lie as far apart as they can, and are dealt at random so that no seat is favoured.
 * @type {(galaxy: Galaxy, dice: Dice) => void}
 */
function chooseHomes(galaxy, dice) {
  const anchor = dice.below(galaxy.systems.length);
  const homes = [farthestSystem(galaxy, [anchor])];
  while (homes.length < galaxy.seats.length) {
    homes.push(farthestSystem(galaxy, homes));
  }
  dice.shuffle(homes).forEach((home, seat) => {
    galaxy.seats[seat].home = home;
  });
}

/** @type {(galaxy: Galaxy, dice: Dice) => void} */
function nameSystems(galaxy, dice) {
  let name = dice.below(STAR_NAMES.length);
  const stride = 1 + dice.below(STAR_NAMES.length - 1);
  const sol = galaxy.systems[galaxy.seats[PLAYER].home];
  for (const system of galaxy.systems) {
    if (system === sol) {
      system.name = 'Sol';
    } else {
      system.name = STAR_NAMES[name];
      name = (name + stride) % STAR_NAMES.length;
    }
  }
}

/**
 * Bit R of `bonus` adds one to the richness of resource R.
 * @type {(kindIndex: number, bonus: number) => Nature}
 */
function makeSite(kindIndex, bonus) {
  const kind = PLANET_KIND_TABLE[kindIndex];
  const richness = kind.richness.slice();
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    richness[resource] += (bonus >> resource) & 1;
  }
  return { kind, richness };
}

/** @type {(dice: Dice) => Nature} */
function drawSite(dice) {
  const kind = dice.pickWeighted(KIND_WEIGHTS);
  return makeSite(kind, dice.below(bit(RESOURCE_COUNT)));
}

/** @type {(galaxy: Galaxy, system: number, nature: Nature) => void} */
function addPlanet(galaxy, system, { kind, richness }) {
  const { planets } = galaxy.systems[system];
  const orbit = planets.length;
  planets.push(galaxy.sites.length);
  galaxy.sites.push({ kind, richness, system, orbit });
}

/**
 * Homes choose in system order, not seat order, so that a contested outpost favours no seat.
 * @type {(galaxy: Galaxy) => Role[]}
 */
function assignRoles(galaxy) {
  /** @type {Role[]} */
  const roles = galaxy.systems.map(() => 'wild');
  for (const { home } of galaxy.seats) {
    roles[home] = 'home';
  }
  galaxy.nearest.forEach((nearest, system) => {
    if (roles[system] === 'home') {
      const rank = nearest.findIndex((candidate) => roles[candidate] === 'wild');
      roles[nearest[rank]] = 'outpost';
    }
  });
  return roles;
}

/**
 * Every empire gets the same three free planets: one at home and two in a system close by.
 * @type {(galaxy: Galaxy, dice: Dice) => void}
 */
function placePlanets(galaxy, dice) {
  const starters = [drawSite(dice), drawSite(dice), drawSite(dice)];
  for (const { home } of galaxy.seats) {
    addPlanet(galaxy, home, makeSite(PlanetKind.HOMEWORLD, 0));
  }
  assignRoles(galaxy).forEach((role, system) => {
    if (role === 'home') {
      addPlanet(galaxy, system, starters[0]);
    } else if (role === 'outpost') {
      addPlanet(galaxy, system, starters[1]);
      addPlanet(galaxy, system, starters[2]);
    } else {
      const count = 1 + dice.pickWeighted(PLANETS_PER_SYSTEM_WEIGHTS);
      for (let orbit = 0; orbit < count; orbit++) {
        addPlanet(galaxy, system, drawSite(dice));
      }
    }
  });
}

/**
 * The seed is the state that the dice start in.
 * @type {(dice: Dice, asked: Sizes) => Galaxy}
 */
export function generateGalaxy(dice, asked) {
  const seed = dice.state;
  const sizes = chooseSizes(dice, asked);
  const seats = seatEmpires(dice, sizes.empires);
  const { columns, rows, systems, distance, nearest } = layOutSystems(dice, sizes.systems);
  /** @type {Galaxy} */
  const galaxy = { seed, columns, rows, seats, systems, sites: [], distance, nearest };
  chooseHomes(galaxy, dice);
  nameSystems(galaxy, dice);
  placePlanets(galaxy, dice);
  return galaxy;
}

/**
 * The lowest-numbered neighbour that is closer to the destination, which must not be `from`.
 * @type {(galaxy: Galaxy, from: number, destination: number) => number}
 */
export function nextStep(galaxy, from, destination) {
  const distance = galaxy.distance[destination];
  const { lanes } = galaxy.systems[from];
  let lane = 0;
  while (distance[lanes[lane]] >= distance[from]) {
    lane++;
  }
  return lanes[lane];
}
