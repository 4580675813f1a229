// How things are called on screen. Systems and planets show numbers, one above their indexes.

import { SHIP_IDS } from '../rules/limits.js';
import { seesSystem } from '../rules/sight.js';
import { BUILDING_IDS, EMPIRE_IDS, TECH_IDS } from '../rules/tables_generated.js';
import { listed } from './screen.js';

/** @import { Price } from '../rules/economy.js' */
/** @import { Project } from '../rules/facts.js' */
/** @import { Empire, Planet, World } from '../rules/world.js' */
/** @import { Screen } from './screen.js' */

const EMPIRE_STYLES = ['36', '31', '32', '35'];
export const ORBITS = ['I', 'II', 'III'];

/** @type {(screen: Screen, empire: Empire, text: string) => string} */
export function inColoursOf(screen, empire, text) {
  return screen.paint(EMPIRE_STYLES[empire.identity], text);
}

/** @type {(empire: Empire) => string} */
export function smallLetter(empire) {
  return 'abcd'[empire.identity];
}

/** @type {(empire: Empire) => string} */
export function capitalLetter(empire) {
  return 'ABCD'[empire.identity];
}

/** @type {(screen: Screen, empire: Empire) => string} */
export function paintedLetter(screen, empire) {
  return inColoursOf(screen, empire, capitalLetter(empire));
}

/** @type {(screen: Screen, empire: Empire) => string} */
export function empireName(screen, empire) {
  return inColoursOf(screen, empire, screen.fill(`empire.${EMPIRE_IDS[empire.identity]}`));
}

/** @type {(screen: Screen, empire: Empire) => string} */
export function letteredEmpire(screen, empire) {
  return `${capitalLetter(empire)} ${empireName(screen, empire)}`;
}

/** @type {(screen: Screen, world: World, system: number) => string} */
export function starName(screen, world, system) {
  return seesSystem(world, screen.fog, system) ? world.galaxy.systems[system].name : '?';
}

/** @type {(screen: Screen, world: World, system: number) => string} */
export function systemName(screen, world, system) {
  return `${starName(screen, world, system)} (${system + 1})`;
}

/** @type {(screen: Screen, world: World, planet: Planet) => string} */
export function planetName(screen, world, { index, system }) {
  return `${starName(screen, world, system)} ${ORBITS[world.galaxy.planets[index].orbit]} #${index + 1}`;
}

/** @type {(screen: Screen, project: Project) => string} */
export function projectName(screen, { isShip, kind }) {
  return screen.fill(isShip ? `unit.${SHIP_IDS[kind]}` : `building.${BUILDING_IDS[kind]}`);
}

/** @type {(screen: Screen, tech: number) => string} */
export function techName(screen, tech) {
  return screen.fill(`tech.${TECH_IDS[tech]}`);
}

/** @type {(techs: readonly number[]) => string} */
export function listTechs(techs) {
  return listed(techs.map((tech) => TECH_IDS[tech]));
}

/** @type {(screen: Screen, ships: readonly number[]) => string} */
export function describeShips(screen, ships) {
  const kinds = SHIP_IDS.map((id, kind) => `${screen.fill(`unit.${id}`)} x${ships[kind]}`);
  return listed(kinds.filter((_, kind) => ships[kind] > 0));
}

/** @type {(screen: Screen, price: Price) => string} */
export function describePrice(screen, price) {
  return screen.fill('shop.price', ...price);
}
