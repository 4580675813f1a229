// Scores, and the check at the end of each turn for whether the game is over.
// Invariant: `judge` changes nothing, so that the loader can ask it whether a saved ending is true.
// Specification: docs/spec/rules.md, "9. Victory".

import { divide, maxBy } from '../core/numbers.js';
import { empirePower } from './holdings.js';
import { PLAYER } from './limits.js';
import { Tech } from './tables_generated.js';

/** @import { Edition } from './tables_generated.js' */
/** @import { Victory, World } from './world.js' */

/** @typedef {{ planets: number, techs: number, power: number, produced: number }} Standing */

/** @type {(edition: Edition, standing: Standing) => number} */
export function score(edition, { planets, techs, power, produced }) {
  return (
    edition.scorePerPlanet * planets +
    edition.scorePerTech * techs +
    divide(power, edition.scorePowerDivisor) +
    divide(produced, edition.scoreProducedDivisor)
  );
}

/** @type {(world: World, seat: number) => number} */
export function empireScore(world, seat) {
  const { planets, techs, produced } = world.empires[seat];
  const power = empirePower(world, seat);
  return score(world.edition, { planets: planets.length, techs: techs.size, power, produced });
}

/**
 * How near the empire is to the economic goal.
 * @type {(world: World, seat: number) => number}
 */
export function economicPercent({ goals, empires }, seat) {
  return divide(100 * empires[seat].produced, goals.economy);
}

/** @type {(world: World, seat: number) => boolean} */
export function nearsEconomicGoal({ goals, empires }, seat) {
  return empires[seat].produced >= goals.warning;
}

/**
 * Among the living. A tie goes to the earlier seat.
 * @type {(world: World) => number}
 */
function bestScorer(world) {
  return maxBy(world.living, (seat) => empireScore(world, seat));
}

/**
 * The ending that holds at the end of this turn, if any.
 * @type {(world: World, turn: number) => Victory | null}
 */
export function judge(world, turn) {
  const { edition, empires, living } = world;
  if (living.length <= 1) {
    return { kind: 'conquest', winner: bestScorer(world), turn };
  }
  if (world.hasHuman && !world.isAlive(PLAYER)) {
    return { kind: 'lost', winner: bestScorer(world), turn };
  }
  const scholar = living.find((seat) => empires[seat].techs.has(Tech.STARGATE));
  if (scholar !== undefined) {
    return { kind: 'science', winner: scholar, turn };
  }
  const magnate = living.find((seat) => empires[seat].produced >= world.goals.economy);
  if (magnate !== undefined) {
    return { kind: 'economy', winner: magnate, turn };
  }
  return turn >= edition.turnLimit ? { kind: 'points', winner: bestScorer(world), turn } : null;
}

/** @type {(world: World) => void} */
export function checkVictory(world) {
  if (world.hasHuman) {
    for (const { seat, history } of world.empires) {
      history.push(empireScore(world, seat));
    }
  }
  world.victory = judge(world, world.turn);
}

/** @type {(world: World) => boolean} */
export function isOver(world) {
  return world.victory !== null;
}
