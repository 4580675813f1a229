// A battle in which a side has a doctrine. Each round both sides choose a tactic, the dice say who
// opens, and the other side answers with the units that it has left.
// Invariant: both choose before either strikes, so neither doctrine can read the other's move of
// the same round.
// Specification: docs/spec/doctrines.md, "A battle with tactics".

import { divide, mapNumbers, maxBy } from '../core/numbers.js';
import { countUnits, fire, forceStrength, goesOn, totalHull } from './combat.js';
import { REGISTER_COUNT, runDoctrine } from './doctrine.js';
import { STUNNED } from './facts.js';
import { Overrun, SENSOR_IDS, Sensor } from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Doctrine } from './doctrine.js' */
/** @import { Exchange, Force, Move } from './facts.js' */
/** @import { Edition, TacticRow } from './tables_generated.js' */

/** @typedef {{ forces: [Force, Force][], exchanges: Exchange[] }} TacticalBattle */

/**
 * What a side carries from one round into the next.
 * @typedef {object} Side
 * @property {Force} force what is left of it
 * @property {Doctrine | null} doctrine
 * @property {Int32Array} registers
 * @property {number[]} wounds
 */

/** @type {(edition: Edition, registers: Int32Array, battle: TacticalBattle, side: number) => void} */
function readSensors(edition, registers, { forces, exchanges }, side) {
  const own = forces[exchanges.length][side];
  const enemy = forces[exchanges.length][1 - side];
  registers[Sensor.ROUND] = exchanges.length + 1;
  registers[Sensor.DAMAGE] = totalHull(edition, forces[0][side]) - totalHull(edition, own);
  registers[Sensor.STRENGTH] = forceStrength(edition, own);
  registers[Sensor.ENEMY_STRENGTH] = forceStrength(edition, enemy);
  registers[Sensor.ENEMY_TACTIC] = exchanges.at(-1)?.moves[1 - side].tactic ?? STUNNED;
  edition.units.forEach(({ sensor, enemySensor }, kind) => {
    registers[SENSOR_IDS.indexOf(sensor)] = own.units[kind];
    registers[SENSOR_IDS.indexOf(enemySensor)] = enemy.units[kind];
  });
}

/** @type {(edition: Edition, battle: TacticalBattle, side: number) => boolean} */
function isStunned({ tactics }, { exchanges }, side) {
  const blow = exchanges.at(-1)?.moves[1 - side];
  return blow !== undefined && blow.special && tactics[blow.tactic].special === 'stun';
}

/** @type {(edition: Edition, battle: TacticalBattle, side: number, state: Side, dice: Dice) => Move} */
function chooseMove(edition, battle, side, { doctrine, registers }, dice) {
  const plain = { tactic: 0, roll: 0, special: false, overrun: Overrun.NONE };
  if (isStunned(edition, battle, side)) {
    return { ...plain, tactic: STUNNED };
  }
  if (doctrine === null) {
    return plain;
  }
  readSensors(edition, registers, battle, side);
  return { ...plain, ...runDoctrine(doctrine, registers, dice) };
}

/** @type {(edition: Edition, moves: Move[], side: number) => boolean} */
export function isFoiled({ tactics }, moves, side) {
  const answer = moves[1 - side].tactic;
  return answer !== STUNNED && tactics[answer].foils === moves[side].tactic;
}

/** @type {(tactic: TacticRow, dice: Dice) => number} */
function rollDamage({ roll: { count, faces, bonus } }, dice) {
  let total = bonus;
  for (let die = 0; die < count; die++) {
    total += 1 + dice.below(faces);
  }
  return total;
}

/**
 * Takes one unit of the kind with the heaviest hull. The target has at least one unit.
 * @type {(edition: Edition, target: Force) => Force}
 */
function knockOut(edition, target) {
  const { units } = target;
  const present = [...units.keys()].filter((kind) => units[kind] > 0);
  const heaviest = maxBy(present, (kind) => edition.units[kind].hull);
  return {
    ...target,
    units: mapNumbers(units, (count, kind) => count - Number(kind === heaviest)),
  };
}

/** @type {(edition: Edition, moves: Move[], side: number, sides: Side[], dice: Dice) => void} */
function makeMove(edition, moves, side, sides, dice) {
  const move = moves[side];
  const shooter = sides[side].force;
  const target = sides[1 - side];
  if (move.tactic === STUNNED || countUnits(shooter) === 0) {
    return;
  }
  const tactic = edition.tactics[move.tactic];
  move.roll = rollDamage(tactic, dice);
  const force = isFoiled(edition, moves, side) ? edition.foiledPercent : 100;
  const power = divide(move.roll * force, edition.plainRoll);
  const { percents } = edition.damageTypes[tactic.damageType];
  const scaled = percents.map((percent) => divide(power * percent, 100));
  target.force = fire(edition, shooter, target.force, target.wounds, scaled);
  move.special =
    tactic.special !== 'none' && countUnits(target.force) > 0 && dice.chance(tactic.chance);
  if (move.special && tactic.special === 'knock_out') {
    target.force = knockOut(edition, target.force);
  }
}

/** @type {(edition: Edition, battle: TacticalBattle, sides: Side[], dice: Dice) => void} */
function fightRound(edition, battle, sides, dice) {
  const moves = sides.map((state, side) => chooseMove(edition, battle, side, state, dice));
  const speeds = moves.map(({ tactic }) =>
    tactic === STUNNED ? 0 : edition.tactics[tactic].speed,
  );
  const opener = dice.chance(50 + speeds[0] - speeds[1]) ? 0 : 1;
  makeMove(edition, moves, opener, sides, dice);
  makeMove(edition, moves, 1 - opener, sides, dice);
  battle.forces.push([sides[0].force, sides[1].force]);
  battle.exchanges.push({ opener, moves });
}

/**
 * @param {Edition} edition
 * @param {Force} first
 * @param {Force} second
 * @param {(Doctrine | null)[]} doctrines a side without one uses the first tactic
 * @param {Dice} dice
 */
export function fightWithTactics(edition, first, second, doctrines, dice) {
  const sides = [first, second].map((force, side) => ({
    force,
    doctrine: doctrines[side],
    registers: new Int32Array(REGISTER_COUNT),
    wounds: force.units.map(() => 0),
  }));
  /** @type {TacticalBattle} */
  const battle = { forces: [[first, second]], exchanges: [] };
  while (goesOn(battle)) {
    fightRound(edition, battle, sides, dice);
  }
  return battle;
}
