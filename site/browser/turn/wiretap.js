// Listens in on the port's real bus: which facts are published, and who is called for each.

import { Bus } from '../../../js/core/bus.js';

/** @typedef {{ subscriber: string, source: string, effects: string[] }} Call */
/** @typedef {{ kind: string, fact: object, calls: Call[] }} Publication */

/**
 * Runs a listener, and tells in lines what it did.
 * @typedef {(listen: () => void) => string[]} Witness
 */

/** A listener has no name, so it goes by the function that subscribed it. */
function callingSubscriber() {
  return new Error().stack?.match(/\bsubscribe[A-Z]\w*/)?.[0] ?? 'a listener';
}

/** @type {(listener: Function) => string} */
function sourceOf(listener) {
  const [first, ...rest] = String(listener).split('\n');
  const indent = rest.at(-1)?.search(/\S/) ?? 0;
  return [first, ...rest.map((line) => line.slice(indent))].join('\n');
}

export class Wiretap {
  /** @type {Publication[]} */
  #heard = [];

  /** @type {Publication[]} a listener may publish in its turn */
  #underWay = [];

  /** @type {Witness | null} nothing is noted until there is one */
  witness = null;

  /** What was published since the last call. */
  take() {
    return this.#heard.splice(0);
  }

  /**
   * The class is tapped, not one bus, because a world subscribes listeners while it is being made.
   * @template Result
   * @param {() => Result} action
   */
  during(action) {
    const { subscribe, publish } = Bus.prototype;
    const tap = this;
    Bus.prototype.subscribe = function tappedSubscription(kind, listener) {
      const subscriber = callingSubscriber();
      subscribe.call(this, kind, (fact) => tap.#call(subscriber, listener, fact));
    };
    Bus.prototype.publish = function tappedPublication(kind, fact) {
      const publication = { kind: String(kind), fact, calls: [] };
      if (tap.witness) {
        tap.#heard.push(publication);
      }
      tap.#underWay.push(publication);
      publish.call(this, kind, fact);
      tap.#underWay.pop();
    };
    try {
      return action();
    } finally {
      Object.assign(Bus.prototype, { subscribe, publish });
    }
  }

  /**
   * @template Fact
   * @param {string} subscriber
   * @param {(fact: Fact) => void} listener
   * @param {Fact} fact
   */
  #call(subscriber, listener, fact) {
    if (this.witness === null) {
      listener(fact);
      return;
    }
    const effects = this.witness(() => listener(fact));
    this.#underWay.at(-1)?.calls.push({ subscriber, source: sourceOf(listener), effects });
  }
}
