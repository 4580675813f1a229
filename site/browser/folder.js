// Named texts in the browser's storage. Each has a key of its own, so that two tabs never write
// over each other's list. What the storage refuses stays in memory, and is tried again.

import { Shelf } from './shelf.js';

export class Folder {
  #shelf = new Shelf('localStorage');
  #prefix;

  /** @type {Map<string, { text: string, replaces: string | null }>} */
  #refused = new Map();

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${name}.`;
  }

  get failure() {
    return this.#refused.size > 0 ? this.#shelf.failure : undefined;
  }

  /** The texts that leaving the page would lose. */
  get unkept() {
    return [...this.#refused.values()].map(({ text }) => text);
  }

  names() {
    return [...new Set([...this.#shelf.list(this.#prefix), ...this.#refused.keys()])];
  }

  /** @param {string} name */
  read(name) {
    return this.#refused.get(name)?.text ?? this.#shelf.get(this.#prefix + name);
  }

  /**
   * False if it is only in memory.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    this.retry();
    this.#refused.set(name, { text, replaces: this.#shelf.get(this.#prefix + name) });
    this.retry();
    return !this.#refused.has(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#refused.delete(name);
    this.#shelf.remove(this.#prefix + name);
    this.retry();
  }

  retry() {
    for (const [name, { text, replaces }] of this.#refused) {
      const key = this.#prefix + name;
      // Another tab may have written there while this text was waiting.
      const isOvertaken = this.#shelf.get(key) !== replaces;
      if (this.#shelf.put(isOvertaken ? `${key} ${Date.now()}` : key, text)) {
        this.#refused.delete(name);
      }
    }
  }

  /** @param {() => void} listener told when another tab changes the folder */
  watch(listener) {
    this.#shelf.watch(this.#prefix, listener);
  }
}
