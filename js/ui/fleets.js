// The fleets in sight, and what the player's own are about to do.

import { shipsIn, strengthIn } from '../rules/holdings.js';
import { PLAYER } from '../rules/limits.js';
import { seesFleets } from '../rules/sight.js';
import { describeShips, letteredEmpire, systemName } from './names.js';
import { slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { View } from './screen.js' */

/** @type {View} */
export function showOrders(screen, world) {
  for (const { from, destination, ships } of world.empires[PLAYER].orders) {
    const route = [systemName(screen, world, from), systemName(screen, world, destination)];
    screen.say('planets.order', ...route, describeShips(screen, ships));
  }
}

/** @type {View} */
export function showRally(screen, world) {
  if (world.rally === null) {
    screen.say('orders.no_rally');
  } else {
    screen.say('orders.rally', systemName(screen, world, world.rally));
  }
}

/** @type {View} */
export function showFleets(screen, world) {
  const inSight = world.systems.filter(({ index }) => seesFleets(world, screen.fog, index));
  const rows = world.empires.flatMap((empire) =>
    inSight
      .filter((system) => strengthIn(system, empire.seat) > 0)
      .map((system) => [
        systemName(screen, world, system.index),
        letteredEmpire(screen, empire),
        strengthIn(system, empire.seat),
        slashed(shipsIn(system, empire.seat)),
      ]),
  );
  printTable(screen, 'fleets.columns', 'llrl', rows);
  screen.say('fleets.legend');
  showOrders(screen, world);
  showRally(screen, world);
}
