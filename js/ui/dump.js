// What the player knows, as JSON for programs that play. Members keep the order written here.

import { hasOffer } from '../rules/diplomacy.js';
import { income, planetRoom } from '../rules/economy.js';
import { empirePower, shipsIn, strengthIn } from '../rules/holdings.js';
import { PLAYER, SHIP_IDS } from '../rules/limits.js';
import { seesFleets, seesSystem } from '../rules/sight.js';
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

/** @import { Empire, Planet, World } from '../rules/world.js' */
/** @import { Screen, View } from './screen.js' */

/** @type {(ids: readonly string[], counts: readonly number[]) => Record<string, number>} */
function amounts(ids, counts) {
  return Object.fromEntries(ids.map((id, index) => [id, counts[index]]));
}

/** @type {(world: World) => object} */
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

/** @type {(world: World, empire: Empire) => object} */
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

/** @type {(world: World, planet: Planet) => object} */
function dumpPlanet(world, planet) {
  return {
    number: planet.index + 1,
    kind: planet.kind.id,
    owner: planet.owner === null ? null : smallLetter(world.empires[planet.owner]),
    richness: amounts(RESOURCE_IDS, planet.richness),
    levels: amounts(BUILDING_IDS, planet.levels),
    room: planetRoom(world, planet),
  };
}

/** @type {(world: World, system: number) => object} */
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

/** @type {(screen: Screen, world: World, system: number) => object} */
function dumpSystem(screen, world, system) {
  const { name, column, row, lanes, planets } = world.galaxy.systems[system];
  const besieged = planets.filter((index) => world.planets[index].besieged);
  const inSight = seesFleets(world, screen.fog, system);
  return {
    number: system + 1,
    name,
    column,
    row,
    lanes: lanes.map((other) => other + 1),
    planets: planets.map((index) => dumpPlanet(world, world.planets[index])),
    fleets: inSight ? dumpFleets(world, system) : null,
    besieged: inSight ? besieged.map((index) => index + 1) : null,
  };
}

/** @type {(world: World) => object} */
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

/** @type {(world: World) => object | null} */
function dumpVictory({ victory, empires }) {
  return victory && { ...victory, winner: smallLetter(empires[victory.winner]) };
}

/** @type {View} */
export function showDump(screen, world) {
  const seen = [...world.systems.keys()].filter((system) => seesSystem(world, screen.fog, system));
  const dump = {
    seed: world.galaxy.seed,
    turn: world.turn,
    fog: screen.fog,
    victory: dumpVictory(world),
    ...dumpPlayer(world),
    ...dumpPlans(world),
    ...(world.doctrine && { doctrine: world.doctrine.source }),
    empires: world.empires.map((empire) => dumpEmpire(world, empire)),
    systems: seen.map((system) => dumpSystem(screen, world, system)),
  };
  screen.printLine(JSON.stringify(dump));
}
