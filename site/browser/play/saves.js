// The panel of saves: the slots, and the files that every port reads and writes.

import { encode } from '../../../js/core/text.js';
import { printable } from '../../../js/core/unicode.js';
import { AUTOSAVE, SLOTS, peekSummary } from '../../../js/save/slots.js';
import { button, element } from '../dom.js';

/** @import { Slot } from '../../../js/save/slots.js' */
/** @import { Sitting } from './sitting.js' */

const MAX_SUMMARY = 60;
const DOWNLOAD_GRACE_MS = 60_000;

/** @type {(name: string, bytes: Uint8Array) => void} */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** @type {(sitting: Sitting) => void} */
export function exportGame(sitting) {
  const { galaxy, turn } = sitting.world;
  download(`cosmos-${galaxy.seed}-turn-${turn}.sav`, encode(sitting.toSave()));
}

/** @type {(sitting: Sitting, slot: Slot, run: (command: string) => void) => HTMLElement} */
function slotRow({ storage }, slot, run) {
  const { status, bytes } = storage.read(slot);
  const isAutomatic = slot === AUTOSAVE || slot === 'backup';
  const name = slot === AUTOSAVE ? 'Autosave' : slot === 'backup' ? 'Backup' : `Slot ${slot}`;
  const file = slot === 'backup' ? 'backup.sav' : `slot${slot}.sav`;
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const offer = (label, action) => button(label, action, { 'aria-label': `${label}: ${name}` });
  const summary = status === 'missing' ? 'empty' : (peekSummary(bytes) ?? 'damaged');
  return element(
    'li',
    { class: 'row' },
    element('span', {}, element('b', {}, name), ` ${printable(summary, MAX_SUMMARY)}`),
    ...(isAutomatic ? [] : [offer('Save', () => run(`save ${slot}`))]),
    ...(status === 'ok'
      ? [offer('Load', () => run(`load ${slot}`)), offer('Export', () => download(file, bytes))]
      : []),
  );
}

/** @type {(sitting: Sitting, run: (command: string) => void) => HTMLElement[]} */
export function slotRows(sitting, run) {
  return SLOTS.map((slot) => slotRow(sitting, slot, run));
}
