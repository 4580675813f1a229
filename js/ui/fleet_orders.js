// The commands that move ships.

import { PLAYER } from '../rules/limits.js';
import { cancelOrders, hasOrdersFrom, idleShips, sendShips } from '../rules/movement.js';
import { knownDistance } from '../rules/sight.js';
import { MAX_SHIPS } from '../rules/tables_generated.js';
import { NO_SHIPS } from '../rules/world.js';
import { SHIPS } from './choices.js';
import { showRally } from './fleets.js';
import { describeShips, systemName } from './names.js';
import { onlySystem, takeSystem } from './targets.js';

/** @import { World } from '../rules/world.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Game, Handler } from './game.js' */

/** @type {(world: World, system: number) => boolean} */
function hasIdleShips(world, system) {
  return idleShips(world, PLAYER, system).some((count) => count > 0);
}

/**
 * With plain arguments a count may stand before its kind.
 * @type {(args: Arguments) => number[]}
 */
function takeShips(args) {
  const ships = [...NO_SHIPS];
  while (args.count > 0) {
    const count = args.arePlain && args.nextIsNumeral ? args.takeNumber(1, MAX_SHIPS) : null;
    ships[args.takeChoice(SHIPS)] += count ?? args.takeNumber(1, MAX_SHIPS);
  }
  return ships;
}

/** @type {(game: Game, from: number, destination: number, ships: readonly number[]) => void} */
function send(game, from, destination, ships) {
  const { screen, world } = game;
  if (!game.accepted(sendShips(world, PLAYER, from, destination, ships))) {
    return;
  }
  const turns = knownDistance(world, screen.fog, from, destination);
  const voyage = [systemName(screen, world, destination), describeShips(screen, ships)];
  if (turns === null) {
    screen.say('orders.sent', ...voyage);
  } else {
    screen.say('shop.sent', ...voyage, turns);
  }
}

/** @type {Handler} */
function sendEverything(game, args) {
  const { world } = game;
  const destination = takeSystem(game, args);
  args.finish();
  const origins = [...world.systems.keys()].filter(
    (system) => system !== destination && hasIdleShips(world, system),
  );
  for (const from of origins) {
    send(game, from, destination, idleShips(world, PLAYER, from));
  }
  if (origins.length === 0) {
    game.accepted('too_few_ships');
  }
}

/**
 * Ships come in pairs of words, so an odd number of arguments has left the origin out.
 * @type {Handler}
 */
export function commandGo(game, args) {
  const { world } = game;
  if (args.arePlain && args.skip('all')) {
    sendEverything(game, args);
    return;
  }
  const from =
    args.count % 2 === 1
      ? onlySystem(game, (system) => hasIdleShips(world, system))
      : takeSystem(game, args);
  const destination = takeSystem(game, args);
  send(game, from, destination, args.count > 0 ? takeShips(args) : idleShips(world, PLAYER, from));
}

/** @type {(game: Game, system: number) => void} */
function stopIn(game, system) {
  if (game.accepted(cancelOrders(game.world, PLAYER, system))) {
    game.screen.say('shop.stopped', systemName(game.screen, game.world, system));
  }
}

/** @type {(game: Game) => void} */
function stopEverywhere(game) {
  const origins = new Set(game.world.empires[PLAYER].orders.map(({ from }) => from));
  origins.forEach((system) => stopIn(game, system));
  if (origins.size === 0) {
    game.accepted('no_orders');
  }
}

/** @type {Handler} */
export function commandStop(game, args) {
  if (args.skipAll()) {
    stopEverywhere(game);
    return;
  }
  const system =
    args.count === 0
      ? onlySystem(game, (each) => hasOrdersFrom(game.world, PLAYER, each))
      : takeSystem(game, args);
  args.finish();
  stopIn(game, system);
}

/** @type {Handler} */
export function commandRally(game, args) {
  if (!args.onlyShow) {
    const system = args.skip('off') ? null : takeSystem(game, args);
    args.finish();
    game.world.rally = system;
  }
  showRally(game.screen, game.world);
}
