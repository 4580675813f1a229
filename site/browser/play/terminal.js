// The transcript, and the command line with its history.

import { byId, element, onSubmit, painted } from '../dom.js';

/** @import { Shelf } from '../shelf.js' */

const MAX_ENTRIES = 1000;
const MAX_HISTORY = 200;

export class Terminal {
  #transcript = byId('transcript', HTMLElement);
  #input = byId('command', HTMLInputElement);
  #shelf;
  #onLines;
  #history;
  #stepsBack = 0;
  #draft = '';

  /**
   * @param {Shelf} shelf keeps the history
   * @param {(lines: string[]) => void} onLines
   */
  constructor(shelf, onLines) {
    this.#shelf = shelf;
    this.#onLines = onLines;
    this.#history = (shelf.get('history') ?? '').split('\n').filter(Boolean);
    onSubmit(byId('prompt', HTMLFormElement), () => this.#enter([this.#input.value], ''));
    this.#input.addEventListener('paste', (event) => this.#paste(event));
    this.#input.addEventListener('keydown', (event) => {
      if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
        event.preventDefault();
        this.#recall(event.key === 'ArrowUp' ? 1 : -1);
      }
    });
  }

  /**
   * @param {string} text
   * @param {string} language
   */
  print(text, language) {
    if (text !== '') {
      this.#transcript.append(element('span', { lang: language }, ...painted(text)));
    }
    if (this.#transcript.childElementCount > MAX_ENTRIES) {
      this.#transcript.firstElementChild?.remove();
    }
  }

  clear() {
    this.#transcript.replaceChildren();
  }

  scrollToEnd() {
    requestAnimationFrame(() => this.#transcript.scrollTo(0, this.#transcript.scrollHeight));
  }

  /**
   * @param {string[]} lines
   * @param {string} rest stays on the command line
   */
  #enter(lines, rest) {
    const remembered = [...this.#history, ...lines.filter((line) => line.trim() !== '')];
    this.#history = remembered
      .filter((line, index) => line !== remembered[index - 1])
      .slice(-MAX_HISTORY);
    this.#shelf.put('history', this.#history.join('\n'));
    this.#stepsBack = 0;
    this.#input.value = rest;
    this.#onLines(lines);
  }

  /**
   * As in a terminal, each whole line that is pasted is carried out.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (/[\r\n]/.test(pasted)) {
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#input;
      const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
      const lines = text.split(/\r\n|\r|\n/);
      this.#enter(lines.slice(0, -1), lines.at(-1) ?? '');
    }
  }

  /** @param {number} steps back in time */
  #recall(steps) {
    if (this.#stepsBack === 0) {
      this.#draft = this.#input.value;
    }
    this.#stepsBack = Math.max(0, Math.min(this.#history.length, this.#stepsBack + steps));
    this.#input.value = this.#history[this.#history.length - this.#stepsBack] ?? this.#draft;
  }
}
