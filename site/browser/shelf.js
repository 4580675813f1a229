// The browser's storage, which may be blocked or full at any moment.

const PREFIX = 'epic-cosmos.';

export class Shelf {
  #area;

  /** @type {Map<string, string>} why the last write to each key failed */
  #failures = new Map();

  /** @param {'localStorage' | 'sessionStorage'} area */
  constructor(area) {
    this.#area = area;
  }

  /** @returns {string | undefined} why something that was to be kept is not */
  get trouble() {
    return [...this.#failures.values()].at(-1);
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
      this.#failures.set(key, `This browser's storage is ${isFull ? 'full' : 'blocked'}.`);
      return false;
    }
  }

  /**
   * @param {string} key
   * @param {() => void} listener told when another tab writes to it
   */
  watch(key, listener) {
    window.addEventListener('storage', (event) => {
      if (event.key === PREFIX + key) {
        listener();
      }
    });
  }
}

/** Choices such as a language. Failing to keep one loses no work, so nobody is warned. */
export const preferences = new Shelf('localStorage');
