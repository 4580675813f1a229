// Finds a text in all the files of a port, as they stand with the learner's edits.

import { button, byId, element, onSubmit } from '../dom.js';

/** @import { Place } from './material.js' */
/** @import { Workspace } from './workspace.js' */

/** @typedef {Place & { code: string }} Match */

const MAX_MATCHES = 30;

/** @type {(text: string) => string} so that `moveFleets` finds `move_fleets` */
function fold(text) {
  return text.toLowerCase().replaceAll('_', '');
}

/**
 * A line that defines the name comes before those that use it.
 * @type {(workspace: Workspace, text: string) => Match[]}
 */
export function findInFiles(workspace, text) {
  const wanted = fold(text);
  const matches = workspace.editable.flatMap((path) =>
    workspace
      .read(path)
      .split('\n')
      .map((code, index) => ({ path, line: index + 1, code: code.trim() }))
      .filter(({ code }) => fold(code).includes(wanted)),
  );
  /** @type {(match: Match) => number} */
  const rank = ({ code }) => {
    const name = fold(/\b(?:def|function|class) (\w+)/.exec(code)?.[1] ?? '');
    return name === wanted ? 0 : name.includes(wanted) ? 1 : 2;
  };
  return matches.sort((first, second) => rank(first) - rank(second));
}

export function clearFinder() {
  byId('find-count', HTMLElement).textContent = '';
  byId('find-matches', HTMLElement).replaceChildren();
}

/** @type {(current: () => Workspace, goTo: (place: Place) => void) => void} */
export function mountFinder(current, goTo) {
  const field = byId('find', HTMLInputElement);
  field.addEventListener('input', clearFinder);
  onSubmit(byId('find-form', HTMLFormElement), () => {
    const text = field.value.trim();
    if (text === '') {
      return;
    }
    const matches = findInFiles(current(), text);
    const cut = matches.length > MAX_MATCHES ? ` These are the first ${MAX_MATCHES}.` : '';
    byId('find-count', HTMLElement).textContent = `Lines found: ${matches.length}.${cut}`;
    const items = matches.slice(0, MAX_MATCHES).map((match) => {
      const label = `${match.path.split('/').slice(-2).join('/')}:${match.line}`;
      const opener = button(label, () => goTo(match));
      return element('li', {}, opener, element('code', {}, match.code));
    });
    byId('find-matches', HTMLElement).replaceChildren(...items);
  });
}
