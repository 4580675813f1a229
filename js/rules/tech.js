// Research. Progress is one pool: it grows even with no project, and survives a change of project.
// Invariant: an empire knows every technology that its known ones and its project require.
// Specification: docs/spec/rules.md, "Research" and "6. Production".

import { divide, range } from '../core/numbers.js';
import { TECH_IDS, Tech } from './tables_generated.js';

/** @import { Edition, UnitRow } from './tables_generated.js' */
/** @import { Refusal, World } from './world.js' */

const TECHS = range(TECH_IDS.length);

/** @type {(world: World, seat: number, kind: number) => boolean} */
export function knowsShip({ edition, empires }, seat, kind) {
  const { needs } = edition.units[kind];
  return needs === null || empires[seat].techs.has(needs);
}

/** @type {(edition: Edition, tech: number) => UnitRow | undefined} */
export function shipUnlockedBy({ units }, tech) {
  return units.find(({ needs }) => needs === tech);
}

/**
 * Those that it still needs before it may research this one.
 * @type {(world: World, seat: number, tech: number) => number[]}
 */
export function missingTechs({ edition, empires }, seat, tech) {
  return edition.techs[tech].requires.filter((needed) => !empires[seat].techs.has(needed));
}

/**
 * Labs yield nothing under siege, or in the turn after a flare.
 * @type {(world: World, seat: number) => number}
 */
export function scienceIncome({ edition, empires }, seat) {
  const { labScience, flare, bonus } = empires[seat];
  const science = edition.baseScience + (flare ? 0 : labScience);
  return divide(science * (100 + bonus.science), 100);
}

/**
 * The progress that the empire keeps if it turns to this technology. Little may be carried into
 * the Stargate, or a hoard would win before anyone could heed the warning.
 * @type {(world: World, seat: number, tech: number) => number}
 */
function progressToward({ edition, empires }, seat, tech) {
  const { progress, researching } = empires[seat];
  const startsStargate = tech === Tech.STARGATE && researching !== tech;
  return startsStargate ? Math.min(progress, edition.stargateHeadStart) : progress;
}

/**
 * At today's income. Even what is paid for already is only learnt when a turn ends.
 * @type {(world: World, seat: number, tech: number) => number}
 */
export function researchTurns(world, seat, tech) {
  const lacking = world.edition.techs[tech].cost - progressToward(world, seat, tech);
  return Math.max(1, Math.ceil(lacking / scienceIncome(world, seat)));
}

/**
 * Of an empire that is researching it. It reads 100 only once the game is won.
 * @type {(world: World, seat: number) => number}
 */
export function stargatePercent({ edition, empires }, seat) {
  return Math.min(99, divide(100 * empires[seat].progress, edition.techs[Tech.STARGATE].cost));
}

/** @type {(world: World, seat: number, tech: number) => Refusal} */
export function checkResearch(world, seat, tech) {
  const { techs } = world.empires[seat];
  if (techs.has(tech)) {
    return 'tech_known';
  }
  return world.edition.techs[tech].requires.every((needed) => techs.has(needed))
    ? null
    : 'tech_locked';
}

/** @type {(world: World, seat: number) => number[]} */
export function openTechs(world, seat) {
  return TECHS.filter((tech) => checkResearch(world, seat, tech) === null);
}

/** @type {(world: World, seat: number, tech: number) => Refusal} */
export function startResearch(world, seat, tech) {
  const empire = world.empires[seat];
  const refusal = checkResearch(world, seat, tech);
  if (refusal !== null || empire.researching === tech) {
    return refusal;
  }
  empire.progress = progressToward(world, seat, tech);
  empire.researching = tech;
  if (tech === Tech.STARGATE) {
    world.announce('warning', { seat, victory: 'science' });
  }
  return null;
}

/**
 * Publishes and counts nothing, because the loader uses it too.
 * @type {(world: World, seat: number, tech: number) => void}
 */
export function learnTech({ edition, empires }, seat, tech) {
  const { effect, amount } = edition.techs[tech];
  empires[seat].techs.add(tech);
  empires[seat].bonus[effect] += amount;
}

/** @type {(world: World, seat: number) => void} */
export function finishResearch(world, seat) {
  const empire = world.empires[seat];
  const tech = empire.researching;
  if (tech === null || empire.progress < world.edition.techs[tech].cost) {
    return;
  }
  empire.progress -= world.edition.techs[tech].cost;
  empire.researching = null;
  learnTech(world, seat, tech);
  world.countStat('techs');
  world.announce('tech', { seat, tech });
}
