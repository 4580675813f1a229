// A player's program for choosing tactics, compiled, and the stack machine that runs it.

import { Overrun, SENSOR_COUNT, TACTIC_COUNT } from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */

const MAX_OWN_REGISTERS = 16;
const MAX_STACK = 32;
const MAX_STEPS = 1000;

/** The sensors come first, and the program's own keep their values for one battle. */
export const REGISTER_COUNT = SENSOR_COUNT + MAX_OWN_REGISTERS;

// prettier-ignore
export const OPERATION_WORDS = /** @type {const} */ ([
  '+', '-', '*', '/', '%', '<', '<=', '>', '>=', '=', '!=',
  'dup', 'drop', 'swap', 'random', 'end', 'jump', 'if', 'branch', 'store', 'recall',
]);

/** @typedef {(typeof OPERATION_WORDS)[number] | 'push'} Operation */

/**
 * @typedef {object} Instruction
 * @property {Operation} operation
 * @property {number[]} operands each a number, a register or the place of an instruction
 */

/**
 * @typedef {object} Doctrine
 * @property {Instruction[]} code
 * @property {string} source its words, with one space between
 */

/** @typedef {{ stack: number[], next: number, overrun: number }} Machine */
/** @typedef {{ tactic: number, overrun: number }} Decision */

/** @type {(machine: Machine, value: number) => void} */
function push(machine, value) {
  if (machine.stack.length === MAX_STACK) {
    machine.overrun = Overrun.FULL_STACK;
  } else {
    machine.stack.push(value);
  }
}

/** @type {(machine: Machine) => number} */
function pop(machine) {
  if (machine.stack.length === 0) {
    machine.overrun = Overrun.EMPTY_STACK;
  }
  return machine.stack.pop() ?? 0;
}

/**
 * To signed 32 bits. It also cuts off a quotient's fraction, and gives 0 for the NaN or infinity
 * of a division by zero.
 * @type {(value: number) => number}
 */
function wrap(value) {
  return value | 0;
}

/** @type {(operation: Operation, left: number, right: number) => number} */
function calculate(operation, left, right) {
  switch (operation) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return Math.imul(left, right); // a plain product can lose its low bits
    case '/':
      return left / right;
    case '%':
      return left % right;
    case '<':
      return Number(left < right);
    case '<=':
      return Number(left <= right);
    case '>':
      return Number(left > right);
    case '>=':
      return Number(left >= right);
    case '=':
      return Number(left === right);
    default:
      return Number(left !== right);
  }
}

/** @type {(machine: Machine, operation: Operation) => void} */
function combine(machine, operation) {
  const right = pop(machine);
  const left = pop(machine);
  if (operation === 'swap') {
    push(machine, right);
    push(machine, left);
  } else {
    push(machine, wrap(calculate(operation, left, right)));
  }
}

/** @type {(machine: Machine, instruction: Instruction, registers: number[], dice: Dice) => void} */
function execute(machine, { operation, operands }, registers, dice) {
  switch (operation) {
    case 'push':
      push(machine, operands[0]);
      break;
    case 'dup': {
      const top = pop(machine);
      push(machine, top);
      push(machine, top);
      break;
    }
    case 'drop':
      pop(machine);
      break;
    case 'random':
      push(machine, dice.below(100));
      break;
    case 'end':
      machine.next = Infinity;
      break;
    case 'jump':
      machine.next = operands[0];
      break;
    case 'if':
      machine.next = pop(machine) !== 0 ? operands[0] : machine.next;
      break;
    case 'branch':
      machine.next = operands[pop(machine) !== 0 ? 0 : 1];
      break;
    case 'store':
      registers[operands[0]] = pop(machine);
      break;
    case 'recall':
      push(machine, registers[operands[0]]);
      break;
    default:
      combine(machine, operation);
  }
}

/** @type {(doctrine: Doctrine, registers: number[], dice: Dice) => Decision} */
export function runDoctrine({ code }, registers, dice) {
  /** @type {Machine} */
  const machine = { stack: [], next: 0, overrun: Overrun.NONE };
  for (let steps = 0; machine.next < code.length && machine.overrun === Overrun.NONE; steps++) {
    if (steps === MAX_STEPS) {
      return { tactic: 0, overrun: Overrun.STEPS };
    }
    execute(machine, code[machine.next++], registers, dice);
  }
  const top = machine.overrun === Overrun.NONE ? pop(machine) : 0;
  return { tactic: top >= 0 && top < TACTIC_COUNT ? top : 0, overrun: machine.overrun };
}
