// The technology tree.

import { divide, has, membersOf } from '../core/numbers.js';
import { PLAYER } from '../rules/limits.js';
import {
  BRANCH_IDS,
  EFFECT_IDS,
  STARGATE_HEAD_START,
  TECH_IDS,
  TECH_TABLE,
  Tech,
  UNIT_TABLE,
} from '../rules/tables_generated.js';
import { scienceIncome } from '../rules/tech.js';
import { STYLE_HEADING, listed } from './screen.js';
import { printTable } from './table.js';

/** @import { Empire } from '../rules/world.js' */
/** @import { View } from './commands.js' */
/** @import { Screen } from './screen.js' */

/** @type {(empire: Empire, tech: number) => number} */
export function researchTurns(empire, tech) {
  const losesHoard = tech === Tech.STARGATE && empire.researching !== tech;
  const progress = losesHoard ? Math.min(empire.progress, STARGATE_HEAD_START) : empire.progress;
  const science = scienceIncome(empire);
  return Math.max(1, divide(Math.max(0, TECH_TABLE[tech].cost - progress) + science - 1, science));
}

/** @type {(screen: Screen, tech: number) => string} */
function describeEffect(screen, tech) {
  const { effect, amount } = TECH_TABLE[tech];
  const ship = UNIT_TABLE.find(({ needs }) => needs === tech);
  return ship
    ? screen.fill('research.unlocks', screen.fill(`unit.${ship.id}`))
    : screen.fill(`effect.${EFFECT_IDS[effect]}`, amount);
}

/** @type {(screen: Screen, player: Empire, tech: number) => string} */
function describeProgress(screen, player, tech) {
  if (has(player.techs, tech)) {
    return screen.fill('research.known');
  }
  const missing = membersOf(TECH_TABLE[tech].requires & ~player.techs);
  if (missing.length > 0) {
    return screen.fill('research.needs', listed(missing.map((needed) => TECH_IDS[needed])));
  }
  const state = player.researching === tech ? 'research.current' : 'research.open';
  return screen.fill(state, researchTurns(player, tech));
}

/** @type {View} */
export function showTech(screen, world) {
  const player = world.empires[PLAYER];
  const rows = [];
  for (const [branch, branchId] of BRANCH_IDS.entries()) {
    rows.push([screen.paint(STYLE_HEADING, screen.fill(`branch.${branchId}`)), '', '', '']);
    for (const [tech, row] of TECH_TABLE.entries()) {
      if (row.branch === branch) {
        const effect = describeEffect(screen, tech);
        rows.push([`  ${row.id}`, row.cost, effect, describeProgress(screen, player, tech)]);
      }
    }
  }
  printTable(screen, 'research.columns', 'lrll', rows);
}
