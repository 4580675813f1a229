// Scores and the endings.

import { countMembers, divide, has, hasSeveral, membersOf } from '../core/numbers.js';
import { empirePower } from './holdings.js';
import { PLAYER } from './limits.js';
import { ECONOMIC_GOAL, TURN_LIMIT, Tech } from './tables_generated.js';
import { isAlive } from './world.js';

/** @import { VictoryId } from './tables_generated.js' */
/** @import { Empire, World } from './world.js' */

/** @typedef {{ kind: VictoryId, winner: number, turn: number }} Victory */

/** @type {(planets: number, techs: number, power: number, produced: number) => number} */
export function score(planets, techs, power, produced) {
  return 10 * planets + 6 * techs + divide(power, 10) + divide(produced, 40);
}

/** @type {(empire: Empire) => number} */
export function empireScore(empire) {
  const { planets, techs, produced } = empire;
  return score(planets.length, countMembers(techs), empirePower(empire), produced);
}

/** @type {(world: World) => number} */
function bestScorer(world) {
  const seats = membersOf(world.living);
  const scores = seats.map((seat) => empireScore(world.empires[seat]));
  return seats[scores.indexOf(Math.max(...scores))];
}

/**
 * The ending that holds at the end of this turn, if any.
 * @type {(world: World, turn: number) => Victory | null}
 */
export function judge(world, turn) {
  if (!hasSeveral(world.living)) {
    return { kind: 'conquest', winner: bestScorer(world), turn };
  }
  if (world.hasHuman && !isAlive(world, PLAYER)) {
    return { kind: 'lost', winner: bestScorer(world), turn };
  }
  for (const { seat, techs } of world.empires) {
    if (has(techs, Tech.STARGATE) && isAlive(world, seat)) {
      return { kind: 'science', winner: seat, turn };
    }
  }
  for (const { seat, produced } of world.empires) {
    if (produced >= ECONOMIC_GOAL && isAlive(world, seat)) {
      return { kind: 'economy', winner: seat, turn };
    }
  }
  return turn >= TURN_LIMIT ? { kind: 'points', winner: bestScorer(world), turn } : null;
}

/** @type {(world: World) => void} */
function recordScores(world) {
  for (const empire of world.empires) {
    empire.history.push(empireScore(empire));
  }
}

/** @type {(world: World) => void} */
export function checkVictory(world) {
  if (world.hasHuman) {
    recordScores(world);
  }
  world.victory = judge(world, world.turn);
}

/** @type {(world: World) => boolean} */
export function isOver(world) {
  return world.victory !== null;
}
