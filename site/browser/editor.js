// The doctrine editor, which Play and the arena share. Its text is the file `mine.doctrine`.

import { button, byId } from './dom.js';
import { Shelf } from './shelf.js';

export const OWN_DOCTRINE = 'mine.doctrine';

/**
 * The text of each file in data/doctrines, which the builder wrote into the page.
 * @returns {Map<string, string>}
 */
function shippedDoctrines() {
  return new Map(Object.entries(JSON.parse(byId('shipped', HTMLScriptElement).text)));
}

/** @type {(path: string) => string | undefined} */
export function findDoctrineFile(path) {
  if (path === OWN_DOCTRINE) {
    return byId('doctrine-text', HTMLTextAreaElement).value;
  }
  return shippedDoctrines().get(path.replace(/^data\/doctrines\//, ''));
}

export function mountEditor() {
  const shelf = new Shelf('localStorage');
  const editor = byId('doctrine-text', HTMLTextAreaElement);
  const undo = byId('doctrine-undo', HTMLElement);
  let ownText = '';

  /** @param {string} text */
  function keep(text) {
    editor.value = text;
    byId('doctrine-trouble', HTMLElement).textContent = shelf.put('doctrine', text)
      ? ''
      : `${shelf.trouble} Copy your doctrine somewhere before you leave the page.`;
  }

  // An example is only kept once it is edited, so that looking at one loses nothing.
  const examples = [...shippedDoctrines()].map(([name, text]) =>
    button(name.replace('.doctrine', ''), () => {
      ownText = undo.hidden ? editor.value : ownText;
      undo.hidden = false;
      editor.value = text;
    }),
  );
  undo.before(...examples);
  undo.addEventListener('click', () => {
    undo.hidden = true;
    keep(ownText);
    editor.focus();
  });
  editor.value = shelf.get('doctrine') ?? editor.value;
  editor.addEventListener('input', () => keep(editor.value));
}
