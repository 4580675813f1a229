// Reads a recording one line ahead: a step's directives follow it, but must apply before it runs.

import { concatBytes, fromHex } from '../core/text.js';
import { afterFirstWord, findName, isComment, splitWords } from '../core/words.js';
import { findEdition, formatVersion } from '../rules/edition.js';
import { MAX_LINE_BYTES, MAX_SAVE_BYTES } from '../rules/tables_generated.js';
import { MemoryStorage } from '../save/memory.js';
import { FILES, READ_STATUSES } from '../save/slots.js';
import { quoted } from '../ui/screen.js';
import { refuseFile } from './console.js';
import { openFile } from './files.js';
import { LineReader, SKIP_REASONS } from './lines.js';
import { UsageError, chosenEdition, setOption } from './options.js';
import { RECORDED_OPTIONS, RECORDING_HEADER } from './recording.js';

/** @import { Screen } from '../ui/screen.js' */
/** @import { Line } from './lines.js' */
/** @import { Options } from './options_generated.js' */

const HEX_DIGITS = /^[0-9a-f]+$/;

export class Replay {
  #path;
  #reader;

  /** @type {string[]} of the line ahead; none if it is too long or not text */
  #words = [];
  #typed = '';
  #ended = false;

  /** A line that does not belong has ended the replay. */
  #broken = false;

  /** @type {string | null} what the header names, if that is no edition */
  #unknownEdition = null;

  /** @type {Options} */
  options = {};
  storage = new MemoryStorage();

  /**
   * @param {string} path
   * @param {number} descriptor
   */
  constructor(path, descriptor) {
    this.#path = path;
    this.#reader = new LineReader(descriptor, '> '.length + MAX_LINE_BYTES);
  }

  /**
   * Reads all that precedes the first command. If that is refused, it complains and returns null.
   * @param {Screen} screen
   * @param {string} path
   */
  static open(screen, path) {
    const opened = openFile(path);
    if (typeof opened === 'string') {
      refuseFile(path, screen.fill(`file.${opened}`));
      return null;
    }
    const replay = new Replay(path, opened);
    if (replay.#readHeader()) {
      return replay;
    }
    if (replay.#broken || replay.#reader.failure !== null) {
      replay.finishReading(screen);
    } else if (replay.#unknownEdition !== null) {
      refuseFile(path, screen.fill('fault.edition', quoted(replay.#unknownEdition)));
    } else {
      refuseFile(path, screen.fill('usage.not_replay'));
    }
    return null;
  }

  #lookAhead() {
    for (;;) {
      const line = this.#reader.readLine();
      this.#ended = line === null;
      if (line === null || 'skipped' in line) {
        this.#words = [];
        return;
      }
      this.#typed = line.text;
      this.#words = splitWords(line.text);
      if (this.#words.length > 0 && !isComment(this.#words)) {
        return;
      }
    }
  }

  /**
   * @param {string} keyword
   * @param {number} length in words
   */
  #lineIs(keyword, length) {
    return this.#words[0] === keyword && this.#words.length === length;
  }

  /** @returns {Line | null} the line ahead, if it is a command or a skipped line */
  #stepAhead() {
    const [first, ...rest] = this.#words;
    if (first === '>') {
      return { text: afterFirstWord(this.#typed) };
    }
    const skipped = this.#lineIs('skipped', 2) ? findName(rest[0], SKIP_REASONS) : null;
    return skipped && { skipped };
  }

  #readData() {
    const pieces = [];
    let bytesLeft = MAX_SAVE_BYTES;
    while (this.#lineIs('data', 2)) {
      const digits = this.#words[1];
      bytesLeft -= digits.length / 2;
      if (!HEX_DIGITS.test(digits) || digits.length % 2 !== 0 || bytesLeft < 0) {
        break;
      }
      pieces.push(fromHex(digits));
      this.#lookAhead();
    }
    return concatBytes(pieces);
  }

  /** Applies the line ahead, if it is a directive. */
  #readDirective() {
    const file = findName(this.#words[1], FILES);
    const status = findName(this.#words[2], READ_STATUSES);
    if (file !== null && this.#lineIs('unwritable', 2)) {
      this.storage.unwritable.add(file);
      this.#lookAhead();
      return true;
    }
    if (file !== null && status !== null && this.#lineIs('file', 3)) {
      this.#lookAhead();
      const bytes = status === 'ok' ? this.#readData() : new Uint8Array();
      this.storage.remember(file, { status, bytes });
      return true;
    }
    return false;
  }

  /** False if they are followed by a line that does not belong. */
  #readDirectives() {
    this.storage.unwritable.clear();
    while (this.#readDirective()) {
      // It has moved on to the next line.
    }
    this.#broken = !this.#ended && this.#stepAhead() === null;
    return !this.#broken;
  }

  /** Takes the line ahead, if it is a good option that has not been given yet. */
  #readOption() {
    const option = RECORDED_OPTIONS.find(({ name }) => this.#lineIs(name, 2));
    if (option === undefined || option.name in this.options) {
      return false;
    }
    if (option.name === 'difficulty' && !chosenEdition(this.options).skilledRivals) {
      return false;
    }
    try {
      setOption(this.options, option, this.#words[1]);
    } catch (error) {
      if (error instanceof UsageError) {
        return false;
      }
      throw error;
    }
    this.#lookAhead();
    return true;
  }

  /** Reads the version, and the edition that version 2 names. */
  #readFormat() {
    this.#lookAhead();
    const header = this.#words.join(' ');
    if (header !== `${RECORDING_HEADER} 2`) {
      return header === `${RECORDING_HEADER} 1`;
    }
    this.#lookAhead();
    if (!this.#lineIs('edition', 2)) {
      return false;
    }
    const [, id] = this.#words;
    const edition = findEdition(id);
    if (edition === undefined) {
      this.#unknownEdition = id;
      return false;
    }
    this.options.edition = id;
    return formatVersion(edition) === 2;
  }

  #readHeader() {
    if (!this.#readFormat()) {
      return false;
    }
    this.#lookAhead();
    while (this.#readOption()) {
      // It has moved on to the next line.
    }
    return (
      this.#readDirectives() &&
      ('seed' in this.options || this.storage.read('named').status === 'ok')
    );
  }

  /** @returns {Line | null} the next step, with the files as they were when it was recorded */
  readLine() {
    const step = this.#stepAhead();
    if (step === null) {
      return null;
    }
    this.#lookAhead();
    return this.#readDirectives() ? step : null;
  }

  /**
   * Complains if the recording broke off.
   * @param {Screen} screen
   */
  finishReading(screen) {
    if (this.#broken) {
      refuseFile(this.#path, screen.fill('usage.bad_replay', this.#reader.number));
    }
    this.#reader.finishReading(screen, this.#path);
  }
}
