// Writes down a game's options and commands, and whatever its files gave that a replay could not
// work out for itself.

import { sameBytes, toHex } from '../core/text.js';
import { formatVersion } from '../rules/edition.js';
import { MemoryStorage } from '../save/memory.js';
import { OPTIONS } from './options_generated.js';

/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { FileId, ReadResult, Slot, Storage } from '../save/slots.js' */
/** @import { Log } from './files.js' */
/** @import { SkipReason } from './lines.js' */
/** @import { Options } from './options_generated.js' */

export const RECORDING_HEADER = 'cosmos replay';
export const RECORDED_OPTIONS = OPTIONS.filter(({ recorded }) => recorded);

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
    for (const { name } of RECORDED_OPTIONS.filter((option) => option.name in options)) {
      this.#recordLine(`${name} ${options[name]}`);
    }
  }

  /**
   * It goes before all else, but the edition of a loaded game is known only once it has been read.
   * @param {Edition} edition
   */
  recordHeader(edition) {
    const version = formatVersion(edition);
    const naming = version === 1 ? '' : `edition ${edition.number}\n`;
    this.#log.prepend(`${RECORDING_HEADER} ${version}\n${naming}`);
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
      this.#recordLine(`data ${toHex(bytes.subarray(start, start + BYTES_PER_LINE))}`);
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
