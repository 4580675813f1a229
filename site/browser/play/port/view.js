// What the player may know, as plain data. The panels and the map draw nothing else, so they
// cannot show what fog hides. It is the state of `--json`, and what the other screens add to that.

import { buildingPrice, checkBuilding, checkColony } from '../../../../js/rules/economy.js';
import { PLAYER, SHIP_IDS } from '../../../../js/rules/limits.js';
import { idleShips } from '../../../../js/rules/movement.js';
import {
  BUILDING_IDS,
  NEWS_TABLE,
  RESOURCE_IDS,
  TECH_IDS,
  UNIT_IDS,
} from '../../../../js/rules/tables_generated.js';
import { techCost } from '../../../../js/rules/tech.js';
import { STAT_IDS } from '../../../../js/rules/world.js';
import { showMoves } from '../../../../js/ui/doctrines.js';
import { amounts } from '../../../../js/ui/dump.js';
import { empireName, planetName, smallLetter } from '../../../../js/ui/names.js';
import { describeNews } from '../../../../js/ui/news.js';
import { describeState } from '../../../../js/ui/protocol.js';
import { describeEffect } from '../../../../js/ui/research.js';
import { Screen } from '../../../../js/ui/screen.js';
import { listWarnings } from '../../../../js/ui/status.js';
import { chartOf } from '../../chart.js';

/** @import { Planet, World } from '../../../../js/rules/world.js' */
/** @import { NewsLine } from '../../../../js/save/journal.js' */
/** @import { Game } from '../../../../js/ui/game.js' */

/** @typedef {ReturnType<typeof viewOf>} View */
/** @typedef {ReturnType<typeof tidingOf>} Tiding */
/** @typedef {View['warnings'][number]} Warning */
/** @typedef {NonNullable<View['report']>} Report */
/** @typedef {View['tree'][number]} Tech */
/** @typedef {ReturnType<typeof offersAt>[number]} Offer */

/**
 * A line of news, with the system that it is about.
 * @param {Game} game
 * @param {NewsLine} line
 */
export function tidingOf({ screen, world }, line) {
  const { id, arguments: kinds } = NEWS_TABLE[line.kind];
  const planet = world.planets[line.values[kinds.indexOf('planet')]];
  const index = kinds.includes('system') ? line.values[kinds.indexOf('system')] : planet?.system;
  const system = index === undefined ? undefined : index + 1;
  return { turn: line.turn, kind: id, text: describeNews(screen, world, line), system };
}

/** @param {Game} game */
function warningsOf({ screen, world }) {
  return (world.victory === null ? listWarnings(screen, world) : []).map(([key, ...values]) => {
    const besieged = world.empires[PLAYER].planets.find(
      (planet) => planetName(screen, world, planet) === values[0],
    );
    const system =
      key === 'status.approach' ? Number(values.at(-1)) : besieged && besieged.system + 1;
    return { text: screen.fill(key, ...values), system };
  });
}

/** @param {Game} game */
function reportOf({ screen, world, journal: { report } }) {
  if (report === null) {
    return null;
  }
  const { turn, system, enemy, rounds, exchanges } = report;
  const rival = enemy === null ? null : world.empires[enemy];
  const moves = new Screen({ language: screen.language, colour: true });
  if (exchanges?.length) {
    const name = rival ? empireName(moves, rival) : moves.fill('report.pirates');
    showMoves(moves, world.edition, exchanges, [empireName(moves, world.empires[PLAYER]), name]);
  }
  return {
    turn,
    system: system + 1,
    enemy: rival && smallLetter(rival),
    rounds: rounds.map(({ own, theirs }) => ({
      yours: amounts(UNIT_IDS, own),
      theirs: amounts(UNIT_IDS, theirs),
    })),
    moves: moves.take(),
  };
}

/**
 * Unlike the state, it has a price also for what must wait.
 * @param {World} world
 * @param {Planet} planet
 */
function offersAt(world, planet) {
  return BUILDING_IDS.map((id, building) => ({
    building: id,
    price: amounts(RESOURCE_IDS, buildingPrice(world, planet, building)),
    refusal: checkBuilding(world, PLAYER, planet, building),
  }));
}

/** @param {World} world */
function idleFleets(world) {
  const fleets = world.systems.map((_, system) => idleShips(world, PLAYER, system));
  return new Map(
    [...fleets.entries()]
      .filter(([, ships]) => ships.some((count) => count > 0))
      .map(([system, ships]) => [system + 1, amounts(SHIP_IDS, ships)]),
  );
}

/** @param {Game} game */
function treeOf({ screen, world }) {
  return world.edition.techs.map(({ id, branch, requires }, tech) => ({
    id,
    branch,
    cost: techCost(world, tech),
    effect: describeEffect(screen, world.edition, tech),
    requires: requires.map((needed) => TECH_IDS[needed]),
  }));
}

/** @param {Game} game */
export function viewOf(game) {
  const { screen, world, journal } = game;
  const { edition, empires, planets } = world;
  const settleable = planets.filter((planet) => checkColony(world, PLAYER, planet) === null);
  return {
    ...describeState(world, screen.fog),
    edition: edition.number,
    goal: world.goals.economy,
    turnLimit: edition.turnLimit,
    commands: new Set(edition.commands.filter(({ words }) => words.length > 0).map(({ id }) => id)),
    canUndo: game.pastOrders.length > 0,
    home: world.galaxy.seats[PLAYER].home + 1,
    chart: chartOf(screen, world, [PLAYER]),
    tree: treeOf(game),
    labYields: Object.fromEntries(edition.planetKinds.map(({ id, science }) => [id, science])),
    offers: new Map(
      empires[PLAYER].planets.map((planet) => [planet.index + 1, offersAt(world, planet)]),
    ),
    settleable: new Set(settleable.map(({ index }) => index + 1)),
    idleShips: idleFleets(world),
    warnings: warningsOf(game),
    news: journal.news
      .filter(({ hiddenBy }) => !hiddenBy.has(screen.fog))
      .map((line) => tidingOf(game, line)),
    report: reportOf(game),
    history: empires.map(({ history }) => [...history]),
    totals: screen.fill('ending.totals', ...STAT_IDS.map((stat) => world.stats[stat])),
  };
}
