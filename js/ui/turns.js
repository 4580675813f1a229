// The commands that end turns.

import { isOver } from '../rules/victory.js';
import { numberArgument } from './arguments.js';
import { autosave } from './saving.js';
import { showStatus } from './status.js';

/** @import { Game, Handler } from './game.js' */

/** @type {(game: Game, turns: number, autopilot: boolean) => void} */
function advanceTurns(game, turns, autopilot) {
  const { screen, world } = game;
  game.alerted = false;
  for (let played = 0; played < turns && !isOver(world); played++) {
    if (game.alerted && !autopilot) {
      screen.say('input.interrupted');
      break;
    }
    game.playTurn(autopilot);
  }
  autosave(game);
  showStatus(screen, world);
}

/** @type {Handler} */
export function commandEnd(game) {
  advanceTurns(game, 1, false);
}

/** @type {Handler} */
export function commandWait(game, [turns]) {
  advanceTurns(game, numberArgument(turns, 1, game.world.edition.turnLimit), false);
}

/** @type {Handler} */
export function commandAuto(game, [turns]) {
  advanceTurns(game, numberArgument(turns, 1, game.world.edition.turnLimit), true);
}
