// Writes down a game's options and commands, and whatever its files gave that a replay could not
// work out for itself.

import { sameBytes } from '../core/text.js';
import { MemoryStorage } from './stores.js';

/** @import { FileId, ReadResult, Slot, Storage } from '../save/slots.js' */
/** @import { Log } from './files.js' */
/** @import { SkipReason } from './lines.js' */
/** @import { Options } from './options.js' */

export const RECORDING_HEADER = 'cosmos replay 1';
export const RECORDED_OPTIONS = /** @type {const} */ ([
  'seed',
  'systems',
  'empires',
  'fog',
  'lang',
  'color',
]);

const BYTES_PER_LINE = 36;

/**
 * Stands between a game and its storage.
 * @implements {Storage}
 */
export class Recorder {
  #log;
  #storage;

  /** What a replay would know of the files by now. */
  #known = new MemoryStorage();

  /**
   * @param {Log} log
   * @param {Storage} storage
   * @param {Options} options
   */
  constructor(log, storage, options) {
    this.#log = log;
    this.#storage = storage;
    this.#recordLine(RECORDING_HEADER);
    for (const name of RECORDED_OPTIONS.filter((option) => options[option] !== undefined)) {
      this.#recordLine(`${name} ${options[name]}`);
    }
  }

  /** @param {string} line */
  #recordLine(line) {
    this.#log.append(`${line}\n`);
  }

  /**
   * @param {FileId} file
   * @param {ReadResult} result
   */
  #recordContent(file, { status, bytes }) {
    this.#recordLine(`file ${file} ${status}`);
    for (let start = 0; start < bytes.length; start += BYTES_PER_LINE) {
      const piece = Buffer.from(bytes.subarray(start, start + BYTES_PER_LINE));
      this.#recordLine(`data ${piece.toString('hex')}`);
    }
  }

  /**
   * @param {FileId} file
   * @param {string} [path]
   */
  read(file, path) {
    const result = this.#storage.read(file, path);
    const known = this.#known.read(file);
    if (result.status !== known.status || !sameBytes(result.bytes, known.bytes)) {
      this.#recordContent(file, result);
      this.#known.remember(file, result);
    }
    return result;
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array} bytes
   */
  write(slot, bytes) {
    const isWritten = this.#storage.write(slot, bytes);
    if (isWritten) {
      this.#known.write(slot, bytes);
    } else {
      this.#recordLine(`unwritable ${slot}`);
    }
    return isWritten;
  }

  /**
   * Flushed at once, so that a recording holds even the command that ended the program.
   * @param {string} command
   */
  recordCommand(command) {
    this.#recordLine(command === '' ? '>' : `> ${command}`);
    this.#log.flush();
  }

  /** @param {SkipReason} reason */
  recordSkip(reason) {
    this.#recordLine(`skipped ${reason}`);
  }
}
