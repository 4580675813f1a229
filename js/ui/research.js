// The technology tree.

import { PLAYER } from '../rules/limits.js';
import { BRANCH_IDS } from '../rules/tables_generated.js';
import { missingTechs, researchTurns, shipUnlockedBy, techCost } from '../rules/tech.js';
import { listTechs, techName } from './names.js';
import { STYLE_HEADING } from './screen.js';
import { printTable } from './table.js';

/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { Screen, View } from './screen.js' */
/** @import { Row } from './table.js' */

/** @type {(screen: Screen, edition: Edition, tech: number) => string} */
export function describeEffect(screen, edition, tech) {
  const { effect, amount } = edition.techs[tech];
  const ship = shipUnlockedBy(edition, tech);
  return ship
    ? screen.fill('research.unlocks', screen.fill(`unit.${ship.id}`))
    : screen.fill(`effect.${effect}`, amount);
}

/** @type {(screen: Screen, world: World, tech: number) => string} */
function describeProgress(screen, world, tech) {
  const player = world.empires[PLAYER];
  if (player.techs.has(tech)) {
    return screen.fill('research.known');
  }
  const missing = missingTechs(world, PLAYER, tech);
  if (missing.length > 0) {
    return screen.fill('research.needs', listTechs(missing));
  }
  const state = player.researching === tech ? 'research.current' : 'research.open';
  return screen.fill(state, researchTurns(world, PLAYER, tech));
}

/** @type {(screen: Screen, world: World, tech: number) => Row} */
function techCells(screen, world, tech) {
  const effect = describeEffect(screen, world.edition, tech);
  return [techCost(world, tech), effect, describeProgress(screen, world, tech)];
}

/** @type {(screen: Screen, world: World, tech: number) => void} */
export function explainTech(screen, world, tech) {
  const { id, branch } = world.edition.techs[tech];
  screen.printHeading(techName(screen, tech));
  screen.say('about.tech', screen.fill(`branch.${branch}`), ...techCells(screen, world, tech), id);
}

/** @type {View} */
export function showTech(screen, world) {
  const rows = BRANCH_IDS.flatMap((branch) => [
    [screen.paint(STYLE_HEADING, screen.fill(`branch.${branch}`)), '', '', ''],
    ...world.edition.techs.flatMap((row, tech) =>
      row.branch === branch ? [[`  ${row.id}`, ...techCells(screen, world, tech)]] : [],
    ),
  ]);
  printTable(screen, 'research.columns', 'lrll', rows);
}
