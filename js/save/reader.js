// Builds a new world from a save, and accepts only one that the rules can play to its end.

import { Dice, MAX_SEED } from '../core/dice.js';
import { DoctrineMistake, compileDoctrine } from '../rules/compiler.js';
import { atWar } from '../rules/diplomacy.js';
import {
  BUILDING_PROJECTS,
  SHIP_PROJECTS,
  checkBuilding,
  checkShips,
  enqueue,
  projectTurns,
} from '../rules/economy.js';
import { addShips, replacePlanet } from '../rules/holdings.js';
import { MAX_QUEUE, PLAYER, SHIP_IDS } from '../rules/limits.js';
import { createEmptyWorld } from '../rules/setup.js';
import { remembersPlanets } from '../rules/sight.js';
import {
  DIFFICULTY_IDS,
  EMPIRE_IDS,
  MAX_COUNTER,
  MAX_EMPIRES,
  MAX_GRUDGE,
  MAX_ORDERS,
  MAX_RICHNESS,
  MAX_SCORE,
  MAX_SHIPS,
  MAX_SYSTEMS,
  MIN_EMPIRES,
  MIN_SYSTEMS,
  PERSONALITY_IDS,
  RESOURCE_IDS,
  TECH_IDS,
  VICTORY_IDS,
} from '../rules/tables_generated.js';
import { checkResearch, learnTech, missingTechs } from '../rules/tech.js';
import { judge } from '../rules/victory.js';
import { STAT_IDS } from '../rules/world.js';
import { SaveFault, openDocument } from './document.js';
import { readJournal } from './journal.js';

/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { Empire, Order, Planet, World } from '../rules/world.js' */
/** @import { SaveDocument, Value } from './document.js' */
/** @import { Journal } from './journal.js' */

/** @typedef {{ world: World, journal: Journal }} SavedGame */

const PROJECTS = [...BUILDING_PROJECTS, ...SHIP_PROJECTS];
const PROJECT_IDS = PROJECTS.map((project) => project.id);

/** @type {(document: SaveDocument, edition: Edition) => World} */
function readGalaxy(document, edition) {
  const seed = document.readNumber('seed', 0, MAX_SEED);
  const dice = new Dice(document.readNumber('rng', 0, MAX_SEED));
  const turn = document.readNumber('turn', 1, edition.turnLimit + 1);
  const systems = document.readNumber('systems', MIN_SYSTEMS, MAX_SYSTEMS);
  const empires = document.readNumber('empires', MIN_EMPIRES, MAX_EMPIRES);
  const difficulty = edition.skilledRivals
    ? document.read('difficulty', (value) => DIFFICULTY_IDS[value.takeName(DIFFICULTY_IDS)])
    : undefined;
  const world = createEmptyWorld(seed, { edition, systems, empires, difficulty, hasHuman: true });
  world.dice = dice;
  world.turn = turn;
  document.readNumber('planets', world.planets.length, world.planets.length);
  return world;
}

/** @type {(value: Value, edition: Edition) => number[]} */
function readLevels(value, { buildings }) {
  return buildings.map(({ topLevel }) => value.takeNumber(0, topLevel));
}

/** @type {(value: Value, world: World, planet: Planet) => void} */
function readPlanet(value, world, planet) {
  const owner = value.takeOptionalIndex(world.empires);
  const levels = readLevels(value, world.edition);
  const besieged = value.takeFlag();
  const richness = value.takeNumbers(RESOURCE_IDS.length, MAX_RICHNESS);
  value.require(owner !== null || (!besieged && levels.every((level) => level === 0)));
  replacePlanet(world, planet, { owner, levels, besieged, richness });
}

/** @type {(document: SaveDocument, world: World, empire: Empire) => void} */
function readResearch(document, world, empire) {
  document.read(`empire.${empire.seat}.techs`, (value) => {
    while (value.hasMore()) {
      const tech = value.takeName(TECH_IDS);
      value.require(!empire.techs.has(tech));
      learnTech(world, empire.seat, tech);
    }
    for (const tech of empire.techs) {
      value.require(missingTechs(world, empire.seat, tech).length === 0);
    }
  });
  document.read(`empire.${empire.seat}.researching`, (value) => {
    if (value.hasMore()) {
      empire.researching = value.takeName(TECH_IDS);
      value.require(checkResearch(world, empire.seat, empire.researching) === null);
    }
  });
}

/** @type {(document: SaveDocument, world: World, empire: Empire) => void} */
function readRelations(document, world, empire) {
  const { seat } = empire;
  const seats = world.empires.length;
  const earlier = world.empires.slice(0, seat);
  document.read(`empire.${seat}.war`, (value) => {
    for (const other of world.empires.keys()) {
      if (value.takeFlag()) {
        empire.enemies.add(other);
      }
    }
    value.require(!atWar(world, seat, seat));
    for (const other of earlier.keys()) {
      value.require(atWar(world, seat, other) === atWar(world, other, seat));
    }
  });
  document.read(`empire.${seat}.since`, (value) => {
    empire.since = value.takeNumbers(seats, world.turn);
    value.require(empire.since[seat] === 0);
    value.require(earlier.every((other) => other.since[seat] === empire.since[other.seat]));
  });
  document.read(`empire.${seat}.grudge`, (value) => {
    empire.grudge = value.takeNumbers(seats, MAX_GRUDGE);
    value.require(empire.grudge[seat] === 0);
  });
  if (world.edition.skilledRivals) {
    document.read(`empire.${seat}.wary`, (value) => {
      empire.waryUntil = value.takeNumbers(seats, world.turn + world.edition.waryTurns);
      value.require(empire.waryUntil[seat] === 0);
    });
  }
}

/** @type {(item: Value, world: World) => Order} */
function readOrder(item, { galaxy: { systems } }) {
  const from = item.takeIndex(systems);
  const to = item.takeIndex(systems);
  const destination = item.takeIndex(systems);
  item.require(systems[from].lanes.includes(to) && destination !== from);
  return { from, to, destination, ships: item.takeNumbers(SHIP_IDS.length, MAX_SHIPS) };
}

/** @type {(document: SaveDocument, world: World, empire: Empire) => void} */
function readOrders(document, world, { seat, orders }) {
  document.read(`empire.${seat}.orders`, (value) => {
    while (value.hasMore()) {
      value.require(world.isAlive(seat) && orders.length < MAX_ORDERS);
      orders.push(value.takeItem((item) => readOrder(item, world)));
    }
  });
}

/** @type {(document: SaveDocument, world: World, empire: Empire) => void} */
function readEmpire(document, world, empire) {
  document.read(`empire.${empire.seat}`, (value) => {
    value.require(value.takeName(EMPIRE_IDS) === empire.identity);
    empire.personality = value.takeName(PERSONALITY_IDS);
    const lives = empire.planets.length > 0;
    value.require(value.takeFlag() === lives);
    if (!lives) {
      world.living = world.living.filter((seat) => seat !== empire.seat);
    }
    empire.progress = value.takeNumber(0, MAX_COUNTER);
    empire.produced = value.takeNumber(0, MAX_COUNTER);
    empire.flare = value.takeFlag();
    empire.resources = value.takeNumbers(RESOURCE_IDS.length, MAX_COUNTER);
  });
  readResearch(document, world, empire);
  readRelations(document, world, empire);
  readOrders(document, world, empire);
}

/** @type {(document: SaveDocument, world: World) => void} */
function readFleets(document, world) {
  const count = document.readNumber('fleets', 0, world.systems.length * world.empires.length);
  for (let index = 0; index < count; index++) {
    document.read(`fleet.${index}`, (value) => {
      const seat = value.takeIndex(world.empires);
      const system = value.takeIndex(world.systems);
      value.require(world.isAlive(seat) && world.systems[system].fleets[seat] === null);
      addShips(world, seat, system, value.takeNumbers(SHIP_IDS.length, MAX_SHIPS));
    });
  }
}

/** @type {(value: Value, world: World) => void} */
function readConstruction(value, world) {
  const owner = value.takeIndex(world.empires);
  const planet = world.planets[value.takeIndex(world.planets)];
  const project = PROJECTS[value.takeName(PROJECT_IDS)];
  const count = value.takeNumber(1, project.isShip ? MAX_SHIPS : 1);
  const turnsLeft = value.takeNumber(1, projectTurns(world.edition, project));
  const refusal = project.isShip
    ? checkShips(world, owner, planet, project.kind, count)
    : checkBuilding(world, owner, planet, project.kind);
  value.require(refusal === null);
  enqueue(world, { owner, planet, project, count, turnsLeft });
}

/** @type {(document: SaveDocument, world: World) => void} */
function readQueue(document, world) {
  const count = document.readNumber('queue', 0, MAX_QUEUE);
  for (let index = 0; index < count; index++) {
    document.read(`queue.${index}`, (value) => readConstruction(value, world));
  }
}

/** @type {(value: Value, world: World) => void} */
function readOffers(value, { edition, empires, turn }) {
  while (value.hasMore()) {
    value.takeItem((item) => {
      const empire = empires[item.takeIndex(empires)];
      item.require(empire.seat !== PLAYER && empire.offerTurn === null);
      item.takeNumber(PLAYER, PLAYER);
      empire.offerTurn = item.takeNumber(Math.max(1, turn - edition.offerTurns), turn);
    });
  }
}

/** @type {(value: Value, world: World) => void} */
function readVictory(value, world) {
  if (!value.hasMore()) {
    value.require(
      world.turn <= world.edition.turnLimit && world.isAlive(PLAYER) && world.living.length > 1,
    );
    return;
  }
  const kind = VICTORY_IDS[value.takeName(VICTORY_IDS)];
  const winner = value.takeIndex(world.empires);
  const turn = value.takeNumber(1, world.edition.turnLimit);
  value.require(turn === world.turn - 1 && world.living.length > 0);
  world.victory = judge(world, turn);
  value.require(world.victory?.kind === kind && world.victory.winner === winner);
}

/** @type {(value: Value, world: World, empire: Empire) => void} */
function readHistory(value, world, { history }) {
  while (value.hasMore()) {
    history.push(value.takeNumber(0, MAX_SCORE));
  }
  value.require(history.length < world.turn);
  value.require(history.length === world.empires[PLAYER].history.length);
}

/** @type {(document: SaveDocument, world: World) => void} */
function readRecords(document, world) {
  document.read('stats', (value) => {
    for (const stat of STAT_IDS) {
      world.stats[stat] = value.takeNumber(0, MAX_COUNTER);
    }
  });
  document.read('victory', (value) => readVictory(value, world));
  document.read('explored', (value) => {
    for (const system of world.systems) {
      system.explored = value.takeFlag();
    }
  });
  for (const empire of world.empires) {
    document.read(`history.${empire.seat}`, (value) => readHistory(value, world, empire));
  }
}

/** @type {(document: SaveDocument, world: World) => void} */
function readStandingOrders(document, world) {
  document.read('goal', (value) => {
    if (value.hasMore()) {
      world.researchGoal = value.takeName(TECH_IDS);
      value.require(missingTechs(world, PLAYER, world.researchGoal).length > 0);
    }
  });
  world.rally = document.read('rally', (value) => value.takeOptionalIndex(world.systems));
}

/** @type {(value: Value, world: World) => void} */
function readSeenLevels(value, { edition, planets }) {
  for (const planet of planets) {
    planet.seenLevels = value.takeItem((item) => readLevels(item, edition));
  }
}

/** @type {(document: SaveDocument, world: World) => void} */
function readDoctrine(document, world) {
  if (!document.hasKey('doctrine')) {
    return;
  }
  try {
    world.doctrine = compileDoctrine(document.findEntry('doctrine'));
  } catch (error) {
    throw error instanceof DoctrineMistake ? new SaveFault('value', 'doctrine') : error;
  }
}

/** @type {(document: SaveDocument, edition: Edition) => World} */
function readWorld(document, edition) {
  const world = readGalaxy(document, edition);
  for (const planet of world.planets) {
    document.read(`planet.${planet.index}`, (value) => readPlanet(value, world, planet));
  }
  for (const empire of world.empires) {
    readEmpire(document, world, empire);
  }
  world.recountFoes();
  readFleets(document, world);
  readQueue(document, world);
  document.read('offers', (value) => readOffers(value, world));
  readRecords(document, world);
  if (edition.standingOrders) {
    readStandingOrders(document, world);
  }
  if (remembersPlanets(world)) {
    document.read('seen', (value) => readSeenLevels(value, world));
  }
  readDoctrine(document, world);
  return world;
}

/**
 * Throws a SaveFault at the first check that fails.
 * @type {(bytes: Uint8Array) => SavedGame}
 */
export function readSave(bytes) {
  const { document, edition } = openDocument(bytes);
  const world = readWorld(document, edition);
  const journal = readJournal(document, world);
  document.refuseUnusedKeys();
  return { world, journal };
}
