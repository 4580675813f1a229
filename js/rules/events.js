// Random events. Each strike fills in its fact, and returns false if it had no effect to apply.

import { divide, has, membersOf, replaced } from '../core/numbers.js';
import { countBattle, engage, loseShips, muster } from './battle.js';
import { battleWinner } from './combat.js';
import { addShips, replacePlanet, setLevel } from './holdings.js';
import { MAX_RICHNESS, NONE } from './limits.js';
import { Building, EVENT_TABLE, RESOURCE_COUNT, Resource, Unit } from './tables_generated.js';
import { NO_SHIPS, addCapped, announce, countStat } from './world.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { EventFact } from './facts.js' */
/** @import { EventId } from './tables_generated.js' */
/** @import { Empire, Planet, World } from './world.js' */

/** @typedef {(world: World, fact: EventFact) => boolean} Strike */

const EVENT_CHANCE = 40;

/**
 * Whether something happens, to whom among the set of the living, and what.
 * @type {(dice: Dice, turn: number, living: number) => { seat: number, event: EventId } | null}
 */
export function chooseEvent(dice, turn, living) {
  if (!dice.chance(EVENT_CHANCE)) {
    return null;
  }
  const seats = membersOf(living);
  const seat = seats[dice.below(seats.length)];
  const weights = EVENT_TABLE.map(({ fromTurn, weight }) => (turn >= fromTurn ? weight : 0));
  return { seat, event: EVENT_TABLE[dice.pickWeighted(weights)].id };
}

/** @type {(world: World, fact: EventFact) => Planet} */
function pickPlanet(world, fact) {
  const { planets } = world.empires[fact.seat];
  const planet = planets[world.dice.below(planets.length)];
  fact.planet = planet.index;
  fact.system = planet.system;
  return planet;
}

/** @type {(empire: Empire, resource: number, amount: number) => void} */
function grant({ resources }, resource, amount) {
  resources[resource] = addCapped(resources[resource], amount);
}

/**
 * The amount is the metal lost.
 * @type {Strike}
 */
function strikeMeteor(world, fact) {
  const { resources } = world.empires[fact.seat];
  pickPlanet(world, fact);
  fact.amount = Math.min(8 + world.dice.below(8), resources[Resource.METAL]);
  resources[Resource.METAL] -= fact.amount;
  return true;
}

/**
 * The amount is the resource that grew richer.
 * @type {Strike}
 */
function strikeVein(world, fact) {
  const planet = pickPlanet(world, fact);
  const first = world.dice.below(RESOURCE_COUNT);
  for (let step = 0; step < RESOURCE_COUNT; step++) {
    const resource = (first + step) % RESOURCE_COUNT;
    const richer = planet.richness[resource] + 1;
    if (richer <= MAX_RICHNESS) {
      replacePlanet(world, planet, { richness: replaced(planet.richness, resource, richer) });
      fact.amount = resource;
      return true;
    }
  }
  return false;
}

/** @type {Strike} */
function strikePirates(world, fact) {
  const { seat } = fact;
  const empire = world.empires[seat];
  const { system } = pickPlanet(world, fact);
  const { posts, fleets: fleetsBefore } = world.sectors[system];
  const size = divide(world.turn, 6);
  const units = [2 + size, divide(size, 2), divide(size, 3), 0, 0];
  const defenders = muster(world, seat, system, posts[seat].forts);
  const battle = engage(world, seat, defenders, { units, weapons: 0, armor: 0 });
  loseShips(world, seat, system, battle, 0);
  if (has(fleetsBefore, seat)) {
    addShips(world, seat, system, NO_SHIPS); // the fleet lingers even if it is now empty
  }
  countBattle(world, battle);
  if (battleWinner(battle) === 0) {
    grant(empire, Resource.METAL, 20);
    grant(empire, Resource.GAS, 10);
  } else {
    for (const resource of [Resource.METAL, Resource.GAS]) {
      empire.resources[resource] -= divide(empire.resources[resource], 5);
    }
  }
  fact.battle = battle;
  return true;
}

/**
 * The amount is the progress gained.
 * @type {Strike}
 */
function strikeBreakthrough(world, fact) {
  const empire = world.empires[fact.seat];
  fact.amount = 6 + world.dice.below(7);
  empire.progress = addCapped(empire.progress, fact.amount);
  return true;
}

/** @type {Strike} */
function strikeUnrest(world, fact) {
  const planet = pickPlanet(world, fact);
  const mines = planet.levels[Building.MINE];
  if (mines > 0) {
    setLevel(world, planet, Building.MINE, mines - 1);
  }
  return mines > 0;
}

/** @type {Strike} */
function strikeBoom(world, { seat }) {
  grant(world.empires[seat], Resource.GAS, 20);
  grant(world.empires[seat], Resource.CRYSTAL, 10);
  return true;
}

/** @type {Strike} */
function strikeFlare(world, { seat }) {
  world.empires[seat].flare = true;
  return true;
}

/** @type {Strike} */
function strikeDerelict(world, fact) {
  const { system } = pickPlanet(world, fact);
  addShips(world, fact.seat, system, replaced(NO_SHIPS, Unit.FRIGATE, 2));
  return true;
}

/** @type {Record<EventId, Strike>} */
const STRIKES = {
  meteor: strikeMeteor,
  vein: strikeVein,
  pirates: strikePirates,
  breakthrough: strikeBreakthrough,
  unrest: strikeUnrest,
  boom: strikeBoom,
  flare: strikeFlare,
  derelict: strikeDerelict,
};

/** @type {Strike} */
function strike(world, fact) {
  return STRIKES[fact.event](world, fact);
}

/** @type {(world: World) => void} */
export function runEvent(world) {
  const chosen = chooseEvent(world.dice, world.turn, world.living);
  if (chosen === null) {
    return;
  }
  const { event, seat } = chosen;
  const fact = { event, seat, planet: NONE, system: NONE, amount: 0, battle: null };
  if (strike(world, fact)) {
    countStat(world, 'events', 1);
    announce(world, 'event', fact);
  }
}
