// The random event of a turn. Each strike applies one kind, and returns what its fact tells, or
// null if it had no effect to apply.
// Invariant: the draws come in a fixed order: whether, who, which, the planet, and then the kind's
// own.
// Specification: docs/spec/rules.md, "8. Event".

import { divide, mapNumbers } from '../core/numbers.js';
import { countBattle, engage, gatherForce, loseShips } from './battle.js';
import { battleWinner } from './combat.js';
import { addShips, replacePlanet, setLevel, shipsOfKind } from './holdings.js';
import { Building, MAX_RICHNESS, RESOURCE_IDS, Resource, Unit } from './tables_generated.js';
import { NO_SHIPS, addCapped } from './world.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Battle, Force } from './facts.js' */
/** @import { Edition, EventId } from './tables_generated.js' */
/** @import { Empire, Planet, World } from './world.js' */

/** @typedef {{ planet?: Planet, amount?: number, battle?: Battle }} Outcome */
/** @typedef {(world: World, empire: Empire) => Outcome | null} Strike */

/**
 * The three draws that choose an event: whether, who and which.
 * @param {Edition} edition
 * @param {Dice} dice
 * @param {number} turn
 * @param {readonly number[]} living
 */
export function chooseEvent({ eventChance, events }, dice, turn, living) {
  if (!dice.chance(eventChance)) {
    return null;
  }
  const seat = dice.pick(living);
  const weights = events.map(({ fromTurn, weight }) => (turn >= fromTurn ? weight : 0));
  return { seat, event: events[dice.pickWeighted(weights)].id };
}

/** @type {(empire: Empire, resource: number, amount: number) => void} */
function grant({ resources }, resource, amount) {
  resources[resource] = addCapped(resources[resource], amount);
}

/**
 * The amount is the metal lost.
 * @type {Strike}
 */
function strikeMeteor({ edition, dice }, { planets, resources }) {
  const planet = dice.pick(planets);
  const damage = edition.meteorMetal + dice.below(edition.meteorSpread);
  const amount = Math.min(damage, resources[Resource.METAL]);
  resources[Resource.METAL] -= amount;
  return { planet, amount };
}

/**
 * The amount is the resource that grew richer: the one drawn, or else the next that still can.
 * @type {Strike}
 */
function strikeVein(world, { planets }) {
  const planet = world.dice.pick(planets);
  const first = world.dice.below(RESOURCE_IDS.length);
  const inTurn = RESOURCE_IDS.map((_, step) => (first + step) % RESOURCE_IDS.length);
  const resource = inTurn.find((each) => planet.richness[each] < MAX_RICHNESS);
  if (resource === undefined) {
    return null;
  }
  const richness = mapNumbers(planet.richness, (old, each) => old + Number(each === resource));
  replacePlanet(world, planet, { richness });
  return { planet, amount: resource };
}

/**
 * Pirates have no technology, but they come in greater numbers as the game goes on.
 * @type {(world: World) => Force}
 */
function pirateForce({ edition, turn }) {
  const size = divide(turn, edition.pirateGrowthTurns);
  const ships = mapNumbers(
    edition.pirateSizeDivisors,
    (divisor, kind) => edition.pirateShips[kind] + (divisor === 0 ? 0 : divide(size, divisor)),
  );
  return { units: [...ships, 0], weapons: 0, armor: 0 };
}

/** @type {Strike} */
function strikePirates(world, empire) {
  const { edition } = world;
  const { seat, resources } = empire;
  const planet = world.dice.pick(empire.planets);
  const system = world.systems[planet.system];
  const hadFleet = system.fleets[seat] !== null;
  const battle = engage(world, seat, null, gatherForce(world, seat, system), pirateForce(world));
  loseShips(world, seat, system.index, battle, 0);
  if (hadFleet) {
    addShips(world, seat, system.index, NO_SHIPS); // the fleet lingers even if it is empty
  }
  countBattle(world, battle);
  if (battleWinner(battle) === 0) {
    grant(empire, Resource.METAL, edition.pirateBountyMetal);
    grant(empire, Resource.GAS, edition.pirateBountyGas);
  } else {
    for (const resource of [Resource.METAL, Resource.GAS]) {
      resources[resource] -= divide(resources[resource], edition.pirateLootDivisor);
    }
  }
  return { planet, battle };
}

/**
 * The amount is the progress gained.
 * @type {Strike}
 */
function strikeBreakthrough({ edition, dice }, empire) {
  const amount = edition.breakthroughProgress + dice.below(edition.breakthroughSpread);
  empire.progress = addCapped(empire.progress, amount);
  return { amount };
}

/** @type {Strike} */
function strikeUnrest(world, { planets }) {
  const planet = world.dice.pick(planets);
  const mines = planet.levels[Building.MINE];
  if (mines === 0) {
    return null;
  }
  setLevel(world, planet, Building.MINE, mines - 1);
  return { planet };
}

/** @type {Strike} */
function strikeBoom({ edition }, empire) {
  grant(empire, Resource.GAS, edition.boomGas);
  grant(empire, Resource.CRYSTAL, edition.boomCrystal);
  return {};
}

/** @type {Strike} */
function strikeFlare(_world, empire) {
  empire.flare = true;
  return {};
}

/** @type {Strike} */
function strikeDerelict(world, { seat, planets }) {
  const planet = world.dice.pick(planets);
  addShips(world, seat, planet.system, shipsOfKind(Unit.FRIGATE, world.edition.derelictFrigates));
  return { planet };
}

/**
 * The type checker refuses an event that has no strike.
 * @type {Record<EventId, Strike>}
 */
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

/** @type {(world: World) => void} */
export function runEvent(world) {
  const chosen = chooseEvent(world.edition, world.dice, world.turn, world.living);
  const outcome = chosen && STRIKES[chosen.event](world, world.empires[chosen.seat]);
  if (chosen === null || outcome === null) {
    return;
  }
  const { planet, amount = 0, battle = null } = outcome;
  world.countStat('events');
  world.announce('event', {
    event: chosen.event,
    seat: chosen.seat,
    planet: planet?.index ?? -1,
    system: planet?.system ?? -1,
    amount,
    battle,
  });
}
