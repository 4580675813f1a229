// The commands that change the world. Each calls an action of the rules for the player's seat.

import { declareWar, proposePeace } from '../rules/diplomacy.js';
import {
  BUILDING_PROJECTS,
  SHIP_PROJECTS,
  buildingPrice,
  colonyPrice,
  foundColony,
  projectTurns,
  shipPrice,
  startBuilding,
  startShips,
} from '../rules/economy.js';
import { PLAYER, SHIP_IDS } from '../rules/limits.js';
import { cancelOrders, idleShips, sendShips } from '../rules/movement.js';
import { BUILDING_IDS, MAX_SHIPS, TECH_IDS } from '../rules/tables_generated.js';
import { researchTurns, startResearch } from '../rules/tech.js';
import { NO_SHIPS } from '../rules/world.js';
import {
  Rejection,
  nameArgument,
  numberArgument,
  planetArgument,
  seatArgument,
  systemArgument,
} from './arguments.js';
import {
  describePrice,
  describeShips,
  planetName,
  projectName,
  systemName,
  techName,
} from './names.js';
import { showFreePlanets } from './planets.js';
import { showTech } from './research.js';
import { showBuildings, showShips } from './shop.js';

/** @import { Price } from '../rules/economy.js' */
/** @import { Project } from '../rules/facts.js' */
/** @import { Planet, Refusal } from '../rules/world.js' */
/** @import { Game, Handler } from './game.js' */

/** @type {(refusal: Refusal) => void} */
function requireAccepted(refusal) {
  if (refusal !== null) {
    throw new Rejection([`refusal.${refusal}`]);
  }
}

/** @type {(game: Game, price: Price, refusal: Refusal) => void} */
function requireBought({ screen, world }, price, refusal) {
  if (refusal === 'too_poor') {
    const cost = describePrice(screen, price);
    const stock = describePrice(screen, world.empires[PLAYER].resources);
    throw new Rejection(['refusal.too_poor'], ['shop.shortfall', cost, stock]);
  }
  requireAccepted(refusal);
}

/** @type {(game: Game, planet: Planet, project: Project, count: number, price: Price) => void} */
function confirmProject({ screen, world }, planet, project, count, price) {
  screen.say(
    'shop.started',
    planetName(screen, world, planet),
    projectName(screen, project),
    count,
    describePrice(screen, price),
    projectTurns(world.edition, project),
  );
}

/** @type {Handler} */
export function commandResearch({ screen, world }, [name]) {
  if (name === undefined) {
    showTech(screen, world);
    return;
  }
  const tech = nameArgument(name, TECH_IDS);
  const player = world.empires[PLAYER];
  const before = player.progress;
  requireAccepted(startResearch(world, PLAYER, tech));
  screen.say('research.started', techName(screen, tech), researchTurns(world, PLAYER, tech));
  if (player.progress < before) {
    screen.say('research.head_start', world.edition.stargateHeadStart);
  }
}

/** @type {Handler} */
export function commandBuild(game, [name, place]) {
  if (name === undefined) {
    showBuildings(game.screen, game.world);
    return;
  }
  const building = nameArgument(name, BUILDING_IDS);
  const planet = planetArgument(game.world, place);
  const price = buildingPrice(game.world, planet, building);
  requireBought(game, price, startBuilding(game.world, PLAYER, planet, building));
  confirmProject(game, planet, BUILDING_PROJECTS[building], 1, price);
}

/** @type {Handler} */
export function commandShip(game, [name, amount, place]) {
  if (name === undefined) {
    showShips(game.screen, game.world);
    return;
  }
  const kind = nameArgument(name, SHIP_IDS);
  const count = numberArgument(amount, 1, MAX_SHIPS);
  const planet = planetArgument(game.world, place);
  const price = shipPrice(game.world, PLAYER, kind, count);
  requireBought(game, price, startShips(game.world, PLAYER, planet, kind, count));
  confirmProject(game, planet, SHIP_PROJECTS[kind], count, price);
}

/** @type {(pairs: string[]) => number[]} */
function chooseShips(pairs) {
  const ships = [...NO_SHIPS];
  for (let index = 0; index < pairs.length; index += 2) {
    const kind = nameArgument(pairs[index], SHIP_IDS);
    ships[kind] += numberArgument(pairs[index + 1], 1, MAX_SHIPS);
  }
  return ships;
}

/** @type {Handler} */
export function commandGo({ screen, world }, [origin, goal, ...pairs]) {
  const from = systemArgument(world, origin);
  const destination = systemArgument(world, goal);
  const ships = pairs.length > 0 ? chooseShips(pairs) : idleShips(world, PLAYER, from);
  requireAccepted(sendShips(world, PLAYER, from, destination, ships));
  const turns = world.galaxy.distance[from][destination];
  screen.say(
    'shop.sent',
    systemName(screen, world, destination),
    describeShips(screen, ships),
    turns,
  );
}

/** @type {Handler} */
export function commandStop({ screen, world }, [place]) {
  const system = systemArgument(world, place);
  requireAccepted(cancelOrders(world, PLAYER, system));
  screen.say('shop.stopped', systemName(screen, world, system));
}

/** @type {Handler} */
export function commandColonise(game, [place]) {
  if (place === undefined) {
    showFreePlanets(game.screen, game.world);
    return;
  }
  const planet = planetArgument(game.world, place);
  const price = colonyPrice(game.world, PLAYER);
  requireBought(game, price, foundColony(game.world, PLAYER, planet));
}

/** @type {Handler} */
export function commandWar({ world }, [letter]) {
  requireAccepted(declareWar(world, PLAYER, seatArgument(world, letter)));
}

/** @type {Handler} */
export function commandPeace({ world }, [letter]) {
  requireAccepted(proposePeace(world, PLAYER, seatArgument(world, letter)));
}
