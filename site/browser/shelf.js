// The browser's storage, which may be blocked or full at any moment.

const PREFIX = 'epic-cosmos.';

export class Shelf {
  #area;

  /** @type {Map<string, 'full' | 'blocked'>} why the last write to each key failed */
  #failures = new Map();

  /** @param {'localStorage' | 'sessionStorage'} area */
  constructor(area) {
    this.#area = area;
  }

  /** Why something that was to be kept is not. */
  get failure() {
    return [...this.#failures.values()].at(-1);
  }

  /** The failure as an English sentence. */
  get trouble() {
    return this.failure && `This browser's storage is ${this.failure}.`;
  }

  /**
   * What follows the start in each key that has it.
   * @param {string} start
   */
  list(start) {
    try {
      return Object.keys(window[this.#area])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice((PREFIX + start).length));
    } catch {
      return [];
    }
  }

  /** @param {string} key */
  get(key) {
    try {
      return window[this.#area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /**
   * False if the key keeps its old value.
   * @param {string} key
   * @param {string} value
   */
  put(key, value) {
    try {
      window[this.#area].setItem(PREFIX + key, value);
      this.#failures.delete(key);
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.#failures.set(key, isFull ? 'full' : 'blocked');
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#failures.delete(key);
    if (this.get(key) !== null) {
      window[this.#area].removeItem(PREFIX + key);
    }
  }

  /**
   * @param {string} start
   * @param {() => void} listener told when another tab changes a key that starts so
   */
  watch(start, listener) {
    window.addEventListener('storage', (event) => {
      if (event.key?.startsWith(PREFIX + start)) {
        listener();
      }
    });
  }
}

/** Choices such as a language. Failing to keep one loses no work, so nobody is warned. */
export const preferences = new Shelf('localStorage');
