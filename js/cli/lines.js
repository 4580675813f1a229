// Reads lines of bounded length from a descriptor, without waiting for more than it needs.

import { CARRIAGE_RETURN, LINE_FEED, decodeText } from '../core/text.js';
import { BYTE_ORDER_MARK, byteOrderMarkLength, looksLikeUtf16 } from '../core/unicode.js';
import { MAX_LINE_BYTES } from '../rules/tables_generated.js';
import { refuseFile } from './console.js';
import { attempt, readSome } from './system.js';

/** @import { Screen } from '../ui/screen.js' */

export const SKIP_REASONS = /** @type {const} */ (['too_long', 'not_text']);

/** @typedef {(typeof SKIP_REASONS)[number]} SkipReason */
/** @typedef {{ text: string } | { skipped: SkipReason }} Line */

const END = -1;

export class LineReader {
  #descriptor;
  #line;
  #chunk = new Uint8Array(1 << 16);
  #filled = 0;
  #position = 0;
  #ended = false;
  #afterReturn = false;
  #inLongLine = false;

  /** The number of the last line read, from 1. */
  number = 0;

  /** @type {'fault.utf16' | 'file.unreadable' | null} why reading stopped before the end */
  failure = null;

  /**
   * @param {number} descriptor
   * @param {number} [limit] in bytes, without the line end
   */
  constructor(descriptor, limit = MAX_LINE_BYTES) {
    this.#descriptor = descriptor;
    this.#line = new Uint8Array(limit + 1);
  }

  #nextByte() {
    if (this.#position === this.#filled && !this.#ended) {
      const count = attempt(() => readSome(this.#descriptor, this.#chunk));
      if (count === null) {
        this.failure = 'file.unreadable';
      }
      this.#filled = count ?? 0;
      this.#position = 0;
      this.#ended = this.#filled === 0;
    }
    return this.#ended ? END : this.#chunk[this.#position++];
  }

  /** The next byte, with each kind of line end as one line feed. */
  #nextFoldedByte() {
    let byte = this.#nextByte();
    if (this.#afterReturn && byte === LINE_FEED) {
      byte = this.#nextByte();
    }
    this.#afterReturn = byte === CARRIAGE_RETURN;
    return this.#afterReturn ? LINE_FEED : byte;
  }

  #skipLongLine() {
    while (this.#inLongLine) {
      const byte = this.#nextFoldedByte();
      this.#inLongLine = byte !== LINE_FEED && byte !== END;
    }
  }

  /** Reads up to a line end, or one byte over the limit. */
  #collect() {
    let length = 0;
    let isMarked = false;
    while (length < this.#line.length) {
      const byte = this.#nextFoldedByte();
      if (byte === LINE_FEED || byte === END) {
        break;
      }
      this.#line[length++] = byte;
      if (this.number === 0 && !isMarked && length === BYTE_ORDER_MARK.length) {
        isMarked = byteOrderMarkLength(this.#line) > 0;
        length = isMarked ? 0 : length;
      }
    }
    return { bytes: this.#line.subarray(0, length), isMarked };
  }

  /** @returns {Line | null} null once reading has stopped */
  readLine() {
    this.#skipLongLine();
    const { bytes, isMarked } = this.#collect();
    if (this.failure !== null || (this.#ended && bytes.length === 0)) {
      return null;
    }
    if (++this.number === 1 && !isMarked && looksLikeUtf16(bytes)) {
      this.failure = 'fault.utf16';
      this.#ended = true;
      return null;
    }
    if (bytes.length === this.#line.length) {
      this.#inLongLine = true;
      return { skipped: 'too_long' };
    }
    const text = decodeText(bytes);
    return text === null ? { skipped: 'not_text' } : { text };
  }

  /**
   * Complains if reading stopped before the end.
   * @param {Screen} screen
   * @param {string} name of the input
   */
  finishReading(screen, name) {
    if (this.failure !== null) {
      refuseFile(name, screen.fill(this.failure));
    }
  }
}
