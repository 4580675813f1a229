/**
 * @template Fact
 * @typedef {{ name: string, listener: (fact: Fact) => void }} Subscription
 */

/**
 * Told of each publication. The function that it returns is called for each subscription in turn,
 * and must call `deliver`, which runs the listener.
 * @template Facts
 * @typedef {(kind: keyof Facts, fact: Facts[keyof Facts]) =>
 *   (subscription: Subscription<never>, deliver: () => void) => void} Hook
 */

/**
 * Listeners run in the order they subscribed.
 * @template Facts what a fact carries, by the name of its kind
 */
export class Bus {
  /** @type {{ [Kind in keyof Facts]?: Subscription<Facts[Kind]>[] }} */
  #subscriptions = {};

  /** @type {Hook<Facts> | null} for a tool that shows the bus at work */
  hook = null;

  /**
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {(fact: Facts[Kind]) => void} listener
   * @param {string} [name] by which the hook knows the listener
   */
  subscribe(kind, listener, name = listener.name) {
    // A new list, so that a publication under way does not reach the newcomer.
    this.#subscriptions[kind] = [...(this.#subscriptions[kind] ?? []), { name, listener }];
  }

  /**
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {Facts[Kind]} fact
   */
  publish(kind, fact) {
    const around = this.hook?.(kind, fact);
    this.#subscriptions[kind]?.forEach((subscription) => {
      const deliver = () => subscription.listener(fact);
      if (around) {
        around(subscription, deliver);
      } else {
        deliver();
      }
    });
  }
}
