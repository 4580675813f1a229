// The price lists.

import {
  buildingPrice,
  canAfford,
  checkBuilding,
  shipPrice,
  yardCapacity,
} from '../rules/economy.js';
import { PLAYER, SHIP_IDS } from '../rules/limits.js';
import { TECH_IDS } from '../rules/tables_generated.js';
import { knowsShip } from '../rules/tech.js';
import { planetName } from './names.js';
import { slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { Price } from '../rules/economy.js' */
/** @import { Empire } from '../rules/world.js' */
/** @import { View } from './screen.js' */

/** @type {(player: Empire, price: Price) => string} */
function priceTag(player, price) {
  return slashed(price) + (canAfford(player.resources, price) ? '*' : '');
}

/** @type {View} */
export function showBuildings(screen, world) {
  const player = world.empires[PLAYER];
  const rows = player.planets.map((planet) => [
    planetName(screen, world, planet),
    ...planet.levels.map((_, building) =>
      checkBuilding(world, PLAYER, planet, building) === null
        ? priceTag(player, buildingPrice(world, planet, building))
        : '-',
    ),
  ]);
  printTable(screen, 'shop.building_columns', 'lllll', rows);
  screen.say('shop.building_legend', world.edition.shipsPerYard);
}

/** @type {View} */
function showYards(screen, world) {
  for (const planet of world.empires[PLAYER].planets) {
    if (planet.yardBusy) {
      screen.say('shop.yard_busy', planetName(screen, world, planet));
    } else if (yardCapacity(world, planet) > 0) {
      screen.say(
        'shop.yard',
        planetName(screen, world, planet),
        yardCapacity(world, planet),
        planet.index + 1,
      );
    }
  }
}

/** @type {View} */
export function showShips(screen, world) {
  const player = world.empires[PLAYER];
  const rows = SHIP_IDS.map((id, kind) => {
    const { turns, hull, damage, needs } = world.edition.units[kind];
    const price = shipPrice(world, PLAYER, kind, 1);
    const isKnown = knowsShip(world, PLAYER, kind);
    const tag = isKnown ? priceTag(player, price) : slashed(price);
    return [
      id,
      tag,
      turns,
      hull,
      slashed(damage),
      isKnown || needs === null ? '' : TECH_IDS[needs],
    ];
  });
  printTable(screen, 'shop.ship_columns', 'llrrll', rows);
  screen.say('shop.ship_legend');
  showYards(screen, world);
}
