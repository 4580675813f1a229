// What the player knows, as JSON for programs that play. Members keep the order written here.

import { hasOffer } from '../rules/diplomacy.js';
import { income } from '../rules/economy.js';
import { knownRoom } from '../rules/forecast.js';
import { empirePower, shipsIn, strengthIn } from '../rules/holdings.js';
import { PLAYER, SHIP_IDS } from '../rules/limits.js';
import { knownLevels, seesFleets, seesSystem } from '../rules/sight.js';
import {
  BUILDING_IDS,
  EMPIRE_IDS,
  PERSONALITY_IDS,
  RESOURCE_IDS,
  TECH_IDS,
} from '../rules/tables_generated.js';
import { scienceIncome } from '../rules/tech.js';
import { empireScore } from '../rules/victory.js';
import { smallLetter } from './names.js';

/** @import { FogId } from '../rules/tables_generated.js' */
/** @import { Empire, Planet, World } from '../rules/world.js' */

/**
 * An object with a member for each id, made from the id's index.
 * @type {<Id extends string, T>(ids: readonly Id[], describe: (index: number) => T) => Record<Id, T>}
 */
export function byId(ids, describe) {
  const members = Object.fromEntries(ids.map((id, index) => [id, describe(index)]));
  return /** @type {Record<(typeof ids)[number], ReturnType<typeof describe>>} */ (members);
}

/** @type {<Id extends string>(ids: readonly Id[], counts: readonly number[]) => Record<Id, number>} */
export function amounts(ids, counts) {
  return byId(ids, (index) => counts[index]);
}

/** @param {World} world */
function dumpPlayer(world) {
  const player = world.empires[PLAYER];
  const incomes = RESOURCE_IDS.map((_, resource) => income(player, resource));
  return {
    resources: amounts(RESOURCE_IDS, player.resources),
    income: amounts(RESOURCE_IDS, incomes),
    science: scienceIncome(world, PLAYER),
    progress: player.progress,
    researching: player.researching === null ? null : TECH_IDS[player.researching],
    techs: TECH_IDS.filter((_, tech) => player.techs.has(tech)),
  };
}

/**
 * @param {World} world
 * @param {Empire} empire
 */
function dumpEmpire(world, empire) {
  const alive = world.isAlive(empire.seat);
  const enemies = alive ? world.livingEnemies(empire.seat) : [];
  return {
    letter: smallLetter(empire),
    id: EMPIRE_IDS[empire.identity],
    personality: PERSONALITY_IDS[empire.personality],
    alive,
    planets: empire.planets.length,
    techs: empire.techs.size,
    power: empirePower(world, empire.seat),
    produced: empire.produced,
    score: empireScore(world, empire.seat),
    offers_peace: hasOffer(world, empire.seat, PLAYER),
    wars: enemies.map((enemy) => smallLetter(world.empires[enemy])),
  };
}

/**
 * @param {World} world
 * @param {FogId} fog
 * @param {Planet} planet
 */
function dumpPlanet(world, fog, planet) {
  return {
    number: planet.index + 1,
    kind: planet.kind.id,
    owner: planet.owner === null ? null : smallLetter(world.empires[planet.owner]),
    richness: amounts(RESOURCE_IDS, planet.richness),
    levels: amounts(BUILDING_IDS, knownLevels(world, fog, planet)),
    room: knownRoom(world, fog, planet),
  };
}

/**
 * @param {World} world
 * @param {number} system
 */
function dumpFleets({ empires, systems }, system) {
  return Object.fromEntries(
    empires
      .filter(({ seat }) => strengthIn(systems[system], seat) > 0)
      .map((empire) => [
        smallLetter(empire),
        amounts(SHIP_IDS, shipsIn(systems[system], empire.seat)),
      ]),
  );
}

/**
 * @param {World} world
 * @param {FogId} fog
 * @param {number} system
 */
function dumpSystem(world, fog, system) {
  const { name, column, row, lanes, planets } = world.galaxy.systems[system];
  const besieged = planets.filter((index) => world.planets[index].besieged);
  const inSight = seesFleets(world, fog, system);
  return {
    number: system + 1,
    name,
    column,
    row,
    lanes: lanes.map((other) => other + 1),
    planets: planets.map((index) => dumpPlanet(world, fog, world.planets[index])),
    fleets: inSight ? dumpFleets(world, system) : null,
    besieged: inSight ? besieged.map((index) => index + 1) : null,
  };
}

/** @param {World} world */
function dumpPlans({ empires, queue }) {
  return {
    orders: empires[PLAYER].orders.map(({ from, destination, ships }) => ({
      from: from + 1,
      destination: destination + 1,
      ships: amounts(SHIP_IDS, ships),
    })),
    queue: queue
      .filter(({ owner }) => owner === PLAYER)
      .map(({ planet, project, count, turnsLeft }) => ({
        planet: planet.index + 1,
        project: project.id,
        count,
        turns: turnsLeft,
      })),
  };
}

/** @param {World} world */
export function dumpVictory({ victory, empires }) {
  return victory && { ...victory, winner: smallLetter(empires[victory.winner]) };
}

/** @param {World} world */
function dumpStandingOrders({ researchGoal, rally }) {
  return {
    research_goal: researchGoal === null ? null : TECH_IDS[researchGoal],
    rally: rally === null ? null : rally + 1,
  };
}

/**
 * @param {World} world
 * @param {FogId} fog
 */
export function dumpWorld(world, fog) {
  const { edition, difficulty, goals } = world;
  const seen = [...world.systems.keys()].filter((system) => seesSystem(world, fog, system));
  return {
    seed: world.galaxy.seed,
    turn: world.turn,
    fog,
    ...(edition.skilledRivals && {
      edition: edition.number,
      difficulty: difficulty.id,
      goal: goals.economy,
    }),
    victory: dumpVictory(world),
    ...dumpPlayer(world),
    ...dumpPlans(world),
    ...(edition.standingOrders && dumpStandingOrders(world)),
    ...(world.doctrine && { doctrine: world.doctrine.source }),
    empires: world.empires.map((empire) => dumpEmpire(world, empire)),
    systems: seen.map((system) => dumpSystem(world, fog, system)),
  };
}
