// A person at the keyboard. The terminal edits the line itself, so its settings never change and
// Ctrl-C leaves nothing to restore.

import { flushScreen } from './console.js';
import { LineReader } from './lines.js';
import { STDIN, STDOUT, environment, isTerminal } from './system.js';

/** @import { Screen } from '../ui/screen.js' */
/** @import { Line } from './lines.js' */
/** @import { Options } from './options_generated.js' */

/** @type {(options: Options) => boolean} */
export function wantsColour({ color = 'auto', plain }) {
  const isWelcome = !plain && !environment.NO_COLOR;
  return color === 'always' || (color === 'auto' && isWelcome && isTerminal(STDOUT));
}

/** @type {(options: Options) => boolean} */
export function isInteractive({ plain, json, replay }) {
  return !plain && !json && replay === undefined && isTerminal(STDIN) && isTerminal(STDOUT);
}

/** Standard input, with a prompt before each line if a person is typing. */
export class Keyboard {
  #reader = new LineReader(STDIN);
  #screen;
  #prompts;

  /**
   * @param {Screen} screen
   * @param {boolean} prompts
   */
  constructor(screen, prompts) {
    this.#screen = screen;
    this.#prompts = prompts;
  }

  /** @returns {Line | null} */
  readLine() {
    return this.#prompts ? this.#promptLine() : this.#reader.readLine();
  }

  #promptLine() {
    this.#screen.print('> ');
    flushScreen(this.#screen);
    const line = this.#reader.readLine();
    if (line === null) {
      this.#screen.print('\n');
    }
    return line;
  }

  /** @param {Screen} screen */
  finishReading(screen) {
    this.#reader.finishReading(screen, screen.fill('usage.stdin'));
  }
}
