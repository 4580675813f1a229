// Which ports' code is shown: one throughout the lessons, and two or more side by side.

import { all, byId, element } from './dom.js';
import { preferences } from './shelf.js';

const LEAST_COLUMNS = 2;
const MAX_MATCHES = 12;

/** @type {(port: string) => void} */
function showPort(port) {
  for (const tab of all('[data-choose]')) {
    tab.ariaPressed = String(tab.dataset.choose === port);
  }
  for (const listing of all('.tabbed [data-port]')) {
    listing.hidden = listing.dataset.port !== port;
  }
}

export function mountTabs() {
  const tabs = all('[data-choose]');
  for (const tab of tabs) {
    tab.addEventListener('click', () => {
      const port = tab.dataset.choose ?? '';
      const { top } = tab.getBoundingClientRect();
      preferences.put('port', port);
      showPort(port);
      // The listings above change height too, and would push this one out of sight.
      window.scrollBy(0, tab.getBoundingClientRect().top - top);
    });
  }
  const remembered = preferences.get('port');
  if (remembered && tabs.some((tab) => tab.dataset.choose === remembered)) {
    showPort(remembered);
  }
}

function mountColumns() {
  const boxes = [...byId('ports', HTMLElement).querySelectorAll('input')];
  const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);

  function showColumns() {
    for (const listing of all('.columns [data-port]')) {
      listing.hidden = !chosen().includes(listing.dataset.port ?? '');
    }
    byId('ports-hint', HTMLElement).hidden = chosen().length >= LEAST_COLUMNS;
  }

  const remembered = preferences.get('columns')?.split(' ') ?? [];
  const isRemembered = boxes.some((box) => remembered.includes(box.value));
  for (const box of boxes) {
    box.checked = isRemembered ? remembered.includes(box.value) : box.checked;
    box.addEventListener('change', () => {
      preferences.put('columns', chosen().join(' '));
      showColumns();
    });
  }
  showColumns();
}

/**
 * What all spellings of a name share, as in `conform show`.
 * @type {(name: string) => string}
 */
function fold(name) {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function mountSearch() {
  /** @type {{ name: string, unit: string, href: string }[]} */
  const index = JSON.parse(byId('function-index', HTMLScriptElement).text);
  const field = byId('search', HTMLInputElement);
  const results = byId('matches', HTMLElement);
  field.addEventListener('input', () => {
    const key = fold(field.value);
    const rows = index
      .filter(({ name }) => fold(name).includes(key))
      .sort((first, second) => first.name.length - second.name.length)
      .slice(0, MAX_MATCHES)
      .map(({ name, unit, href }) =>
        element('li', {}, element('a', { href }, name, element('small', {}, unit))),
      );
    const none = element('li', { class: 'quiet' }, 'No function has such a name.');
    results.replaceChildren(...(field.value === '' ? [] : rows.length > 0 ? rows : [none]));
  });
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') {
      results.querySelector('a')?.click();
    }
  });
}

export function mountReader() {
  mountColumns();
  mountSearch();
  byId('files', HTMLDetailsElement).open = matchMedia('(min-width: 900px)').matches;
}
