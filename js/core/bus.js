/**
 * Listeners run in the order they subscribed.
 * @template Facts what a fact carries, by the name of its kind
 */
export class Bus {
  /** @type {{ [Kind in keyof Facts]?: ((fact: Facts[Kind]) => void)[] }} */
  #listeners = {};

  /**
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {(fact: Facts[Kind]) => void} listener
   */
  subscribe(kind, listener) {
    // A new list, so that a publication under way does not reach the newcomer.
    this.#listeners[kind] = [...(this.#listeners[kind] ?? []), listener];
  }

  /**
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {Facts[Kind]} fact
   */
  publish(kind, fact) {
    this.#listeners[kind]?.forEach((listener) => listener(fact));
  }
}
