// Saving and loading, as the player sees them.

import { encode, sameBytes } from '../core/text.js';
import { PLAYER } from '../rules/limits.js';
import { SaveFault } from '../save/document.js';
import { AUTOSAVE, LAST_SLOT, SLOTS, backUpAutosave } from '../save/slots.js';
import { writeSave } from '../save/writer.js';
import { showDifficulty } from './empires.js';
import { Game } from './game.js';
import { Rejection } from './outcome.js';
import { describeRead, describeRefusal, loadSave, slotName, summaryOf } from './slots.js';
import { showStatus } from './status.js';

/** @import { Slot } from '../save/slots.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Handler, Host } from './game.js' */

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
    return describeRefusal(screen, loaded);
  }
  const game = new Game(host, loaded.world, loaded.journal);
  game.origin = bytes;
  game.ownsAutosave = sameBytes(storage.read(AUTOSAVE).bytes, bytes);
  screen.printHeading(screen.fill('welcome.title'));
  showDifficulty(screen, loaded.world);
  showStatus(screen, loaded.world);
  return game;
}

/** @type {(game: Game, slot: Slot) => boolean} */
function saveGame({ screen, storage, world, journal }, slot) {
  const planets = world.empires[PLAYER].planets.length;
  const summary = screen.fill('slot.summary', world.turn, screen.fill('empire.terran'), planets);
  const isSaved = storage.write(slot, encode(writeSave({ world, journal }, summary)));
  if (!isSaved) {
    screen.say('slot.not_saved', slotName(screen, slot));
  }
  return isSaved;
}

/** @type {(game: Game) => void} */
export function autosave(game) {
  game.ownsAutosave ||= backUpAutosave(game.storage);
  if (!game.ownsAutosave) {
    game.screen.say('slot.no_backup');
  }
  game.outcome.autosaveFailed = !(game.ownsAutosave && saveGame(game, AUTOSAVE));
}

/** @type {(args: Arguments) => Slot} */
function takeSlot(args) {
  return SLOTS[args.takeNumber(0, LAST_SLOT)];
}

/** @type {Handler} */
export function commandSave(game, args) {
  const slot = takeSlot(args);
  if (slot === AUTOSAVE) {
    throw new Rejection('autosave_slot', ['slot.auto_only']);
  }
  if (!saveGame(game, slot)) {
    throw new Rejection('not_saved');
  }
  game.screen.say('slot.saved', slotName(game.screen, slot));
}

/** @type {(game: Game, slot: Slot) => void} */
function loadSlot(game, slot) {
  const { screen, storage } = game;
  const { status, bytes } = storage.read(slot);
  if (status !== 'ok') {
    const reason = describeRead(screen, status);
    throw new Rejection('not_loaded', ['slot.not_loaded', slotName(screen, slot), reason]);
  }
  const loaded = loadSave(bytes);
  if (loaded instanceof SaveFault) {
    screen.printLine(describeRefusal(screen, loaded));
    throw new Rejection('bad_save');
  }
  game.forgetOrders();
  game.enterWorld(loaded);
  game.origin = bytes;
  if (slot === AUTOSAVE || slot === 'backup') {
    game.ownsAutosave = slot === AUTOSAVE;
  }
  screen.say('slot.loaded', slotName(screen, slot));
  showStatus(screen, loaded.world);
}

/** @type {Handler} */
export function commandLoad(game, args) {
  loadSlot(game, args.skip('backup') ? 'backup' : takeSlot(args));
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
