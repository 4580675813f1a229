// What the slots hold, and why a file was refused, in words.

import { printable } from '../core/unicode.js';
import { MAX_DETAIL, MAX_SUMMARY } from '../rules/tables_generated.js';
import { isOver } from '../rules/victory.js';
import { SaveFault } from '../save/document.js';
import { readSave } from '../save/reader.js';
import { AUTOSAVE, peekSummary } from '../save/slots.js';

/** @import { SavedGame } from '../save/reader.js' */
/** @import { ReadStatus, Slot, Storage } from '../save/slots.js' */
/** @import { Screen } from './screen.js' */

/** @type {(screen: Screen, status: ReadStatus) => string} */
export function describeRead(screen, status) {
  return screen.fill(`file.${status}`);
}

/** @type {(screen: Screen, fault: SaveFault) => string} */
export function describeFault(screen, { id, details }) {
  const shown = details.map((detail) => printable(String(detail), MAX_DETAIL));
  return screen.fill(`fault.${id}`, ...shown);
}

/** @type {(screen: Screen, slot: Slot) => string} */
export function slotName(screen, slot) {
  if (slot === AUTOSAVE) {
    return screen.fill('slot.auto');
  }
  return slot === 'backup' ? screen.fill('slot.backup') : screen.fill('slot.name', slot);
}

/** @type {(screen: Screen, bytes: Uint8Array) => string} */
export function summaryOf(screen, bytes) {
  const summary = peekSummary(bytes);
  return summary === undefined ? screen.fill('slot.no_summary') : printable(summary, MAX_SUMMARY);
}

/** @type {(bytes: Uint8Array) => SavedGame | SaveFault} */
export function loadSave(bytes) {
  try {
    return readSave(bytes);
  } catch (error) {
    if (error instanceof SaveFault) {
      return error;
    }
    throw error;
  }
}

/** @type {(screen: Screen, storage: Storage) => void} */
export function mentionUnfinishedGame(screen, storage) {
  const { status, bytes } = storage.read(AUTOSAVE);
  if (status !== 'ok') {
    return;
  }
  const loaded = loadSave(bytes);
  if (!(loaded instanceof SaveFault) && !isOver(loaded.world)) {
    screen.printLine();
    screen.say('welcome.unfinished', summaryOf(screen, bytes));
  }
}

/** @type {(screen: Screen, fault: SaveFault) => string} */
export function describeRefusal(screen, fault) {
  const key = fault.isTooNew ? 'slot.too_new' : 'slot.corrupted';
  return screen.fill(key, describeFault(screen, fault));
}
