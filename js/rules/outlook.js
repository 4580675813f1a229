// How a skilled AI reads the board: how well it plays, whom it distrusts and who is about to win.
// Invariant: it changes nothing, and reads no other empire's orders or queue.
// Specification: docs/spec/rivals.md, "Difficulty" and "Outlook".

import { divide, minBy, sumOf } from '../core/numbers.js';
import { income } from './economy.js';
import { empirePower, hasPlanetIn } from './holdings.js';
import { PLAYER } from './limits.js';
import { Difficulty, MAX_COUNTER, Tech } from './tables_generated.js';
import { researchTurns } from './tech.js';

/** @import { DifficultyRow } from './tables_generated.js' */
/** @import { Empire, SystemState, World } from './world.js' */

/**
 * The difficulty is the rivals'. An AI that acts for the human plays at the normal one.
 * @type {(world: World, seat: number) => DifficultyRow}
 */
export function skillOf({ edition, difficulty, hasHuman }, seat) {
  return hasHuman && seat === PLAYER ? edition.difficulties[Difficulty.NORMAL] : difficulty;
}

/**
 * In percent, of both income and science.
 * @type {(world: World, seat: number) => number}
 */
export function difficultyBonus(world, seat) {
  return world.edition.skilledRivals ? skillOf(world, seat).bonus : 0;
}

/** @type {(empire: Empire) => number} */
export function totalIncome(empire) {
  return sumOf(empire.mined, (_, resource) => income(empire, resource));
}

/**
 * The *might* of some of an empire's units: their strength, raised as its power is.
 * @type {(empire: Empire, strength: number) => number}
 */
export function withTechnology({ bonus }, strength) {
  return strength + divide(strength * (bonus.weapons + bonus.armor), 200);
}

/**
 * The system that it defends: its homeworld's, or else that of its first planet.
 * @type {(world: World, seat: number) => number}
 */
export function findBase({ planets, empires }, seat) {
  const homeworld = planets[seat];
  return (homeworld.owner === seat ? homeworld : empires[seat].planets[0]).system;
}

/** @type {(world: World, seat: number, other: number) => boolean} */
export function isWary({ turn, empires }, seat, other) {
  return turn <= empires[seat].waryUntil[other];
}

/**
 * Whether the other's ships lie over the seat's planets, with none of their own as an excuse.
 * @type {(system: SystemState, seat: number, other: number) => boolean}
 */
export function isParked(system, seat, other) {
  return system.fleets[other] !== null && hasPlanetIn(system, seat) && !hasPlanetIn(system, other);
}

/**
 * Of the rivals at peace with it, the weakest and nearest: the only one that it may wish war on.
 * @type {(world: World, seat: number) => number | null}
 */
export function findPrey(world, seat) {
  const { distance, seats } = world.galaxy;
  const { enemies } = world.empires[seat];
  const peaceful = world.living.filter((other) => other !== seat && !enemies.has(other));
  /** @param {number} other */
  const effort = (other) =>
    Math.min(empirePower(world, other), MAX_COUNTER) *
    distance[seats[seat].home][seats[other].home];
  return peaceful.length === 0 ? null : minBy(peaceful, effort);
}

/**
 * At today's income. The Stargate counts once it is begun, which everyone is told.
 * @type {(world: World, seat: number) => number}
 */
function turnsToWin(world, seat) {
  const empire = world.empires[seat];
  const lacking = Math.max(0, world.goals.economy - empire.produced);
  const turns = divide(lacking, totalIncome(empire) + 1) + 1;
  return empire.researching === Tech.STARGATE
    ? Math.min(turns, researchTurns(world, seat, Tech.STARGATE))
    : turns;
}

/**
 * The rival that will win first, if that is soon and sooner than the seat itself.
 * @type {(world: World, seat: number) => number | null}
 */
export function findLeader(world, seat) {
  if (!world.edition.skilledRivals) {
    return null;
  }
  const first = minBy(world.living, (other) => turnsToWin(world, other));
  const turns = turnsToWin(world, first);
  return turns <= skillOf(world, seat).alarmTurns && turns < turnsToWin(world, seat) ? first : null;
}
