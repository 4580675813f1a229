// Research. Progress is one pool: it grows even with no project, and survives a change of project.
// Invariant: an empire knows every technology that its known ones and its project require.
// Specification: docs/spec/rules.md, "Research" and "6. Production".

import { divide, minBy, range, sumOf } from '../core/numbers.js';
import { PLAYER } from './limits.js';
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

/** @type {(world: World, tech: number) => number} */
export function techCost({ edition, goals }, tech) {
  return tech === Tech.STARGATE ? goals.stargate : edition.techs[tech].cost;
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
  const lacking = techCost(world, tech) - progressToward(world, seat, tech);
  return Math.max(1, Math.ceil(lacking / scienceIncome(world, seat)));
}

/**
 * Of an empire that is researching it. It reads 100 only once the game is won.
 * @type {(world: World, seat: number) => number}
 */
export function stargatePercent({ goals, empires }, seat) {
  return Math.min(99, divide(100 * empires[seat].progress, goals.stargate));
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
 * Everything unknown that the goal needs, directly or through others.
 * @type {(world: World, seat: number, goal: number) => number[]}
 */
export function techsOnTheWay(world, seat, goal) {
  const way = new Set(missingTechs(world, seat, goal));
  for (const tech of way) {
    missingTechs(world, seat, tech).forEach((needed) => way.add(needed));
  }
  return TECHS.filter((tech) => way.has(tech));
}

/**
 * For the player, at today's income. At most one technology is learnt in a turn.
 * @type {(world: World, goal: number) => number}
 */
export function turnsToGoal(world, goal) {
  const steps = [...techsOnTheWay(world, PLAYER, goal), goal];
  const lacking = sumOf(steps, (tech) => techCost(world, tech)) - world.empires[PLAYER].progress;
  return Math.max(steps.length, Math.ceil(lacking / scienceIncome(world, PLAYER)));
}

/**
 * The project stays if it leads to the goal. Otherwise the cheapest open step is taken.
 * @type {(world: World, goal: number) => void}
 */
function pursueGoal(world, goal) {
  const way = techsOnTheWay(world, PLAYER, goal);
  world.researchGoal = way.length === 0 ? null : goal;
  if (way.length === 0) {
    startResearch(world, PLAYER, goal);
  } else if (!way.some((tech) => tech === world.empires[PLAYER].researching)) {
    const open = way.filter((tech) => checkResearch(world, PLAYER, tech) === null);
    const cheapest = minBy(open, (tech) => world.edition.techs[tech].cost);
    startResearch(world, PLAYER, cheapest);
  }
}

/**
 * The player's choice of research. With standing orders it may be a distant technology, which is
 * then the goal until it can be started itself.
 * @type {(world: World, goal: number) => Refusal}
 */
export function aimResearch(world, goal) {
  if (!world.edition.standingOrders || world.empires[PLAYER].techs.has(goal)) {
    return startResearch(world, PLAYER, goal);
  }
  pursueGoal(world, goal);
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
  if (tech === null || empire.progress < techCost(world, tech)) {
    return;
  }
  empire.progress -= techCost(world, tech);
  empire.researching = null;
  learnTech(world, seat, tech);
  world.countStat('techs');
  world.announce('tech', { seat, tech });
  if (seat === PLAYER && world.researchGoal !== null) {
    pursueGoal(world, world.researchGoal);
  }
}
