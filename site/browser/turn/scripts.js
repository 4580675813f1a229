// A golden case that loads a save and types commands, replayed up to one of its turns.

import { copyWorld } from '../../../js/rules/setup.js';
import { MemoryStorage } from '../../../js/save/memory.js';
import { FILES } from '../../../js/save/slots.js';
import { runCommand } from '../../../js/ui/commands.js';
import { resumeGame } from '../../../js/ui/saving.js';
import { Screen } from '../../../js/ui/screen.js';

/** @import { World } from '../../../js/rules/world.js' */
/** @import { FileId } from '../../../js/save/slots.js' */

/** @typedef {{ saves: Partial<Record<FileId, string>>, commands: string[] }} Script */

/**
 * A turn that is about to be played, and the commands up to the one that plays it.
 * @typedef {{ world: World, autopilot: boolean, typed: string[] }} Eve
 */

/** @type {(script: Script) => MemoryStorage} */
function storageOf({ saves }) {
  const storage = new MemoryStorage();
  for (const file of FILES.filter((each) => each in saves)) {
    storage.remember(file, { status: 'ok', bytes: new TextEncoder().encode(saves[file]) });
  }
  return storage;
}

/**
 * In the order in which they are played. A `load` can bring the same number round again.
 * @type {(script: Script) => Eve[]}
 */
export function turnsOf(script) {
  const game = resumeGame({ screen: new Screen(), storage: storageOf(script) });
  if (typeof game === 'string') {
    throw new Error(`the save of a golden case does not load: ${game}`);
  }
  /** @type {Eve[]} */
  const turns = [];
  /** @type {string[]} */
  const typed = [];
  const playTurn = game.playTurn.bind(game);
  game.playTurn = (autopilot) => {
    turns.push({ world: copyWorld(game.world), autopilot, typed: [...typed] });
    playTurn(autopilot);
  };
  for (const command of script.commands) {
    if (!game.finished) {
      typed.push(command);
      runCommand(game, command);
    }
  }
  return turns;
}
