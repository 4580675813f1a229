// The commands that spend resources on planets, and the one that gets them back.

import { encode } from '../core/text.js';
import { parseNumber } from '../core/words.js';
import {
  BUILDING_PROJECTS,
  SHIP_PROJECTS,
  checkBuilding,
  checkColony,
  colonyPrice,
  constructionPrice,
  findConstruction,
  foundColony,
  projectTurns,
  refundConstruction,
  startBuilding,
  startShips,
  yardCapacity,
} from '../rules/economy.js';
import { PLAYER } from '../rules/limits.js';
import { hasOrdersFrom } from '../rules/movement.js';
import { MAX_SHIPS } from '../rules/tables_generated.js';
import { BUILDINGS, SHIPS } from './choices.js';
import { commandStop } from './fleet_orders.js';
import { describePrice, planetName, projectName } from './names.js';
import { showFreePlanets } from './planets.js';
import { sayNeededTech, showBuildings, showShips } from './shop.js';
import { takePlanets } from './targets.js';

/** @import { Price } from '../rules/economy.js' */
/** @import { Project } from '../rules/facts.js' */
/** @import { Construction, Planet, Refusal, World } from '../rules/world.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Game, Handler } from './game.js' */
/** @import { PlanetList } from './targets.js' */

/** @typedef {{ project: Project, count: number }} Batch */

/**
 * Among several planets, a refusal must say which one it is about.
 * @type {(game: Game, list: PlanetList, planet: Planet, refusal: Refusal) => boolean}
 */
function acceptedFor(game, { planets }, planet, refusal) {
  if (refusal !== null && planets.length > 1) {
    game.screen.printLine(`#${planet.index + 1}:`);
  }
  return game.accepted(refusal);
}

/**
 * Without a batch it buys a colony.
 * @type {(world: World, planet: Planet, batch?: Batch) => { price: Price, refusal: Refusal }}
 */
function buy(world, planet, batch) {
  if (batch === undefined) {
    return { price: colonyPrice(world, PLAYER), refusal: foundColony(world, PLAYER, planet) };
  }
  const { project, count } = batch;
  const price = constructionPrice(world, { owner: PLAYER, planet, project, count });
  const refusal = project.isShip
    ? startShips(world, PLAYER, planet, project.kind, count)
    : startBuilding(world, PLAYER, planet, project.kind);
  return { price, refusal };
}

/** @type {(game: Game, planet: Planet, batch: Batch, price: Price) => [string, string, number, string]} */
function describeBatch({ screen, world }, planet, { project, count }, price) {
  const place = planetName(screen, world, planet);
  return [place, projectName(screen, project), count, describePrice(screen, price)];
}

/**
 * A colony needs no confirmation, because it is in the news. `all` means as many as can be paid,
 * so it is refused for the price only once, and only if it bought nothing.
 * @type {(game: Game, list: PlanetList, batch?: Batch) => void}
 */
function buyOnEach(game, list, batch) {
  const { screen, world, outcome } = game;
  for (const planet of list.planets) {
    const { price, refusal } = buy(world, planet, batch);
    const mayPassOver = list.isAll && (outcome.carriedOut || planet !== list.planets.at(-1));
    if (refusal === 'too_poor' && mayPassOver) {
      continue;
    }
    if (acceptedFor(game, list, planet, refusal) && batch) {
      const turns = projectTurns(world.edition, batch.project);
      screen.say('shop.started', ...describeBatch(game, planet, batch, price), turns);
    } else if (refusal === 'too_poor') {
      const stock = world.empires[PLAYER].resources;
      screen.say('shop.shortfall', describePrice(screen, price), describePrice(screen, stock));
    } else if (refusal === 'needs_tech' && batch && world.edition.decisionAids) {
      sayNeededTech(screen, world, batch.project.kind);
    }
  }
}

/**
 * With plain arguments the count may stand before the kind, or be left out for one ship.
 * @type {Handler}
 */
function orderShips(game, args) {
  const { world } = game;
  const early = args.arePlain && args.nextIsNumeral ? args.takeNumber(1, MAX_SHIPS) : null;
  const project = SHIP_PROJECTS[args.takeChoice(SHIPS)];
  const count = early ?? (args.arePlain && !args.nextIsNumeral ? 1 : args.takeNumber(1, MAX_SHIPS));
  /** @param {Planet} planet */
  const canLaunch = (planet) =>
    planet.owner === PLAYER && !planet.yardBusy && count <= yardCapacity(world, planet);
  buyOnEach(game, takePlanets(game, args, canLaunch), { project, count });
}

/** @type {Handler} */
export function commandShip(game, args) {
  if (args.onlyShow) {
    showShips(game.screen, game.world);
  } else {
    orderShips(game, args);
  }
}

/** @type {Handler} */
export function commandBuild(game, args) {
  const { screen, world } = game;
  if (args.onlyShow) {
    showBuildings(screen, world);
  } else if (args.arePlain && !args.names(BUILDINGS) && (args.nextIsNumeral || args.names(SHIPS))) {
    orderShips(game, args);
  } else {
    const building = args.takeChoice(BUILDINGS);
    const list = takePlanets(
      game,
      args,
      (planet) => !checkBuilding(world, PLAYER, planet, building),
    );
    buyOnEach(game, list, { project: BUILDING_PROJECTS[building], count: 1 });
  }
}

/** @type {Handler} */
export function commandColonise(game, args) {
  const { screen, world } = game;
  if (args.onlyShow) {
    showFreePlanets(screen, world);
  } else {
    const list = takePlanets(game, args, (planet) => !checkColony(world, PLAYER, planet));
    buyOnEach(game, list);
  }
}

/**
 * The player's building there and then the ships, if they are of the kind. Null is any kind.
 * @type {(world: World, planet: Planet, project: Project | null) => Construction[]}
 */
function worksOn(world, planet, project) {
  return [false, true]
    .flatMap((inYard) => findConstruction(world, PLAYER, planet, inYard) ?? [])
    .filter((work) => project === null || work.project.id === project.id);
}

/**
 * A word of one or two bytes is no kind here, since it may start the name of a system.
 * @type {(args: Arguments) => Project | null}
 */
function takeProject(args) {
  if (encode(args.next).length <= 2) {
    return null;
  }
  if (args.names(BUILDINGS)) {
    return BUILDING_PROJECTS[args.takeChoice(BUILDINGS)];
  }
  return args.names(SHIPS) ? SHIP_PROJECTS[args.takeChoice(SHIPS)] : null;
}

/**
 * `cancel` is also what a person types for `stop`. It means that if a bare number names no planet
 * at work, or if there is no construction at all while ships have orders.
 * @type {(world: World, args: Arguments) => boolean}
 */
function meansStop(world, args) {
  const works = world.queue.filter(({ owner }) => owner === PLAYER);
  const number = args.count === 1 ? parseNumber(args.next, 1, world.systems.length) : null;
  if (number === null) {
    return works.length === 0 && world.empires[PLAYER].orders.length > 0;
  }
  const index = number - 1;
  return hasOrdersFrom(world, PLAYER, index) && works.every(({ planet }) => planet.index !== index);
}

/** @type {Handler} */
export function commandCancel(game, args) {
  const { screen, world } = game;
  const project = takeProject(args);
  if (project === null && meansStop(world, args)) {
    commandStop(game, args);
    return;
  }
  const list = takePlanets(game, args, (planet) => worksOn(world, planet, project).length > 0);
  for (const planet of list.planets) {
    const works = worksOn(world, planet, project);
    acceptedFor(game, list, planet, works.length === 0 ? 'nothing_to_cancel' : null);
    for (const work of works) {
      const price = constructionPrice(world, work);
      screen.say('orders.cancelled', ...describeBatch(game, planet, work, price));
      refundConstruction(world, work);
    }
  }
}
