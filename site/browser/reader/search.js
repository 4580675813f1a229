// Finds a function of any port by any spelling of its name, with or without its file.

import { byId, element, onSubmit } from '../dom.js';
import { chosenPort } from '../language.js';

/** @typedef {[unit: string, href: string, names: Record<string, string>]} Entry */

const MAX_MATCHES = 60;

/**
 * What all spellings of a name share, as in `conform show`.
 * @type {(name: string) => string}
 */
function fold(name) {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * The best come first: whole names before parts of names, and then what most ports have.
 * @type {(index: Entry[], text: string) => Entry[]}
 */
function search(index, text) {
  const [name, file = ''] = text.replace(/\(.*/, '').split(/\.|::/).map(fold).reverse();
  /** @type {(entry: Entry) => number} */
  const surplus = ([, , names]) =>
    Math.min(
      ...Object.values(names)
        .map(fold)
        .map((key) => (key.includes(name) ? key.length - name.length : Infinity)),
    );
  const named = index.filter((entry) => surplus(entry) < Infinity);
  // What stands before the dot may be a variable, as in `world.isAlive`, and then names no file.
  const filed = named.filter(([unit]) => fold(unit).endsWith(file));
  return (filed.length > 0 ? filed : named).sort(
    (first, second) =>
      surplus(first) - surplus(second) ||
      Object.keys(second[2]).length - Object.keys(first[2]).length,
  );
}

/** @type {(count: number) => string} */
function describeCount(count) {
  if (count > MAX_MATCHES) {
    return `The first ${MAX_MATCHES} of ${count} functions. FILE.NAME narrows the search.`;
  }
  return count === 0 ? 'No function has such a name.' : `Functions found: ${count}.`;
}

/** @param {Map<string, string>} titles of the ports */
export function mountSearch(titles) {
  /** @type {Entry[]} */
  const index = Reflect.get(window, 'functionIndex');
  const field = byId('search', HTMLInputElement);
  const results = byId('matches', HTMLElement);
  const status = byId('match-count', HTMLElement);

  /** @param {Entry[]} matches */
  function show(matches) {
    const rows = matches.slice(0, MAX_MATCHES).map(([unit, href, names]) => {
      const ports = Object.keys(names).map((port) => titles.get(port));
      const name = names[chosenPort() ?? ''] ?? Object.values(names)[0];
      const place = element('small', {}, `${unit} · ${ports.join(', ')}`);
      return element('li', {}, element('a', { href }, name, place));
    });
    results.replaceChildren(...rows);
    status.textContent = field.value.trim() === '' ? '' : describeCount(matches.length);
  }

  field.addEventListener('input', () => show(field.value.trim() ? search(index, field.value) : []));
  onSubmit(byId('finder-form', HTMLFormElement), () => results.querySelector('a')?.click());

  // A call that may reach several functions leads here.
  const query = new URLSearchParams(location.search);
  const [name, port] = [query.get('find'), query.get('in') ?? ''];
  if (name !== null) {
    field.value = name;
    const found = search(index, name);
    const exact = found.filter(([, , names]) => names[port] === name);
    show(exact.length > 0 ? exact : found);
    field.focus();
  }
}
