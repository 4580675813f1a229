// Turns the text of a doctrine into instructions, in three passes: the source is cut into words,
// labels and registers are collected, and the instructions are written.
// Invariant: the first pass to meet a mistake reports it.
// Specification: docs/spec/doctrines.md, "Compiling".

import { encode } from '../core/text.js';
import { findName, locateWords, lowerCase, parseNumber } from '../core/words.js';
import { REGISTER_COUNT } from './doctrine.js';
import {
  MAX_NAME_LENGTH,
  MAX_PROGRAM_WORDS,
  OPERATION_TABLE,
  SENSOR_IDS,
  TACTIC_IDS,
} from './tables_generated.js';

/** @import { Doctrine, Instruction, Token } from './doctrine.js' */
/** @import { MistakeId, OperationRow } from './tables_generated.js' */

const NAME = /^[a-z_][a-z0-9_]*$/;
const OPERATIONS = new Map(OPERATION_TABLE.map((operation) => [operation.word, operation]));
const RESERVED = new Set([...OPERATIONS.keys(), ...TACTIC_IDS, ...SENSOR_IDS]);

/**
 * An instruction's words. One that has no operation is a value to push.
 * @typedef {{ token: Token, operation?: OperationRow, names: Token[] }} Statement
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

/**
 * In lower case, without a label's colon.
 * @type {(token: Token) => string}
 */
function wordOf({ text }) {
  return lowerCase(text).replace(/:$/, '');
}

/** @type {(source: string) => Token[]} */
function scanWords(source) {
  const tokens = [];
  for (const [index, line] of source.split('\n').entries()) {
    for (const { text, column } of locateWords(line.split('#', 1)[0])) {
      const token = { text, line: index + 1, column };
      if (tokens.length === MAX_PROGRAM_WORDS) {
        throw new DoctrineMistake('too_many_words', token);
      }
      if (encode(wordOf(token)).length > MAX_NAME_LENGTH) {
        throw new DoctrineMistake('long_word', token);
      }
      tokens.push(token);
    }
  }
  if (tokens.length === 0) {
    throw new DoctrineMistake('empty', { text: '', line: 1, column: 1 });
  }
  return tokens;
}

/** The labels and registers of one doctrine. */
class Names {
  /** @type {Map<string, number>} the place of each */
  #labels = new Map();

  /** @type {Map<string, number>} the index of each */
  #registers = new Map(SENSOR_IDS.map((id, index) => [id, index]));

  /** @param {Token} token */
  static #freeName(token) {
    const name = wordOf(token);
    if (!NAME.test(name) || RESERVED.has(name)) {
      throw new DoctrineMistake('bad_name', token);
    }
    return name;
  }

  /**
   * @param {Token} token
   * @param {number} place
   */
  declareLabel(token, place) {
    const name = Names.#freeName(token);
    if (this.#labels.has(name)) {
      throw new DoctrineMistake('repeated_label', token);
    }
    this.#labels.set(name, place);
  }

  /** @param {Token} token */
  declareRegister(token) {
    if (findName(wordOf(token), SENSOR_IDS)) {
      throw new DoctrineMistake('read_only', token);
    }
    const name = Names.#freeName(token);
    if (this.#registers.has(name)) {
      return;
    }
    if (this.#registers.size === REGISTER_COUNT) {
      throw new DoctrineMistake('too_many_registers', token);
    }
    this.#registers.set(name, this.#registers.size);
  }

  /**
   * @param {OperationRow} operation
   * @param {Token} token
   */
  resolve({ operand }, token) {
    const isRegister = operand === 'register';
    const found = (isRegister ? this.#registers : this.#labels).get(wordOf(token));
    if (found === undefined) {
      throw new DoctrineMistake(isRegister ? 'unknown_register' : 'unknown_label', token);
    }
    return found;
  }
}

/**
 * Names are collected before any code is written, so that a jump may lead forward.
 * @type {(tokens: Token[], known: Names) => Statement[]}
 */
function collectStatements(tokens, known) {
  const statements = [];
  const rest = [...tokens];
  for (let token = rest.shift(); token !== undefined; token = rest.shift()) {
    if (isLabel(token)) {
      known.declareLabel(token, statements.length);
      continue;
    }
    const operation = OPERATIONS.get(wordOf(token));
    const count = operation?.operands ?? 0;
    const names = rest.splice(0, count);
    if (names.length < count || names.some(isLabel)) {
      throw new DoctrineMistake('no_name', token);
    }
    if (operation?.id === 'store') {
      known.declareRegister(names[0]);
    }
    statements.push({ token, operation, names });
  }
  return statements;
}

/** @type {(token: Token) => Instruction} */
function compileValue(token) {
  const word = wordOf(token);
  const sensor = SENSOR_IDS.findIndex((id) => id === word);
  if (sensor >= 0) {
    return { operation: 'recall', operands: [sensor], token };
  }
  const tactic = TACTIC_IDS.findIndex((id) => id === word);
  const number = tactic >= 0 ? tactic : parseNumber(word, -(2 ** 31), 2 ** 31 - 1);
  if (number === null) {
    throw new DoctrineMistake(/^-?[0-9]/.test(word) ? 'bad_number' : 'unknown_word', token);
  }
  return { operation: 'push', operands: [number], token };
}

/**
 * Throws a DoctrineMistake. The source has LF line ends.
 * @type {(source: string) => Doctrine}
 */
export function compileDoctrine(source) {
  const tokens = scanWords(source);
  const known = new Names();
  const code = collectStatements(tokens, known).map(({ token, operation, names }) =>
    operation
      ? {
          operation: operation.id,
          operands: names.map((name) => known.resolve(operation, name)),
          token,
        }
      : compileValue(token),
  );
  // A save holds a doctrine as these words, and the loader compiles them again.
  return { code, source: lowerCase(tokens.map(({ text }) => text).join(' ')) };
}
