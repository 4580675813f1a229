// Progress is one pool: it grows even with no project, and survives a change of project.

import { bit, divide, has } from '../core/numbers.js';
import { NONE } from './limits.js';
import {
  BASE_SCIENCE,
  Effect,
  STARGATE_HEAD_START,
  TECH_TABLE,
  Tech,
  UNIT_TABLE,
} from './tables_generated.js';
import { announce, countStat } from './world.js';

/** @import { Empire, Refusal, World } from './world.js' */

/** @type {(empire: Empire, kind: number) => boolean} */
export function knowsShip(empire, kind) {
  const { needs } = UNIT_TABLE[kind];
  return needs === NONE || has(empire.techs, needs);
}

/** @type {(empire: Empire) => number} */
export function scienceIncome(empire) {
  const science = BASE_SCIENCE + (empire.flare ? 0 : empire.labScience);
  return divide(science * (100 + empire.bonus[Effect.SCIENCE]), 100);
}

/** @type {(empire: Empire, tech: number) => Refusal} */
export function checkResearch(empire, tech) {
  if (has(empire.techs, tech)) {
    return 'tech_known';
  }
  return (TECH_TABLE[tech].requires & ~empire.techs) !== 0 ? 'tech_locked' : null;
}

/** @type {(world: World, seat: number, tech: number) => Refusal} */
export function startResearch(world, seat, tech) {
  const empire = world.empires[seat];
  const refusal = checkResearch(empire, tech);
  if (refusal !== null || empire.researching === tech) {
    return refusal;
  }
  empire.researching = tech;
  if (tech === Tech.STARGATE) {
    // Otherwise a hoard of progress would win before anyone could heed the warning.
    empire.progress = Math.min(empire.progress, STARGATE_HEAD_START);
    announce(world, 'warning', { seat, victory: 'science' });
  }
  return null;
}

/** @type {(empire: Empire, tech: number) => void} */
export function learnTech(empire, tech) {
  const { effect, amount } = TECH_TABLE[tech];
  empire.techs |= bit(tech);
  empire.bonus[effect] += amount;
}

/** @type {(world: World, seat: number) => void} */
export function finishResearch(world, seat) {
  const empire = world.empires[seat];
  const tech = empire.researching;
  if (tech === null || empire.progress < TECH_TABLE[tech].cost) {
    return;
  }
  empire.progress -= TECH_TABLE[tech].cost;
  empire.researching = null;
  learnTech(empire, tech);
  countStat(world, 'techs', 1);
  announce(world, 'tech', { seat, tech });
}
