// A battle in which a side has a doctrine. Each round both sides choose, the dice say who opens,
// and the other answers with the units that it has left.

import { divide, replaced, zeros } from '../core/numbers.js';
import { countUnits, fire, goesOn, totalHull } from './combat.js';
import { REGISTER_COUNT, runDoctrine } from './doctrine.js';
import { NONE } from './limits.js';
import {
  DAMAGE_TYPE_TABLE,
  FOILED_PERCENT,
  Overrun,
  PLAIN_ROLL,
  Sensor,
  Special,
  TACTIC_TABLE,
  UNIT_COUNT,
  UNIT_TABLE,
} from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Doctrine } from './doctrine.js' */
/** @import { Exchange, Force, Move } from './facts.js' */
/** @import { TacticRow } from './tables_generated.js' */

/** @typedef {{ forces: [Force, Force][], exchanges: Exchange[] }} TacticalBattle */

/**
 * @typedef {object} Side
 * @property {Force} force what is left of it
 * @property {Doctrine | null} doctrine
 * @property {number[]} registers
 * @property {number[]} wounds
 */

/** @type {(force: Force) => number} */
export function forceStrength({ units }) {
  return units.reduce((total, count, kind) => total + count * UNIT_TABLE[kind].strength, 0);
}

/** @type {(registers: number[], battle: TacticalBattle, side: number) => void} */
function readSensors(registers, { forces, exchanges }, side) {
  const own = forces[exchanges.length][side];
  const enemy = forces[exchanges.length][1 - side];
  registers[Sensor.ROUND] = exchanges.length + 1;
  registers[Sensor.DAMAGE] = totalHull(forces[0][side]) - totalHull(own);
  registers[Sensor.STRENGTH] = forceStrength(own);
  registers[Sensor.ENEMY_STRENGTH] = forceStrength(enemy);
  registers[Sensor.ENEMY_TACTIC] = exchanges.at(-1)?.moves[1 - side].tactic ?? NONE;
  for (let kind = 0; kind < UNIT_COUNT; kind++) {
    registers[Sensor.INTERCEPTORS + kind] = own.units[kind];
    registers[Sensor.ENEMY_INTERCEPTORS + kind] = enemy.units[kind];
  }
}

/** @type {(battle: TacticalBattle, side: number) => boolean} */
function isStunned({ exchanges }, side) {
  const blow = exchanges.at(-1)?.moves[1 - side];
  return blow !== undefined && blow.special && TACTIC_TABLE[blow.tactic].special === Special.STUN;
}

/** @type {(battle: TacticalBattle, side: number, state: Side, dice: Dice) => Move} */
function chooseMove(battle, side, { doctrine, registers }, dice) {
  const plain = { tactic: 0, roll: 0, special: false, overrun: Overrun.NONE };
  if (isStunned(battle, side)) {
    return { ...plain, tactic: NONE };
  }
  if (doctrine === null) {
    return plain;
  }
  readSensors(registers, battle, side);
  return { ...plain, ...runDoctrine(doctrine, registers, dice) };
}

/** @type {(move: Move) => number} */
function speedOf({ tactic }) {
  return tactic === NONE ? 0 : TACTIC_TABLE[tactic].speed;
}

/** @type {(moves: Move[], side: number) => boolean} */
export function isFoiled(moves, side) {
  const answer = moves[1 - side].tactic;
  return answer !== NONE && TACTIC_TABLE[answer].foils === moves[side].tactic;
}

/** @type {(tactic: TacticRow, dice: Dice) => number} */
function rollDamage({ roll: [count, faces, bonus] }, dice) {
  let total = bonus;
  for (let die = 0; die < count; die++) {
    total += 1 + dice.below(faces);
  }
  return total;
}

/** @type {(target: Force) => Force} */
function knockOut({ units, weapons, armor }) {
  const hulls = units.map((count, kind) => (count > 0 ? UNIT_TABLE[kind].hull : 0));
  const heaviest = hulls.indexOf(Math.max(...hulls));
  return { units: replaced(units, heaviest, units[heaviest] - 1), weapons, armor };
}

/** @type {(moves: Move[], side: number, sides: Side[], dice: Dice) => void} */
function makeMove(moves, side, sides, dice) {
  const move = moves[side];
  const shooter = sides[side].force;
  const target = sides[1 - side];
  if (move.tactic === NONE || countUnits(shooter) === 0) {
    return;
  }
  const tactic = TACTIC_TABLE[move.tactic];
  move.roll = rollDamage(tactic, dice);
  const power = divide(move.roll * (isFoiled(moves, side) ? FOILED_PERCENT : 100), PLAIN_ROLL);
  const { percents } = DAMAGE_TYPE_TABLE[tactic.damageType];
  const scaled = percents.map((percent) => divide(power * percent, 100));
  target.force = fire(shooter, target.force, target.wounds, scaled);
  move.special =
    tactic.special !== Special.NONE && countUnits(target.force) > 0 && dice.chance(tactic.chance);
  if (move.special && tactic.special === Special.KNOCK_OUT) {
    target.force = knockOut(target.force);
  }
}

/** @type {(battle: TacticalBattle, sides: Side[], dice: Dice) => void} */
function fightRound(battle, sides, dice) {
  const moves = sides.map((state, side) => chooseMove(battle, side, state, dice));
  const opener = dice.chance(50 + speedOf(moves[0]) - speedOf(moves[1])) ? 0 : 1;
  makeMove(moves, opener, sides, dice);
  makeMove(moves, 1 - opener, sides, dice);
  battle.forces.push([sides[0].force, sides[1].force]);
  battle.exchanges.push({ opener, moves });
}

/**
 * A side whose doctrine is null uses the first tactic.
 * @type {(first: Force, second: Force, doctrines: (Doctrine | null)[], dice: Dice) => TacticalBattle}
 */
export function fightWithTactics(first, second, doctrines, dice) {
  const sides = [first, second].map((force, side) => ({
    force,
    doctrine: doctrines[side],
    registers: zeros(REGISTER_COUNT),
    wounds: zeros(UNIT_COUNT),
  }));
  /** @type {TacticalBattle} */
  const battle = { forces: [[first, second]], exchanges: [] };
  while (goesOn(battle)) {
    fightRound(battle, sides, dice);
  }
  return battle;
}
