// One port with one exercise in it: the given files, the learner's edits, hints and success.

import { strToU8, zipSync } from 'fflate';
import { checksum } from '../../../js/core/checksum.js';
import { Shelf } from '../shelf.js';
import { material } from './material.js';

/** @import { Sources } from './material.js' */

/**
 * `base` is the checksum of the file that was edited, which a later site may have changed.
 * @typedef {{ base: number, text: string }} Edit
 */

export const shelf = new Shelf('localStorage');

/** @type {Map<string, string>} what the shelf refused, which still lasts as long as the page */
const unshelved = new Map();

/** @type {(key: string) => string} */
function recall(key) {
  return unshelved.get(key) ?? shelf.get(key) ?? '';
}

/** @type {(key: string, value: string) => void} */
function keep(key, value) {
  if (shelf.put(key, value)) {
    unshelved.delete(key);
  } else {
    unshelved.set(key, value);
  }
}

export function hasUnkeptWork() {
  return unshelved.size > 0;
}

/** Each file has a key of its own and is read afresh, so two tabs never undo each other's work. */
export class Workspace {
  /**
   * @param {string} port
   * @param {string} exercise empty for the whole port
   */
  constructor(port, exercise) {
    const { files, editable, tasks } = material.ports[port];
    this.port = port;
    this.exercise = exercise;
    this.editable = editable;
    this.given = { ...files, ...tasks[exercise]?.files };
    const turn = editable.find((path) => path.includes('/rules/turn.')) ?? editable[0];
    this.opensAt = tasks[exercise]?.place ?? { path: turn, line: 1 };
  }

  /** @param {string} name */
  #key(name) {
    return `lab.${this.port}.${this.exercise}.${name}`;
  }

  /**
   * @param {string} path
   * @returns {Edit | null}
   */
  #editOf(path) {
    const stored = recall(this.#key(path));
    const [, base, text] = /^(\d+)\n(.*)$/s.exec(stored) ?? [];
    return text === undefined ? null : { base: Number(base), text };
  }

  /** @param {string} path */
  read(path) {
    return this.#editOf(path)?.text ?? this.given[path];
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  write(path, text) {
    const base = this.#editOf(path)?.base ?? checksum(this.given[path]);
    keep(this.#key(path), text === this.given[path] ? '' : `${base}\n${text}`);
  }

  /** @param {string} path */
  isEdited(path) {
    return this.#editOf(path) !== null;
  }

  /** @param {string} path */
  isOutdated(path) {
    const edit = this.#editOf(path);
    return edit !== null && edit.base !== checksum(this.given[path]);
  }

  /** @returns {Sources} */
  get sources() {
    return Object.fromEntries(Object.keys(this.given).map((path) => [path, this.read(path)]));
  }

  get hintsShown() {
    return Number(recall(this.#key('hints'))) || 0;
  }

  showAnotherHint() {
    keep(this.#key('hints'), String(this.hintsShown + 1));
  }

  get isSolved() {
    return recall(this.#key('solved')) !== '';
  }

  markSolved() {
    keep(this.#key('solved'), 'yes');
  }

  /** The same working copy that `exercise start` makes, with the edits in it. */
  toZip() {
    const name = `cosmos-${this.port}${this.exercise && `-${this.exercise}`}`;
    const files = Object.entries({ ...material.spec, ...this.sources });
    const entries = files.map(([path, text]) => [`${name}/${path}`, strToU8(text)]);
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(entries)));
    return new File([bytes], `${name}.zip`, { type: 'application/zip' });
  }
}
