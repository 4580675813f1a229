// The arena, where two doctrines fight outside any game.
// Invariant: both get the same fleet, and they change sides with every fight, so only the
// doctrines decide who wins more often.
// Specification: docs/spec/doctrines.md, "The arena".

import { Dice } from '../core/dice.js';
import { divide } from '../core/numbers.js';
import { forceStrength, survivors } from './combat.js';
import { Overrun } from './tables_generated.js';
import { fightWithTactics } from './tactics.js';

/** @import { Doctrine } from './doctrine.js' */
/** @import { Force } from './facts.js' */
/** @import { Edition } from './tables_generated.js' */

/**
 * One kind makes up most of the fleet, so that there is a situation to read.
 * @type {(edition: Edition, dice: Dice) => Force}
 */
function drawFleet({ arenaUnits }, dice) {
  const mainKind = dice.below(arenaUnits.length);
  const units = arenaUnits.map((count) => dice.below(divide(count, 3) + 1));
  units[mainKind] += arenaUnits[mainKind];
  return { units, weapons: 0, armor: 0 };
}

/**
 * Plays the fight of this number. The winner is the side with more strength left, or null.
 * @param {Edition} edition
 * @param {Doctrine[]} doctrines
 * @param {number} seed
 * @param {number} number
 */
export function stageFight(edition, doctrines, seed, number) {
  const dice = new Dice(seed + number);
  const fleet = drawFleet(edition, dice);
  const sides = number % 2 === 0 ? doctrines : doctrines.toReversed();
  const battle = fightWithTactics(edition, fleet, fleet, sides, dice);
  const [first, second] = [0, 1].map((side) => forceStrength(edition, survivors(battle, side)));
  return { battle, winner: first === second ? null : Number(first < second) };
}

/**
 * How each doctrine did over many fights.
 * @param {Edition} edition
 * @param {Doctrine[]} doctrines
 * @param {number} seed
 * @param {number} fights
 */
export function holdContest(edition, doctrines, seed, fights) {
  const results = doctrines.map(() => ({ wins: 0, overruns: 0 }));
  for (let number = 0; number < fights; number++) {
    const { battle, winner } = stageFight(edition, doctrines, seed, number);
    for (const side of [0, 1]) {
      const result = results[(side + number) % 2];
      const overrun = battle.exchanges.filter(({ moves }) => moves[side].overrun !== Overrun.NONE);
      result.wins += Number(winner === side);
      result.overruns += overrun.length;
    }
  }
  return results;
}
