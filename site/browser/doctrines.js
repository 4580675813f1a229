// The doctrines that a person has written, by name, and the examples that come with the game.

import { byId } from './dom.js';
import { Folder } from './folder.js';
import { Shelf } from './shelf.js';

/** @typedef {{ name: string, text: string, isExample: boolean }} Doctrine */

const EXAMPLES_PATH = 'data/doctrines/';
const SUFFIX = '.doctrine';

/** Offered until there is one of one's own. */
const STARTER = {
  name: 'mine',
  isExample: false,
  text: `# Torpedoes while the enemy has cruisers, and then flak.
enemy_cruisers 0 >  if heavy
flak end
heavy: torpedo
`,
};

/** @type {(doctrine: Doctrine) => string} */
export function pathOf({ name, isExample }) {
  return (isExample ? EXAMPLES_PATH : '') + name + SUFFIX;
}

export class Doctrines {
  folder = new Folder('doctrines');

  /** @type {Doctrine[]} the builder wrote them into the page */
  examples = Object.entries(JSON.parse(byId('shipped', HTMLScriptElement).text)).map(
    ([file, text]) => ({ name: file.replace(SUFFIX, ''), text, isExample: true }),
  );

  constructor() {
    // The first release kept a single text.
    const shelf = new Shelf('localStorage');
    const text = shelf.get('doctrine');
    if (text !== null && this.folder.write(this.freeName(STARTER.name), text)) {
      shelf.remove('doctrine');
    }
  }

  /** @returns {Doctrine[]} */
  own() {
    const kept = this.folder.names().sort();
    return kept.length === 0
      ? [STARTER]
      : kept.map((name) => ({ name, text: this.folder.read(name) ?? '', isExample: false }));
  }

  all() {
    return [...this.own(), ...this.examples];
  }

  /** @param {string} name */
  isTaken(name) {
    return this.folder.read(name) !== null || this.examples.some((each) => each.name === name);
  }

  /** @param {string} wanted */
  freeName(wanted) {
    let name = wanted;
    for (let number = 2; this.isTaken(name); number++) {
      name = `${wanted} ${number}`;
    }
    return name;
  }

  /**
   * Keeps an edit. It gets a new name if the original is an example, or if another tab has
   * changed the original meanwhile.
   * @param {Doctrine} original
   * @param {string} text
   * @returns {Doctrine}
   */
  revise(original, text) {
    const isCurrent = !original.isExample && this.folder.read(original.name) === original.text;
    const name = isCurrent ? original.name : this.freeName(original.name);
    this.folder.write(name, text);
    return { name, text, isExample: false };
  }

  /**
   * @param {Doctrine} doctrine
   * @param {string} name a free one
   * @returns {Doctrine}
   */
  rename(doctrine, name) {
    this.folder.write(name, doctrine.text);
    if (this.folder.read(doctrine.name) === doctrine.text) {
      this.folder.remove(doctrine.name);
    }
    return { name, text: doctrine.text, isExample: false };
  }

  /** @param {string} path as a command names it */
  findFile(path) {
    return this.all().find((each) => [pathOf(each), each.name + SUFFIX].includes(path))?.text;
  }
}
