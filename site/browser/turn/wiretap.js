// Listens in on the port's real bus: which facts are published, and who is called for each.

/** @import { World } from '../../../js/rules/world.js' */

/** @typedef {{ subscriber: string, effects: string[] }} Call */
/** @typedef {{ kind: string, fact: object, calls: Call[] }} Publication */

/**
 * Runs a listener, and tells in lines what it did.
 * @typedef {(listen: () => void) => string[]} Witness
 */

export class Wiretap {
  /** @type {Publication[]} */
  #heard = [];

  /**
   * @param {World['bus']} bus
   * @param {Witness} witness
   */
  constructor(bus, witness) {
    bus.hook = (kind, fact) => {
      /** @type {Call[]} */
      const calls = [];
      this.#heard.push({ kind, fact, calls });
      return ({ name }, deliver) => {
        calls.push({ subscriber: name, effects: witness(deliver) });
      };
    };
  }

  /** What was published since the last call. */
  take() {
    return this.#heard.splice(0);
  }
}
