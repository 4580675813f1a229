// The AI's fleets. Single ships scout for colonies; in a war, each fleet goes as a whole to the
// nearest fight that it can win, or else joins the flagship, which is the strongest fleet.

import { bit, has, replaced } from '../core/numbers.js';
import { nextStep } from './galaxy.js';
import { FORT_STRENGTH, shipsStrength } from './holdings.js';
import { NONE } from './limits.js';
import { cancelOrders, sendShips } from './movement.js';
import { AI_COUNCIL_TURNS, AI_GARRISON_RATIO, PERSONALITY_TABLE } from './tables_generated.js';
import { NO_SHIPS, livingEnemies } from './world.js';

/** @import { Sector, World } from './world.js' */

/**
 * @typedef {object} Plan
 * @property {World} world
 * @property {number} seat
 * @property {number} enemies a set of seats
 * @property {number} caution
 * @property {number[]} fleets the systems where it has ships
 * @property {number} flagship a system
 * @property {number} flagshipStrength
 * @property {boolean} seeksLand until a search finds none
 */

/** @type {(world: World, seat: number) => Plan} */
function survey(world, seat) {
  const fleets = [];
  let flagship = NONE;
  let flagshipStrength = 0;
  for (let system = 0; system < world.sectors.length; system++) {
    const { strength } = world.sectors[system].posts[seat];
    if (strength > 0) {
      fleets.push(system);
    }
    if (strength > flagshipStrength) {
      flagship = system;
      flagshipStrength = strength;
    }
  }
  const enemies = livingEnemies(world, seat);
  const { caution } = PERSONALITY_TABLE[world.empires[seat].personality];
  return { world, seat, enemies, caution, fleets, flagship, flagshipStrength, seeksLand: true };
}

/** @type {(plan: Plan, sector: Sector) => number} */
function foesIn(plan, sector) {
  return plan.enemies & (sector.fleets | sector.owners);
}

/** @type {(plan: Plan, sector: Sector, strength: number) => boolean} */
function daresEnter(plan, sector, strength) {
  const foes = foesIn(plan, sector);
  let defence = 0;
  for (let seat = 0; foes >> seat !== 0; seat++) {
    if (has(foes, seat)) {
      const post = sector.posts[seat];
      defence += post.strength + post.forts * FORT_STRENGTH;
    }
  }
  return defence * plan.caution <= 100 * strength;
}

/**
 * As far toward the target as ships get before the next council, and as they dare.
 * @type {(plan: Plan, from: number, target: number, strength: number) => number}
 */
function waypoint(plan, from, target, strength) {
  const { galaxy, sectors } = plan.world;
  let reached = from;
  for (let step = 0; step < AI_COUNCIL_TURNS && reached !== target; step++) {
    const next = nextStep(galaxy, reached, target);
    if (!daresEnter(plan, sectors[next], strength)) {
      break;
    }
    reached = next;
  }
  return reached;
}

/** @type {(plan: Plan, from: number, target: number, ships: number[], strength: number) => void} */
function advance(plan, from, target, ships, strength) {
  const stop = waypoint(plan, from, target, strength);
  if (stop !== from) {
    sendShips(plan.world, plan.seat, from, stop, ships);
  }
}

/** @type {(plan: Plan, sector: Sector) => boolean} */
function isUnsettled(plan, sector) {
  return sector.freePlanets > 0 && foesIn(plan, sector) === 0;
}

/** @type {(plan: Plan, from: number) => number | undefined} */
function findLand(plan, from) {
  const { galaxy, sectors } = plan.world;
  const nearest = galaxy.nearest[from];
  for (let rank = 1; rank < nearest.length; rank++) {
    const sector = sectors[nearest[rank]];
    if (isUnsettled(plan, sector) && sector.posts[plan.seat].strength === 0) {
      return nearest[rank];
    }
  }
  return undefined;
}

/**
 * Takes one ship of the first kind that the fleet has, and returns that kind.
 * @type {(fleet: number[]) => number}
 */
function detachShip(fleet) {
  const kind = fleet.findIndex((count) => count > 0);
  fleet[kind]--;
  return kind;
}

/**
 * One ship waits for a colony here and one seeks the next; `fleet` keeps the others.
 * @type {(plan: Plan, from: number, fleet: number[]) => void}
 */
function detachScouts(plan, from, fleet) {
  if (isUnsettled(plan, plan.world.sectors[from])) {
    detachShip(fleet);
  }
  if (!plan.seeksLand || shipsStrength(fleet) === 0) {
    return;
  }
  const land = findLand(plan, from);
  if (land === undefined) {
    plan.seeksLand = false;
  } else {
    advance(plan, from, land, replaced(NO_SHIPS, detachShip(fleet), 1), 0);
  }
}

/**
 * Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at
 * war with its owner too and whose home is nearer.
 * @type {(plan: Plan, system: number) => boolean}
 */
function leavesToRival({ world, seat, enemies }, system) {
  const { owners } = world.sectors[system];
  if (has(owners, seat)) {
    return false;
  }
  const { seats } = world.galaxy;
  const distance = world.galaxy.distance[system];
  const rivals = world.living & ~enemies & ~bit(seat);
  return world.empires.some(
    (rival) =>
      has(rivals, rival.seat) &&
      (rival.enemies & owners) !== 0 &&
      distance[seats[rival.seat].home] < distance[seats[seat].home],
  );
}

/**
 * Among the `reach` nearest systems: an enemy's planets, or its ships over the AI's own.
 * @type {(plan: Plan, from: number, strength: number, reach: number) => number | undefined}
 */
function findFight(plan, from, strength, reach) {
  const { galaxy, sectors } = plan.world;
  const nearest = galaxy.nearest[from];
  const atStake = plan.enemies | bit(plan.seat);
  for (let rank = 0; rank < reach; rank++) {
    const system = nearest[rank];
    const sector = sectors[system];
    const isContested = foesIn(plan, sector) !== 0 && (sector.owners & atStake) !== 0;
    if (isContested && daresEnter(plan, sector, strength) && !leavesToRival(plan, system)) {
      return system;
    }
  }
  return undefined;
}

/**
 * A fleet much weaker than the flagship is a garrison: it fights next door, or stays and grows.
 * @type {(plan: Plan, from: number, fleet: number[]) => void}
 */
function wageWar(plan, from, fleet) {
  const strength = shipsStrength(fleet);
  if (strength === 0) {
    return;
  }
  const { systems } = plan.world.galaxy;
  const isGarrison = strength * AI_GARRISON_RATIO < plan.flagshipStrength;
  const reach = isGarrison ? 1 + systems[from].lanes.length : systems.length;
  const target = findFight(plan, from, strength, reach) ?? (isGarrison ? from : plan.flagship);
  advance(plan, from, target, fleet, strength);
}

/** @type {(world: World, seat: number) => void} */
export function commandFleets(world, seat) {
  cancelOrders(world, seat);
  if (livingEnemies(world, seat) === 0 && world.freePlanets === 0) {
    return;
  }
  const plan = survey(world, seat);
  for (const from of plan.fleets) {
    const fleet = world.sectors[from].posts[seat].ships.slice();
    if (world.freePlanets > 0) {
      detachScouts(plan, from, fleet);
    }
    if (plan.enemies !== 0) {
      wageWar(plan, from, fleet);
    }
  }
}
