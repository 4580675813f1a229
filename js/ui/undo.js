// Taking orders back. The game before each order is kept as a save, which also shows whether the
// order changed anything.

import { encode } from '../core/text.js';
import { MAX_UNDO } from '../rules/tables_generated.js';
import { readSave } from '../save/reader.js';
import { writeSave } from '../save/writer.js';
import { Rejection } from './outcome.js';
import { autosave } from './saving.js';
import { quoted } from './screen.js';

/** @import { CommandRow } from '../rules/tables_generated.js' */
/** @import { Game, Handler } from './game.js' */

/** @type {(game: Game, command: CommandRow, line: string, carryOut: () => void) => void} */
export function runOrder(game, command, line, carryOut) {
  const before = writeSave(game, '-');
  carryOut();
  if (writeSave(game, '-') === before) {
    return;
  }
  if (command.answered) {
    game.forgetOrders();
    game.wasAnswered = true;
  } else if (command.id !== 'undo') {
    game.pastOrders = [...game.pastOrders, { line, before }].slice(-MAX_UNDO);
  }
  autosave(game);
}

/** @type {Handler} */
export function commandUndo(game) {
  const order = game.pastOrders.pop();
  if (order === undefined) {
    const reason = game.wasAnswered ? 'cannot_undo' : 'nothing_to_undo';
    throw new Rejection(reason, [`orders.${reason}`]);
  }
  game.enterWorld(readSave(encode(order.before)));
  game.screen.say('orders.undone', quoted(order.line));
}
