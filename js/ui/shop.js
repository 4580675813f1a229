// The price lists.

import {
  SHIP_IDS,
  berths,
  buildingPrice,
  canAfford,
  checkBuilding,
  shipPrice,
} from '../rules/economy.js';
import { PLAYER } from '../rules/limits.js';
import { SHIPS_PER_YARD, TECH_IDS, UNIT_TABLE } from '../rules/tables_generated.js';
import { knowsShip } from '../rules/tech.js';
import { planetName } from './names.js';
import { slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { Price } from '../rules/economy.js' */
/** @import { Empire } from '../rules/world.js' */
/** @import { View } from './commands.js' */

/** @type {(player: Empire, price: Price) => string} */
function priceTag(player, price) {
  return slashed(price) + (canAfford(player.resources, price) ? '*' : '');
}

/** @type {View} */
export function showBuildings(screen, world) {
  const player = world.empires[PLAYER];
  const rows = player.planets.map((planet) => [
    planetName(world, planet),
    ...planet.levels.map((_, building) =>
      checkBuilding(world, PLAYER, planet, building) === null
        ? priceTag(player, buildingPrice(planet, building))
        : '-',
    ),
  ]);
  printTable(screen, 'shop.building_columns', 'lllll', rows);
  screen.say('shop.building_legend', SHIPS_PER_YARD);
}

/** @type {View} */
function showYards(screen, world) {
  for (const planet of world.empires[PLAYER].planets) {
    if (planet.launching) {
      screen.say('shop.yard_busy', planetName(world, planet));
    } else if (berths(planet) > 0) {
      screen.say('shop.yard', planetName(world, planet), berths(planet), planet.index + 1);
    }
  }
}

/** @type {View} */
export function showShips(screen, world) {
  const player = world.empires[PLAYER];
  const rows = SHIP_IDS.map((id, kind) => {
    const { turns, hull, damage, needs } = UNIT_TABLE[kind];
    const price = shipPrice(player, kind, 1);
    const isKnown = knowsShip(player, kind);
    const tag = isKnown ? priceTag(player, price) : slashed(price);
    return [id, tag, turns, hull, slashed(damage), isKnown ? '' : TECH_IDS[needs]];
  });
  printTable(screen, 'shop.ship_columns', 'llrrll', rows);
  screen.say('shop.ship_legend');
  showYards(screen, world);
}
