// Side by side. The address holds the ticked ports in its query, and the function after its `#`.

import { all, byId } from '../dom.js';
import { chosenPort, onLeaving } from '../language.js';
import { preferences } from '../shelf.js';
import { mountSearch } from './search.js';

/** @returns {HTMLInputElement[]} */
function boxes() {
  return [...byId('ports', HTMLElement).querySelectorAll('input')];
}

/** @returns {string[]} */
function ticked() {
  return boxes().flatMap((box) => (box.checked ? [box.value] : []));
}

/** @type {(ports: string[]) => void} */
function tick(ports) {
  for (const box of boxes()) {
    box.checked = ports.includes(box.value);
  }
}

/** @type {(part: HTMLElement | null) => string[]} */
function ownersOf(part) {
  return part?.dataset.owners?.split(' ') ?? [];
}

/** @returns {HTMLElement | null} */
function addressedFunction() {
  return all('.function').find(({ id }) => `#${id}` === location.hash) ?? null;
}

/** @type {(shown: number, hidden: number) => string} */
function hintFor(shown, hidden) {
  if (shown < 2) {
    return 'Tick two or more to compare.';
  }
  return hidden > 0 ? `Functions that only other ports have: ${hidden}.` : '';
}

function showColumns() {
  const ports = ticked();
  for (const column of all('.columns [data-port]')) {
    column.hidden = !ports.includes(column.dataset.port ?? '');
  }
  for (const part of all('[data-owners]')) {
    part.hidden = !ownersOf(part).some((port) => ports.includes(port));
  }
  const hidden = all('.function[hidden]').length;
  byId('ports-hint', HTMLElement).textContent = hintFor(ports.length, hidden);
  const query = new URLSearchParams(location.search);
  query.set('ports', ports.join(' '));
  history.replaceState(null, '', `?${query}${location.hash}`);
}

/** A function or a file that no ticked port has would otherwise leave the page empty. */
function revealAddressed() {
  const target = addressedFunction();
  const owners = (target ? [target] : all('.function')).flatMap(ownersOf);
  if (!owners.some((port) => ticked().includes(port))) {
    tick([...ticked(), owners[0]]);
  }
  showColumns();
  target?.scrollIntoView();
}

/** @returns {string[]} */
function openingPorts() {
  const known = boxes().map((box) => box.value);
  /** @type {(text: string | null) => string[]} */
  const listed = (text) => (text ?? '').split(/[ ,]/).filter((port) => known.includes(port));
  const asked = listed(new URLSearchParams(location.search).get('ports'));
  if (asked.length > 0) {
    return asked;
  }
  const remembered = listed(preferences.get('columns'));
  const own = chosenPort();
  if (own === undefined) {
    return remembered.length > 0 ? remembered : ticked();
  }
  return [own, ...(remembered.length > 0 ? remembered : [own === 'c' ? 'python' : 'c'])];
}

export function mountReader() {
  tick(openingPorts());
  revealAddressed();
  window.addEventListener('hashchange', revealAddressed);
  byId('ports', HTMLElement).addEventListener('change', () => {
    // The code above changes height too, and would push what is being read out of sight.
    const { bottom } = byId('ports', HTMLElement).getBoundingClientRect();
    const read = all('.function').find((each) => each.getBoundingClientRect().bottom > bottom + 60);
    const top = read?.getBoundingClientRect().top ?? 0;
    preferences.put('columns', ticked().join(' '));
    showColumns();
    if (read && !read.hidden && window.scrollY > 0) {
      window.scrollBy(0, read.getBoundingClientRect().top - top);
    }
  });
  onLeaving(({ pathname, searchParams }) => {
    if (/\/read-[^/]*$/.test(pathname)) {
      searchParams.set('ports', ticked().join(' '));
    }
  });
  mountSearch(new Map(boxes().map((box) => [box.value, box.labels?.[0].innerText.trim() ?? ''])));
}
