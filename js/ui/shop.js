// The price lists, and what each building and ship is.

import {
  buildingPrice,
  canAfford,
  checkBuilding,
  minePayback,
  shipPrice,
  yardCapacity,
} from '../rules/economy.js';
import { PLAYER, SHIP_IDS } from '../rules/limits.js';
import { Building, TECH_IDS, Unit } from '../rules/tables_generated.js';
import { knowsShip } from '../rules/tech.js';
import { describePrice, planetName, techName } from './names.js';
import { slashed } from './screen.js';
import { printTable } from './table.js';

/** @import { Price } from '../rules/economy.js' */
/** @import { Empire, Planet, World } from '../rules/world.js' */
/** @import { Screen, View } from './screen.js' */

/** @type {(player: Empire, price: Price) => string} */
function priceTag(player, price) {
  return slashed(price) + (canAfford(player.resources, price) ? '*' : '');
}

/**
 * The technology that the player lacks for a kind of unit.
 * @type {(world: World, kind: number) => number | null}
 */
export function techLackedFor(world, kind) {
  return knowsShip(world, PLAYER, kind) ? null : world.edition.units[kind].needs;
}

/** @type {(screen: Screen, world: World, kind: number) => void} */
export function sayNeededTech(screen, world, kind) {
  const tech = techLackedFor(world, kind);
  if (tech !== null) {
    screen.say('about.needs', techName(screen, tech), TECH_IDS[tech]);
  }
}

/** @type {(screen: Screen, world: World, kind: number) => void} */
function sayFigures(screen, { edition }, kind) {
  const { hull, strength, damage } = edition.units[kind];
  screen.say('about.unit', hull, strength, slashed(damage));
}

/** @type {(screen: Screen, world: World, building: number) => void} */
export function explainBuilding(screen, world, building) {
  const { id, price, turns, topLevel } = world.edition.buildings[building];
  screen.printHeading(screen.fill(`building.${id}`));
  screen.say(`about.${id}`);
  if (building === Building.FORT) {
    sayFigures(screen, world, Unit.FORT);
  }
  screen.say('about.building', describePrice(screen, price), turns, topLevel, id);
}

/** @type {(screen: Screen, world: World, kind: number) => void} */
export function explainShip(screen, world, kind) {
  const { id, turns } = world.edition.units[kind];
  screen.printHeading(screen.fill(`unit.${id}`));
  sayFigures(screen, world, kind);
  screen.say('about.ship', describePrice(screen, shipPrice(world, PLAYER, kind, 1)), turns, id);
  sayNeededTech(screen, world, kind);
}

/** @type {(world: World, planet: Planet) => string | number} */
function paybackCell(world, planet) {
  const fits = checkBuilding(world, PLAYER, planet, Building.MINE) === null;
  return (fits ? minePayback(world, PLAYER, planet) : null) ?? '-';
}

/** @type {View} */
export function showBuildings(screen, world) {
  const player = world.empires[PLAYER];
  const { decisionAids, shipsPerYard } = world.edition;
  const rows = player.planets.map((planet) => [
    planetName(screen, world, planet),
    ...planet.levels.map((_, building) =>
      checkBuilding(world, PLAYER, planet, building) === null
        ? priceTag(player, buildingPrice(world, planet, building))
        : '-',
    ),
    ...(decisionAids ? [paybackCell(world, planet)] : []),
  ]);
  if (decisionAids) {
    printTable(screen, 'payback.building_columns', 'lllllr', rows);
  } else {
    printTable(screen, 'shop.building_columns', 'lllll', rows);
  }
  screen.say('shop.building_legend', shipsPerYard);
  if (decisionAids) {
    screen.say('payback.mine');
  }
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
    const { turns, hull, damage } = world.edition.units[kind];
    const price = shipPrice(world, PLAYER, kind, 1);
    const lacked = techLackedFor(world, kind);
    const tag = lacked === null ? priceTag(player, price) : slashed(price);
    return [id, tag, turns, hull, slashed(damage), lacked === null ? '' : TECH_IDS[lacked]];
  });
  printTable(screen, 'shop.ship_columns', 'llrrll', rows);
  screen.say('shop.ship_legend');
  showYards(screen, world);
}
