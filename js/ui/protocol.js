// The answers of docs/spec/protocol.md, as plain objects. Members keep the order written here.

import { atWar, talksWait, truceLeft, wouldAcceptPeace } from '../rules/diplomacy.js';
import {
  buildingPrice,
  checkBuilding,
  colonyPrice,
  minePayback,
  shipPrice,
  yardCapacity,
} from '../rules/economy.js';
import { PLAYER, SHIP_IDS } from '../rules/limits.js';
import {
  BUILDING_IDS,
  NEWS_TABLE,
  RESOURCE_IDS,
  TECH_IDS,
  Tech,
  UNIT_IDS,
} from '../rules/tables_generated.js';
import { openTechs, researchTurns, stargatePercent, techCost } from '../rules/tech.js';
import { NEWS_ARGUMENT_NAMES } from './catalogue_generated.js';
import { amounts, byId, dumpVictory, dumpWorld } from './dump.js';
import { livingRivals } from './empires.js';
import { smallLetter } from './names.js';
import { techLackedFor } from './shop.js';

/** @import { ArgumentId, FogId } from '../rules/tables_generated.js' */
/** @import { Empire, Planet, World } from '../rules/world.js' */
/** @import { NewsLine } from '../save/journal.js' */
/** @import { Forecasts } from './forecasts.js' */
/** @import { Game } from './game.js' */

/** @typedef {ReturnType<typeof describeState>} State */
/** @typedef {ReturnType<typeof answerOf> & Partial<State & Forecasts>} Answer */

/**
 * @param {World} world
 * @param {Planet} planet
 */
function describePlanetPrices(world, planet) {
  return {
    planet: planet.index + 1,
    ...byId(BUILDING_IDS, (building) =>
      checkBuilding(world, PLAYER, planet, building) === null
        ? amounts(RESOURCE_IDS, buildingPrice(world, planet, building))
        : null,
    ),
    mine_payback: minePayback(world, PLAYER, planet),
    ships_at_once: planet.yardBusy ? 0 : yardCapacity(world, planet),
  };
}

/** @param {World} world */
function describePrices(world) {
  return {
    colony: amounts(RESOURCE_IDS, colonyPrice(world, PLAYER)),
    ships: byId(SHIP_IDS, (kind) => amounts(RESOURCE_IDS, shipPrice(world, PLAYER, kind, 1))),
    planets: world.empires[PLAYER].planets.map((planet) => describePlanetPrices(world, planet)),
  };
}

/**
 * @param {World} world
 * @param {number} kind
 */
function describeUnit(world, kind) {
  const { turns, hull, strength, damage } = world.edition.units[kind];
  const lacked = techLackedFor(world, kind);
  const needs = lacked === null ? null : TECH_IDS[lacked];
  return { turns, hull, strength, damage: amounts(UNIT_IDS, damage), needs };
}

/**
 * @param {World} world
 * @param {Empire} rival
 */
function describeRelation(world, rival) {
  const { seat, researching } = rival;
  const isEnemy = atWar(world, PLAYER, seat);
  return {
    letter: smallLetter(rival),
    at_war: isEnemy,
    truce_turns: isEnemy ? 0 : truceLeft(world, PLAYER, seat),
    turns_until_talks: isEnemy ? talksWait(world, PLAYER, seat) : 0,
    would_accept_peace: isEnemy && wouldAcceptPeace(world, seat, PLAYER),
    stargate_percent: researching === Tech.STARGATE ? stargatePercent(world, seat) : null,
  };
}

/**
 * All that a program needs to decide on its next command.
 * @param {World} world
 * @param {FogId} fog
 */
export function describeState(world, fog) {
  return {
    ...dumpWorld(world, fog),
    prices: describePrices(world),
    units: byId(UNIT_IDS, (kind) => describeUnit(world, kind)),
    open_techs: openTechs(world, PLAYER).map((tech) => ({
      id: TECH_IDS[tech],
      cost: techCost(world, tech),
      turns: researchTurns(world, PLAYER, tech),
    })),
    relations: livingRivals(world).map((rival) => describeRelation(world, rival)),
  };
}

/** @type {Record<ArgumentId, (value: number, world: World) => string | number>} */
const NEWS_VALUES = {
  none: (nothing) => nothing,
  number: (number) => number,
  seat: (seat, world) => smallLetter(world.empires[seat]),
  system: (system) => system + 1,
  planet: (planet) => planet + 1,
  tech: (tech) => TECH_IDS[tech],
  resource: (resource) => RESOURCE_IDS[resource],
  building: (building) => BUILDING_IDS[building],
  unit: (unit) => UNIT_IDS[unit],
};

/**
 * @param {World} world
 * @param {NewsLine} line
 */
function describePublished(world, { kind, turn, values }) {
  const { id, arguments: kinds } = NEWS_TABLE[kind];
  /** @type {readonly string[]} */
  const names = NEWS_ARGUMENT_NAMES[id];
  const named = byId(names, (place) => NEWS_VALUES[kinds[place]](values[place], world));
  return { kind: id, turn, ...named };
}

/**
 * The answer to the game's latest command.
 * @param {Game} game
 */
export function answerOf({ world, outcome }) {
  const { command, refusal, carriedOut, autosaveFailed, published, members } = outcome;
  const ok = refusal === null || carriedOut;
  return {
    ok,
    ...(!ok && { refusal }),
    command,
    published: published.map((line) => describePublished(world, line)),
    ...(autosaveFailed && { autosave_failed: true }),
    ...(!('turn' in members) && { turn: world.turn, victory: dumpVictory(world) }),
    ...members,
  };
}

/**
 * The answer for a game that has had no command yet.
 * @type {(game: Game) => Answer}
 */
export function answerStart(game) {
  game.outcome.members = describeState(game.world, game.screen.fog);
  return answerOf(game);
}
