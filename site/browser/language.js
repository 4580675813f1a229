// The language in which the reader wants to see code. It holds on every page.

import { all } from './dom.js';
import { preferences } from './shelf.js';

const PORTS = ['c', 'java', 'csharp', 'python', 'js'];

// Firefox gives each page that is opened from a file a storage of its own, so links carry the
// choice along under this name.
const CARRIED = 'code';

/** @type {string | undefined} */
let chosen;

/** @returns {string | undefined} nothing, until the reader has picked one */
export function chosenPort() {
  return chosen;
}

/** @type {(within?: ParentNode) => void} */
export function showChosenPort(within = document) {
  if (chosen === undefined) {
    return;
  }
  for (const tab of all('[data-choose]', within)) {
    tab.ariaPressed = String(tab.dataset.choose === chosen);
  }
  for (const part of all('[data-language]', within)) {
    part.hidden = !part.dataset.language?.split(' ').includes(chosen);
  }
}

/** @type {(port: string | null) => void} */
export function choosePort(port) {
  if (port !== null && PORTS.includes(port)) {
    chosen = port;
    preferences.put('port', port);
    showChosenPort();
  }
}

/**
 * Lets `change` add to the address of a link to another page, just before it is followed.
 * @type {(change: (address: URL) => void) => void}
 */
export function onLeaving(change) {
  for (const kind of ['click', 'auxclick', 'contextmenu']) {
    document.addEventListener(kind, ({ target }) => {
      const link = target instanceof Element ? target.closest('a[href*=".html"]') : null;
      if (!(link instanceof HTMLAnchorElement)) {
        return;
      }
      const address = new URL(link.href);
      if (address.pathname === location.pathname && address.hash && !address.search) {
        link.href = address.hash; // a place on this page needs no new load
      } else {
        change(address);
        link.href = address.href;
      }
    });
  }
}

export function mountLanguage() {
  const address = new URL(location.href);
  choosePort(address.searchParams.get(CARRIED) ?? preferences.get('port'));
  if (address.searchParams.has(CARRIED)) {
    address.searchParams.delete(CARRIED);
    history.replaceState(null, '', address);
  }
  onLeaving(({ searchParams }) => {
    // The lab has a script of its own, which tells of a new choice only through the storage.
    const port = preferences.trouble ? chosen : (preferences.get('port') ?? chosen);
    if (port) {
      searchParams.set(CARRIED, port);
    }
  });
  for (const tab of all('[data-choose]')) {
    tab.addEventListener('click', () => {
      const { top } = tab.getBoundingClientRect();
      choosePort(tab.dataset.choose ?? null);
      // The listings above change height too, and would push this one out of sight.
      window.scrollBy(0, tab.getBoundingClientRect().top - top);
    });
  }
}
