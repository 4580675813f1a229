// A save as checked `key=value` lines, with no knowledge of what the keys mean.

import { checksum } from '../core/checksum.js';
import { range } from '../core/numbers.js';
import { CARRIAGE_RETURN, LINE_FEED, decodeText } from '../core/text.js';
import { byteOrderMarkLength, looksLikeUtf16 } from '../core/unicode.js';
import { parseNumber } from '../core/words.js';
import { findEdition, firstEdition, formatVersion } from '../rules/edition.js';

/** @import { Edition } from '../rules/tables_generated.js' */

const SPACE = 0x20;
const TAB = 0x09;

export const HEADER = 'format=COSMOS';

/** How an empty list is written. */
export const EMPTY = '-';

/** How the owner of a free planet, the pirates and the lack of a rally point are written. */
export const NO_INDEX = -1;

/**
 * @typedef {'utf16' | 'header' | 'encoding' | 'shape' | 'repeated' | 'version' | 'missing'
 *   | 'checksum' | 'value' | 'later_version' | 'edition'} FaultId
 */

/** Why a save is refused. The details fill the message `fault.ID`. */
export class SaveFault extends Error {
  /**
   * @param {FaultId} id
   * @param {(string | number)[]} details
   */
  constructor(id, ...details) {
    super(`the save is refused: ${[id, ...details].join(' ')}`);
    this.id = id;
    this.details = details;
  }

  /** The save may be sound, but is for a later program. */
  get isTooNew() {
    return this.id === 'later_version' || this.id === 'edition';
  }
}

/**
 * The file's lines, with null for one that is not text. What editors change is undone: line ends,
 * a byte order mark, and blank lines at the end.
 * @type {(bytes: Uint8Array) => (string | null)[]}
 */
export function normaliseSave(bytes) {
  const lines = [];
  let start = byteOrderMarkLength(bytes);
  for (let end = start; end <= bytes.length; end++) {
    if (end === bytes.length || bytes[end] === LINE_FEED || bytes[end] === CARRIAGE_RETURN) {
      const line = bytes.subarray(start, end);
      const length = line.findLastIndex((byte) => byte !== SPACE && byte !== TAB) + 1;
      lines.push(length === 0 ? '' : decodeText(line.subarray(0, length)));
      if (bytes[end] === CARRIAGE_RETURN && bytes[end + 1] === LINE_FEED) {
        end++;
      }
      start = end + 1;
    }
  }
  return lines.slice(0, lines.findLastIndex((line) => line !== '') + 1);
}

/** @type {(lines: (string | null)[]) => [string, string][]} */
function cutEntries(lines) {
  return lines.map((line, index) => {
    if (line === null) {
      throw new SaveFault('encoding', index + 1);
    }
    const cut = line.indexOf('=');
    if (cut <= 0) {
      throw new SaveFault('shape', index + 1);
    }
    return [line.slice(0, cut), line.slice(cut + 1)];
  });
}

/** @type {(entries: [string, string][]) => void} */
function refuseRepeatedKeys(entries) {
  const seen = new Set();
  for (const [key] of entries) {
    if (seen.has(key)) {
      throw new SaveFault('repeated', key);
    }
    seen.add(key);
  }
}

/** @type {(document: SaveDocument) => Edition} */
function readEdition(document) {
  const version = document.findEntry('version');
  if (version === '1') {
    return firstEdition();
  }
  if (!document.hasKey('edition')) {
    throw new SaveFault('version', version);
  }
  if (version !== '2') {
    throw new SaveFault('later_version', version);
  }
  const id = document.findEntry('edition');
  const edition = findEdition(id);
  if (edition === undefined) {
    throw new SaveFault('edition', id);
  }
  if (formatVersion(edition) !== 2) {
    throw new SaveFault('value', 'edition');
  }
  return edition;
}

/** @type {(document: SaveDocument, lines: (string | null)[]) => void} */
function checkChecksum(document, lines) {
  if (!lines.at(-1)?.startsWith('checksum=')) {
    throw new SaveFault('missing', 'checksum');
  }
  const stored = document.findEntry('checksum');
  const computed = checksum(`${lines.slice(0, -1).join('\n')}\n`);
  if (stored !== String(computed)) {
    throw new SaveFault('checksum', stored, computed);
  }
}

/** @type {(bytes: Uint8Array) => { document: SaveDocument, edition: Edition }} */
export function openDocument(bytes) {
  if (looksLikeUtf16(bytes)) {
    throw new SaveFault('utf16');
  }
  const lines = normaliseSave(bytes);
  if (lines[0] !== HEADER) {
    throw new SaveFault('header');
  }
  const entries = cutEntries(lines);
  refuseRepeatedKeys(entries);
  const document = new SaveDocument(entries.slice(1));
  const edition = readEdition(document);
  checkChecksum(document, lines);
  document.findEntry('summary');
  return { document, edition };
}

/** Entries that can each be looked up once. */
export class SaveDocument {
  #unused;

  /** @param {[string, string][]} entries */
  constructor(entries) {
    this.#unused = new Map(entries);
  }

  /** @param {string} key */
  hasKey(key) {
    return this.#unused.has(key);
  }

  /** @param {string} key */
  findEntry(key) {
    const text = this.#unused.get(key);
    if (text === undefined) {
      throw new SaveFault('missing', key);
    }
    this.#unused.delete(key);
    return text;
  }

  refuseUnusedKeys() {
    const [first] = this.#unused.keys();
    if (first !== undefined) {
      throw new SaveFault('value', first);
    }
  }

  /**
   * Hands a key's parts to `take`, which must use them all up. `-` has no parts.
   * @template T
   * @param {string} key
   * @param {(value: Value) => T} take
   */
  read(key, take) {
    const text = this.findEntry(key);
    return new Value(key, text === EMPTY ? [] : text.split(',')).takeAll(take);
  }

  /**
   * @param {string} key
   * @param {number} lowest
   * @param {number} highest
   */
  readNumber(key, lowest, highest) {
    return this.read(key, (value) => value.takeNumber(lowest, highest));
  }
}

/** The parts of a value, taken from the left. Any mistake refuses the save by naming the key. */
export class Value {
  #key;
  #parts;
  #taken = 0;

  /**
   * @param {string} key
   * @param {string[]} parts
   */
  constructor(key, parts) {
    this.#key = key;
    this.#parts = parts;
  }

  /** @param {boolean} condition */
  require(condition) {
    if (!condition) {
      throw new SaveFault('value', this.#key);
    }
  }

  hasMore() {
    return this.#taken < this.#parts.length;
  }

  /**
   * @template T
   * @param {(value: Value) => T} take
   */
  takeAll(take) {
    const result = take(this);
    this.require(!this.hasMore());
    return result;
  }

  takePart() {
    this.require(this.hasMore());
    return this.#parts[this.#taken++];
  }

  /**
   * Takes a part that has parts of its own.
   * @template T
   * @param {(item: Value) => T} take
   */
  takeItem(take) {
    return new Value(this.#key, this.takePart().split(':')).takeAll(take);
  }

  /**
   * @param {number} lowest
   * @param {number} highest
   */
  takeNumber(lowest, highest) {
    const number = parseNumber(this.takePart(), lowest, highest);
    if (number === null) {
      throw new SaveFault('value', this.#key);
    }
    return number;
  }

  /**
   * @param {number} count
   * @param {number} highest
   */
  takeNumbers(count, highest) {
    return range(count).map(() => this.takeNumber(0, highest));
  }

  /**
   * Null where the save has NO_INDEX.
   * @param {readonly unknown[]} list
   */
  takeOptionalIndex(list) {
    const index = this.takeNumber(NO_INDEX, list.length - 1);
    return index === NO_INDEX ? null : index;
  }

  takeFlag() {
    return this.takeNumber(0, 1) === 1;
  }

  /** @param {readonly unknown[]} list */
  takeIndex(list) {
    return this.takeNumber(0, list.length - 1);
  }

  /**
   * Takes an id, and returns its index.
   * @param {readonly string[]} ids
   */
  takeName(ids) {
    const index = ids.indexOf(this.takePart());
    this.require(index >= 0);
    return index;
  }
}
