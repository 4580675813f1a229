// Saving and loading, as the player sees them.

import { encode, sameBytes } from '../core/text.js';
import { printable } from '../core/unicode.js';
import { PLAYER } from '../rules/limits.js';
import { isOver } from '../rules/victory.js';
import { SaveFault } from '../save/document.js';
import { readSave } from '../save/reader.js';
import { AUTOSAVE, LAST_SLOT, SLOTS, backUpAutosave, peekSummary } from '../save/slots.js';
import { writeSave } from '../save/writer.js';
import { numberArgument } from './arguments.js';
import { Game } from './game.js';
import { showStatus } from './status.js';

/** @import { World } from '../rules/world.js' */
/** @import { ReadStatus, Slot } from '../save/slots.js' */
/** @import { Handler } from './commands.js' */
/** @import { Host } from './game.js' */
/** @import { Screen } from './screen.js' */

const MAX_SHOWN = 60;

/** @type {(screen: Screen, status: ReadStatus) => string} */
export function describeRead(screen, status) {
  return screen.fill(`file.${status}`);
}

/** @type {(screen: Screen, fault: SaveFault) => string} */
export function describeFault(screen, { id, details }) {
  const shown = details.map((detail) => printable(String(detail), MAX_SHOWN));
  return screen.fill(`fault.${id}`, ...shown);
}

/** @type {(screen: Screen, slot: Slot) => string} */
function slotName(screen, slot) {
  if (slot === AUTOSAVE) {
    return screen.fill('slot.auto');
  }
  return slot === 'backup' ? screen.fill('slot.backup') : screen.fill('slot.name', slot);
}

/** @type {(screen: Screen, bytes: Uint8Array) => string} */
function summaryOf(screen, bytes) {
  const summary = peekSummary(bytes);
  return summary === undefined ? screen.fill('slot.no_summary') : printable(summary, MAX_SHOWN);
}

/** @type {(bytes: Uint8Array) => World | SaveFault} */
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

/**
 * Starts from the storage's file `named`, or tells in words why it cannot.
 * @type {(host: Host) => Game | string}
 */
export function resumeGame(host) {
  const { screen, storage } = host;
  const { status, bytes } = storage.read('named');
  if (status !== 'ok') {
    return describeRead(screen, status);
  }
  const loaded = loadSave(bytes);
  if (loaded instanceof SaveFault) {
    return screen.fill('slot.corrupted', describeFault(screen, loaded));
  }
  const game = new Game(host, loaded);
  game.origin = bytes;
  game.ownsAutosave = sameBytes(storage.read(AUTOSAVE).bytes, bytes);
  screen.printHeading(screen.fill('welcome.title'));
  showStatus(screen, loaded);
  return game;
}

/** @type {(game: Game) => void} */
export function mentionUnfinishedGame({ screen, storage }) {
  const { status, bytes } = storage.read(AUTOSAVE);
  if (status !== 'ok') {
    return;
  }
  const loaded = loadSave(bytes);
  if (!(loaded instanceof SaveFault) && !isOver(loaded)) {
    screen.printLine();
    screen.say('welcome.unfinished', summaryOf(screen, bytes));
  }
}

/** @type {(game: Game, slot: Slot) => boolean} */
function saveGame({ screen, storage, world }, slot) {
  const planets = world.empires[PLAYER].planets.length;
  const summary = screen.fill('slot.summary', world.turn, screen.fill('empire.terran'), planets);
  const isSaved = storage.write(slot, encode(writeSave(world, summary)));
  if (!isSaved) {
    screen.say('slot.not_saved', slotName(screen, slot));
  }
  return isSaved;
}

/** @type {(game: Game) => void} */
export function autosave(game) {
  game.ownsAutosave ||= backUpAutosave(game.storage);
  if (game.ownsAutosave) {
    saveGame(game, AUTOSAVE);
  } else {
    game.screen.say('slot.no_backup');
  }
}

/** @type {(word: string) => Slot} */
function slotArgument(word) {
  return SLOTS[numberArgument(word, 0, LAST_SLOT)];
}

/** @type {Handler} */
export function commandSave(game, [word]) {
  const slot = slotArgument(word);
  if (slot === AUTOSAVE) {
    game.screen.say('slot.auto_only');
  } else if (saveGame(game, slot)) {
    game.screen.say('slot.saved', slotName(game.screen, slot));
  }
}

/** @type {(game: Game, slot: Slot) => void} */
function loadSlot(game, slot) {
  const { screen, storage } = game;
  const { status, bytes } = storage.read(slot);
  if (status !== 'ok') {
    screen.say('slot.not_loaded', slotName(screen, slot), describeRead(screen, status));
    return;
  }
  const loaded = loadSave(bytes);
  if (loaded instanceof SaveFault) {
    screen.printLine(screen.fill('slot.corrupted', describeFault(screen, loaded)));
    return;
  }
  game.enterWorld(loaded);
  game.origin = bytes;
  if (slot === AUTOSAVE || slot === 'backup') {
    game.ownsAutosave = slot === AUTOSAVE;
  }
  screen.say('slot.loaded', slotName(screen, slot));
  showStatus(screen, loaded);
}

/** @type {Handler} */
export function commandLoad(game, [word]) {
  loadSlot(game, word === 'backup' ? word : slotArgument(word));
}

/** @type {Handler} */
export function commandSlots({ screen, storage }) {
  for (const slot of SLOTS) {
    const { status, bytes } = storage.read(slot);
    const name = slotName(screen, slot);
    if (status === 'ok') {
      screen.printLine(`${name}: ${summaryOf(screen, bytes)}`);
    } else if (status !== 'missing') {
      screen.printLine(`${name}: ${describeRead(screen, status)}`);
    } else if (slot !== AUTOSAVE && slot !== 'backup') {
      screen.printLine(`${name}: ${screen.fill('slot.empty')}`);
    }
  }
}
