// The commands that end turns.

import { isOver } from '../rules/victory.js';
import { needsAttention } from './alerts.js';
import { autosave } from './saving.js';
import { showStatus } from './status.js';

/** @import { Game, Handler } from './game.js' */

/** @type {(game: Game, turns: number, autopilot: boolean) => void} */
function advanceTurns(game, turns, autopilot) {
  const { screen, world } = game;
  game.forgetOrders();
  game.alerted = false;
  for (let played = 0; played < turns && !isOver(world); played++) {
    if (game.alerted && !autopilot) {
      screen.say('input.interrupted');
      break;
    }
    game.playTurn(autopilot);
    game.alerted ||= !autopilot && needsAttention(world, screen.fog);
  }
  autosave(game);
  showStatus(screen, world);
}

/** @type {Handler} */
export function commandEnd(game) {
  advanceTurns(game, 1, false);
}

/** @type {Handler} */
export function commandWait(game, args) {
  advanceTurns(game, args.takeNumber(1, game.world.edition.turnLimit), false);
}

/** @type {Handler} */
export function commandAuto(game, args) {
  advanceTurns(game, args.takeNumber(1, game.world.edition.turnLimit), true);
}
