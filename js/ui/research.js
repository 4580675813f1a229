// The technology tree.

import { PLAYER } from '../rules/limits.js';
import { BRANCH_IDS, TECH_IDS } from '../rules/tables_generated.js';
import { missingTechs, researchTurns, shipUnlockedBy } from '../rules/tech.js';
import { STYLE_HEADING, listed } from './screen.js';
import { printTable } from './table.js';

/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { Screen, View } from './screen.js' */

/** @type {(screen: Screen, edition: Edition, tech: number) => string} */
function describeEffect(screen, edition, tech) {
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
    return screen.fill('research.needs', listed(missing.map((needed) => TECH_IDS[needed])));
  }
  const state = player.researching === tech ? 'research.current' : 'research.open';
  return screen.fill(state, researchTurns(world, PLAYER, tech));
}

/** @type {View} */
export function showTech(screen, world) {
  const rows = [];
  for (const branch of BRANCH_IDS) {
    rows.push([screen.paint(STYLE_HEADING, screen.fill(`branch.${branch}`)), '', '', '']);
    for (const [tech, row] of world.edition.techs.entries()) {
      if (row.branch === branch) {
        const effect = describeEffect(screen, world.edition, tech);
        rows.push([`  ${row.id}`, row.cost, effect, describeProgress(screen, world, tech)]);
      }
    }
  }
  printTable(screen, 'research.columns', 'lrll', rows);
}
