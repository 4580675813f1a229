// Three passes, of which the first to meet a mistake reports it: the source is cut into words,
// labels and registers are collected, and then the instructions are written.

import { listOf } from '../core/numbers.js';
import { encode } from '../core/text.js';
import { findName, locateWords, lowerCase, parseNumber } from '../core/words.js';
import { OPERATION_WORDS, REGISTER_COUNT } from './doctrine.js';
import { SENSOR_IDS, TACTIC_IDS } from './tables_generated.js';

/** @import { Doctrine, Instruction, Operation } from './doctrine.js' */
/** @import { MistakeId } from './tables_generated.js' */

const MAX_WORDS = 256;
const MAX_WORD_BYTES = 24;
const NAME = /^[a-z_][a-z0-9_]*$/;
const RESERVED = [...OPERATION_WORDS, ...TACTIC_IDS, ...SENSOR_IDS];

/** @type {Partial<Record<Operation, number>>} */
const OPERAND_COUNTS = { jump: 1, if: 1, branch: 2, store: 1, recall: 1 };

/**
 * A word as it was written. Lines and columns count from 1, and columns count characters.
 * @typedef {{ text: string, line: number, column: number }} Token
 */

/**
 * @typedef {object} Compiler
 * @property {Token[]} tokens
 * @property {string[]} words in lower case, without a label's colon
 * @property {Map<string, number>} labels the place of each
 * @property {string[]} registers
 */

/** Why a doctrine is refused. The word fills the message `mistake.ID`. */
export class DoctrineMistake extends Error {
  /**
   * @param {MistakeId} id
   * @param {Token} token
   */
  constructor(id, token) {
    super(`the doctrine is refused: ${id} at ${token.line}:${token.column}`);
    this.id = id;
    this.token = token;
  }
}

/** @type {(token: Token) => boolean} */
function isLabel({ text }) {
  return text.endsWith(':');
}

/** @type {(compiler: Compiler, token: Token) => void} */
function addWord({ tokens, words }, token) {
  if (tokens.length === MAX_WORDS) {
    throw new DoctrineMistake('too_many_words', token);
  }
  const word = isLabel(token) ? token.text.slice(0, -1) : token.text;
  if (encode(word).length > MAX_WORD_BYTES) {
    throw new DoctrineMistake('long_word', token);
  }
  tokens.push(token);
  words.push(lowerCase(word));
}

/** @type {(compiler: Compiler, source: string) => void} */
function scanWords(compiler, source) {
  for (const [index, line] of source.split('\n').entries()) {
    for (const { text, column } of locateWords(line.split('#', 1)[0])) {
      addWord(compiler, { text, line: index + 1, column });
    }
  }
  if (compiler.tokens.length === 0) {
    throw new DoctrineMistake('empty', { text: '', line: 1, column: 1 });
  }
}

/**
 * Whatever is no operation's word is taken for a value to push.
 * @type {(compiler: Compiler, index: number) => Operation}
 */
function operationAt({ words }, index) {
  return findName(words[index], OPERATION_WORDS) ?? 'push';
}

/** @type {(operation: Operation) => number} */
function countOperands(operation) {
  return OPERAND_COUNTS[operation] ?? 0;
}

/** @type {(word: string) => boolean} */
function isFreeName(word) {
  return NAME.test(word) && findName(word, RESERVED) === null;
}

/** @type {(compiler: Compiler, index: number, place: number) => void} */
function declareLabel({ tokens, words, labels }, index, place) {
  if (!isFreeName(words[index])) {
    throw new DoctrineMistake('bad_name', tokens[index]);
  }
  if (labels.has(words[index])) {
    throw new DoctrineMistake('repeated_label', tokens[index]);
  }
  labels.set(words[index], place);
}

/** @type {(compiler: Compiler, index: number) => void} */
function declareRegister({ tokens, words, registers }, index) {
  const name = words[index];
  if (!isFreeName(name)) {
    throw new DoctrineMistake(findName(name, SENSOR_IDS) ? 'read_only' : 'bad_name', tokens[index]);
  }
  if (registers.includes(name)) {
    return;
  }
  if (registers.length === REGISTER_COUNT) {
    throw new DoctrineMistake('too_many_registers', tokens[index]);
  }
  registers.push(name);
}

/**
 * Returns the index of each instruction's first word.
 * @type {(compiler: Compiler) => number[]}
 */
function collectNames(compiler) {
  const { tokens } = compiler;
  const starts = [];
  for (let index = 0; index < tokens.length; index++) {
    if (isLabel(tokens[index])) {
      declareLabel(compiler, index, starts.length);
      continue;
    }
    const operation = operationAt(compiler, index);
    const count = countOperands(operation);
    const names = tokens.slice(index + 1, index + 1 + count);
    if (names.length < count || names.some(isLabel)) {
      throw new DoctrineMistake('no_name', tokens[index]);
    }
    if (operation === 'store') {
      declareRegister(compiler, index + 1);
    }
    starts.push(index);
    index += count;
  }
  return starts;
}

/** @type {(compiler: Compiler, index: number) => Instruction} */
function compileValue({ tokens, words }, index) {
  const word = words[index];
  const sensor = SENSOR_IDS.findIndex((id) => id === word);
  if (sensor >= 0) {
    return { operation: 'recall', operands: [sensor] };
  }
  const tactic = TACTIC_IDS.findIndex((id) => id === word);
  const number = tactic >= 0 ? tactic : parseNumber(word, -(2 ** 31), 2 ** 31 - 1);
  if (number === null) {
    throw new DoctrineMistake(/^-?[0-9]/.test(word) ? 'bad_number' : 'unknown_word', tokens[index]);
  }
  return { operation: 'push', operands: [number] };
}

/** @type {(compiler: Compiler, operation: Operation, index: number) => number} */
function compileOperand({ tokens, words, labels, registers }, operation, index) {
  if (operation === 'store' || operation === 'recall') {
    if (!registers.includes(words[index])) {
      throw new DoctrineMistake('unknown_register', tokens[index]);
    }
    return registers.indexOf(words[index]);
  }
  const place = labels.get(words[index]);
  if (place === undefined) {
    throw new DoctrineMistake('unknown_label', tokens[index]);
  }
  return place;
}

/** @type {(compiler: Compiler, starts: number[]) => Instruction[]} */
function writeCode(compiler, starts) {
  return starts.map((start) => {
    const operation = operationAt(compiler, start);
    if (operation === 'push') {
      return compileValue(compiler, start);
    }
    const operands = listOf(countOperands(operation), (place) =>
      compileOperand(compiler, operation, start + 1 + place),
    );
    return { operation, operands };
  });
}

/** @type {(compiler: Compiler) => string} */
function keepSource({ tokens }) {
  return lowerCase(tokens.map(({ text }) => text).join(' '));
}

/**
 * The source has LF line ends.
 * @type {(source: string) => Doctrine | DoctrineMistake}
 */
export function compileDoctrine(source) {
  /** @type {Compiler} */
  const compiler = { tokens: [], words: [], labels: new Map(), registers: [...SENSOR_IDS] };
  try {
    scanWords(compiler, source);
    return { code: writeCode(compiler, collectNames(compiler)), source: keepSource(compiler) };
  } catch (error) {
    if (error instanceof DoctrineMistake) {
      return error;
    }
    throw error;
  }
}
