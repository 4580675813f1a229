// Which command a line asks for. The edition has the table of commands.

import { afterFirstWord, isComment, splitWords } from '../core/words.js';
import { Command } from '../rules/tables_generated.js';
import { isOver } from '../rules/victory.js';
import { commandPeace, commandResearch, commandWar } from './actions.js';
import { Arguments } from './arguments.js';
import { commandDoctrine } from './doctrines.js';
import { showEmpires } from './empires.js';
import { commandGo, commandRally, commandStop } from './fleet_orders.js';
import { showFleets } from './fleets.js';
import { commandForecast } from './forecasts.js';
import { commandHelp, findCommand, unknownCommand } from './help.js';
import { showNews } from './news.js';
import { Outcome, Rejection } from './outcome.js';
import { showPlanets } from './planets.js';
import { answerOf } from './protocol.js';
import { commandBuild, commandCancel, commandColonise, commandShip } from './purchases.js';
import { showHistory, showReport } from './reports.js';
import { showTech } from './research.js';
import { commandLoad, commandSave, commandSlots } from './saving.js';
import { showStatus } from './status.js';
import { commandAuto, commandEnd, commandWait } from './turns.js';
import { commandUndo, runOrder } from './undo.js';
import { commandDump, commandMap, commandSystem } from './views.js';

/** @import { CommandId, CommandRow, Edition } from '../rules/tables_generated.js' */
/** @import { Game, Handler } from './game.js' */
/** @import { Answer } from './protocol.js' */

/**
 * A handler is called with a number of words that its command allows. The type checker refuses a
 * command that has none.
 * @type {Record<CommandId, Handler>}
 */
const HANDLERS = {
  help: commandHelp,
  status: ({ screen, world }) => showStatus(screen, world),
  map: commandMap,
  system: commandSystem,
  planets: ({ screen, world }) => showPlanets(screen, world),
  fleet_list: ({ screen, world }) => showFleets(screen, world),
  tech: ({ screen, world }) => showTech(screen, world),
  research: commandResearch,
  build: commandBuild,
  ship: commandShip,
  go: commandGo,
  stop: commandStop,
  rally: commandRally,
  forecast: commandForecast,
  colonise: commandColonise,
  cancel: commandCancel,
  undo: commandUndo,
  empires: ({ screen, world }) => showEmpires(screen, world),
  war: commandWar,
  peace: commandPeace,
  end: commandEnd,
  wait: commandWait,
  auto: commandAuto,
  battle: ({ screen, world, journal }) => showReport(screen, world, journal.report),
  doctrine: commandDoctrine,
  news: ({ screen, world, journal }) => showNews(screen, world, journal),
  history: ({ screen, world }) => showHistory(screen, world),
  save: commandSave,
  load: commandLoad,
  slots: commandSlots,
  dump: commandDump,
  quit: commandQuit,
};

/** @type {Handler} */
function commandQuit(game) {
  game.screen.say('ending.goodbye');
  game.finished = true;
}

/**
 * A path is kept as it was typed, and counts as one word whatever it holds. The word `off` alone
 * is no path.
 * @type {(edition: Edition, line: string) => string[]}
 */
function splitCommand(edition, line) {
  const words = splitWords(line);
  const [name, ...rest] = words;
  const hasPath = rest.length > 0 && findCommand(edition, name)?.path && rest.join(' ') !== 'off';
  return hasPath ? [name, afterFirstWord(line)] : words;
}

/**
 * A line as it is echoed and recorded, or null for a comment.
 * @type {(edition: Edition, line: string) => string | null}
 */
export function normaliseCommand(edition, line) {
  const words = splitCommand(edition, line);
  return isComment(words) ? null : words.join(' ');
}

/**
 * An empty line shows the map, and leaves a game that is over.
 * @type {(game: Game, word: string | undefined) => CommandRow}
 */
function commandFor({ screen, world }, word) {
  const { edition } = world;
  if (word === undefined) {
    return edition.commands[isOver(world) ? Command.QUIT : Command.MAP];
  }
  const command = findCommand(edition, word);
  if (command === undefined) {
    throw unknownCommand(screen, word);
  }
  return command;
}

/** @type {(game: Game, words: string[]) => void} */
function dispatch(game, words) {
  const command = commandFor(game, words[0]);
  const args = new Arguments(game.screen, command, words.slice(1));
  const givesOrder = command.acts && !args.onlyShow;
  game.outcome.command = command.id;
  if (givesOrder && isOver(game.world)) {
    throw new Rejection('game_over', ['ending.over']);
  }
  args.checkCount();
  const carryOut = () => HANDLERS[command.id](game, args);
  if (givesOrder && !command.endsTurn && game.world.edition.keepsOrders) {
    runOrder(game, command, words.join(' '), carryOut);
  } else {
    carryOut();
  }
}

/** @type {(game: Game, respond: () => void) => Answer} */
function answer(game, respond) {
  game.outcome = new Outcome();
  try {
    respond();
  } catch (error) {
    if (!(error instanceof Rejection)) {
      throw error;
    }
    game.outcome.refusal ??= error.id;
    error.messages.forEach((message) => game.screen.say(...message));
  }
  return answerOf(game);
}

/**
 * Carries out a line as it was typed. The prose is on the game's screen, and the result is the
 * answer for programs. A comment gets neither.
 * @type {(game: Game, line: string) => Answer | null}
 */
export function runCommand(game, line) {
  const words = splitCommand(game.world.edition, line);
  return isComment(words) ? null : answer(game, () => dispatch(game, words));
}

/**
 * Answers a line that could not be read.
 * @type {(game: Game, reason: 'too_long' | 'not_text') => Answer}
 */
export function skipLine(game, reason) {
  return answer(game, () => {
    throw new Rejection(reason, [`input.${reason}`]);
  });
}
