// The stack machine that runs a compiled doctrine for one round. Numbers are 32 bits and wrap
// around. Division rounds toward zero, and by zero it gives zero.
// Invariant: every program ends, and gives a tactic. One that breaks a limit gets the first tactic
// and an overrun that says why.
// Specification: docs/spec/doctrines.md, "Running".

import {
  MAX_REGISTERS,
  MAX_STACK,
  MAX_STEPS,
  Overrun,
  SENSOR_IDS,
  TACTIC_IDS,
} from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { OperationId } from './tables_generated.js' */

/** The sensors come first, and the program's own keep their values for one battle. */
export const REGISTER_COUNT = SENSOR_IDS.length + MAX_REGISTERS;

/**
 * A word as it was written. Lines and columns count from 1, and columns count characters.
 * @typedef {{ text: string, line: number, column: number }} Token
 */

/**
 * @typedef {object} Instruction
 * @property {OperationId} operation
 * @property {number[]} operands each a number, a register or the place of an instruction
 * @property {Token} token the word that it was compiled from
 */

/**
 * @typedef {object} Doctrine
 * @property {Instruction[]} code
 * @property {string} source its words, with one space between
 */

/**
 * No rule reads `place` or `result`. They let a tool explain a round that went wrong.
 * @typedef {object} Decision
 * @property {number} tactic
 * @property {number} overrun
 * @property {number} place of the last instruction that ran
 * @property {number} result the number on top at the end, whether or not it is a tactic
 */

/** @typedef {(machine: Machine, operands: number[]) => void} Operation */

class Machine {
  /** @type {number[]} */
  #stack = [];

  /** The place of the instruction to run next. */
  next = 0;

  /** @type {number} the instruction that causes one still runs to its end */
  overrun = Overrun.NONE;

  /**
   * @param {Int32Array} registers
   * @param {Dice} dice
   */
  constructor(registers, dice) {
    this.registers = registers;
    this.dice = dice;
  }

  /** @param {number} value */
  push(value) {
    if (this.#stack.length === MAX_STACK) {
      this.overrun = Overrun.FULL_STACK;
    } else {
      this.#stack.push(value);
    }
  }

  pop() {
    if (this.#stack.length === 0) {
      this.overrun = Overrun.EMPTY_STACK;
    }
    return this.#stack.pop() ?? 0;
  }
}

/**
 * `| 0` wraps to signed 32 bits. It also cuts off a quotient's fraction, and gives 0 for the NaN
 * or infinity of a division by zero.
 * @type {(calculate: (left: number, right: number) => number | boolean) => Operation}
 */
function binary(calculate) {
  return (machine) => {
    const right = machine.pop();
    machine.push(Number(calculate(machine.pop(), right)) | 0);
  };
}

/** @type {Record<OperationId, Operation>} */
const OPERATIONS = {
  add: binary((left, right) => left + right),
  subtract: binary((left, right) => left - right),
  multiply: binary(Math.imul), // a plain product can lose its low bits
  divide: binary((left, right) => left / right),
  remainder: binary((left, right) => left % right),
  less: binary((left, right) => left < right),
  at_most: binary((left, right) => left <= right),
  greater: binary((left, right) => left > right),
  at_least: binary((left, right) => left >= right),
  equal: binary((left, right) => left === right),
  unequal: binary((left, right) => left !== right),
  push: (machine, [value]) => machine.push(value),
  drop: (machine) => machine.pop(),
  random: (machine) => machine.push(machine.dice.below(100)),
  recall: (machine, [register]) => machine.push(machine.registers[register]),
  store(machine, [register]) {
    machine.registers[register] = machine.pop();
  },
  duplicate(machine) {
    const top = machine.pop();
    machine.push(top);
    machine.push(top);
  },
  swap(machine) {
    const [top, below] = [machine.pop(), machine.pop()];
    machine.push(top);
    machine.push(below);
  },
  end(machine) {
    machine.next = Infinity;
  },
  jump(machine, [place]) {
    machine.next = place;
  },
  if(machine, [place]) {
    machine.next = machine.pop() !== 0 ? place : machine.next;
  },
  branch(machine, [ifTrue, ifFalse]) {
    machine.next = machine.pop() !== 0 ? ifTrue : ifFalse;
  },
};

/**
 * @param {Doctrine} doctrine
 * @param {Int32Array} registers
 * @param {Dice} dice
 * @returns {Decision}
 */
export function runDoctrine({ code }, registers, dice) {
  const machine = new Machine(registers, dice);
  let place = 0;
  for (let steps = 0; machine.next < code.length && machine.overrun === Overrun.NONE; steps++) {
    if (steps === MAX_STEPS) {
      return { tactic: 0, overrun: Overrun.STEPS, place, result: 0 };
    }
    place = machine.next++;
    const { operation, operands } = code[place];
    OPERATIONS[operation](machine, operands);
  }
  const result = machine.overrun === Overrun.NONE ? machine.pop() : 0;
  const tactic = result >= 0 && result < TACTIC_IDS.length ? result : 0;
  return { tactic, overrun: machine.overrun, place, result };
}
