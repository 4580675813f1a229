// The commands that would work now, asked of the rules themselves. Buttons only type them.

import { sum } from '../../../js/core/numbers.js';
import {
  buildingPrice,
  canAfford,
  checkBuilding,
  checkColony,
  checkShips,
  colonyPrice,
  shipPrice,
} from '../../../js/rules/economy.js';
import { PLAYER, SHIP_IDS } from '../../../js/rules/limits.js';
import { idleShips } from '../../../js/rules/movement.js';
import { seesSystem } from '../../../js/rules/sight.js';
import { BUILDING_IDS } from '../../../js/rules/tables_generated.js';
import { isOver } from '../../../js/rules/victory.js';
import { planetName } from '../../../js/ui/names.js';
import { Screen } from '../../../js/ui/screen.js';
import { showStatus } from '../../../js/ui/status.js';

/** @import { Price } from '../../../js/rules/economy.js' */
/** @import { Planet, Refusal, World } from '../../../js/rules/world.js' */

/** @typedef {{ label: string, command: string, price: Price, refusal: Refusal }} Purchase */

/** @type {(world: World, planet: Planet) => Purchase[]} */
function purchasesAt(world, planet) {
  const player = world.empires[PLAYER];
  const number = planet.index + 1;
  return [
    {
      label: 'Settle',
      command: `col ${number}`,
      price: colonyPrice(world, PLAYER),
      refusal: checkColony(world, PLAYER, planet),
    },
    ...BUILDING_IDS.map((id, building) => ({
      label: `+ ${id}`,
      command: `b ${id} ${number}`,
      price: buildingPrice(world, planet, building),
      refusal: checkBuilding(world, PLAYER, planet, building),
    })),
    ...SHIP_IDS.map((id, kind) => ({
      label: `+ ${id}`,
      command: `ship ${id} 1 ${number}`,
      price: shipPrice(world, PLAYER, kind, 1),
      refusal: checkShips(world, PLAYER, planet, kind, 1),
    })),
  ].filter(({ price, refusal }) => refusal === null && canAfford(player.resources, price));
}

/** @type {(screen: Screen, world: World, system: number) => { name: string, purchases: Purchase[] }[]} */
export function purchasesIn(screen, world, system) {
  const isOpen = seesSystem(world, screen.fog, system) && !isOver(world);
  return (isOpen ? world.galaxy.systems[system].planets : [])
    .map((index) => world.planets[index])
    .map((planet) => ({
      name: planetName(screen, world, planet),
      purchases: purchasesAt(world, planet),
    }))
    .filter(({ purchases }) => purchases.length > 0);
}

/**
 * `idle` names the kinds of ship that have no orders, and `total` counts those ships.
 * @type {(world: World, system: number) => { idle: string[], total: number, isLeaving: boolean }}
 */
export function fleetIn(world, system) {
  if (isOver(world)) {
    return { idle: [], total: 0, isLeaving: false };
  }
  const ships = idleShips(world, PLAYER, system);
  return {
    idle: SHIP_IDS.filter((_, kind) => ships[kind] > 0),
    total: sum(ships),
    isLeaving: world.empires[PLAYER].orders.some(({ from }) => from === system),
  };
}

/**
 * The commands that the status screen suggests, which it writes in backticks.
 * @type {(world: World) => string[]}
 */
export function suggestions(world) {
  const screen = new Screen();
  screen.edition = world.edition;
  showStatus(screen, world);
  const commands = [...screen.take().matchAll(/`([a-z0-9 ]+)`/g)].map((match) => match[1]);
  return commands.filter((command) => command !== 'end');
}
