// Which command a line asks for, and the help. The edition has the table of commands.

import { afterFirstWord, isComment, splitWords } from '../core/words.js';
import { isOver } from '../rules/victory.js';
import {
  commandBuild,
  commandColonise,
  commandGo,
  commandPeace,
  commandResearch,
  commandShip,
  commandStop,
  commandWar,
} from './actions.js';
import { Rejection, suggestNearest } from './arguments.js';
import { commandDoctrine } from './doctrines.js';
import { showDump } from './dump.js';
import { showEmpires } from './empires.js';
import { showNews } from './news.js';
import { showPlanets } from './planets.js';
import { showHistory, showReport } from './reports.js';
import { showTech } from './research.js';
import { commandLoad, commandSave, commandSlots } from './saving.js';
import { quoted } from './screen.js';
import { printTable } from './table.js';
import { commandAuto, commandEnd, commandWait } from './turns.js';
import { commandMap, commandSystem } from './views.js';

/** @import { CommandId, CommandRow, Edition } from '../rules/tables_generated.js' */
/** @import { Game, Handler } from './game.js' */

/**
 * A handler is called with a number of words that its command allows. The type checker refuses a
 * command that has none.
 * @type {Record<CommandId, Handler>}
 */
const HANDLERS = {
  help: commandHelp,
  map: commandMap,
  system: commandSystem,
  planets: ({ screen, world }) => showPlanets(screen, world),
  tech: ({ screen, world }) => showTech(screen, world),
  research: commandResearch,
  build: commandBuild,
  ship: commandShip,
  go: commandGo,
  stop: commandStop,
  colonise: commandColonise,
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
  dump: ({ screen, world }) => showDump(screen, world),
  quit: commandQuit,
};

/** @type {Handler} */
function commandQuit(game) {
  game.screen.say('ending.goodbye');
  game.finished = true;
}

/** @type {(command: CommandRow) => string} */
function usageOf({ words: [word], parameters }) {
  return parameters === '' ? word : `${word} ${parameters}`;
}

/** @type {(edition: Edition, word: string) => CommandRow | undefined} */
function findCommand({ commands }, word) {
  return commands.find(({ words }) => words.includes(word));
}

/** @type {(edition: Edition, word: string) => CommandRow} */
function commandArgument(edition, word) {
  const command = findCommand(edition, word);
  if (command === undefined) {
    const known = edition.commands.flatMap(({ words }) => words);
    throw new Rejection(['input.unknown_command', quoted(word)], ...suggestNearest(word, known));
  }
  return command;
}

/** @type {Handler} */
function commandHelp({ screen, world: { edition } }, [word]) {
  if (word === undefined) {
    const rows = edition.commands
      .filter(({ words }) => words.length > 0)
      .map((command) => [usageOf(command), screen.fill(`help.${command.topic}`)]);
    printTable(screen, null, 'll', rows);
    return;
  }
  const command = commandArgument(edition, word);
  screen.printHeading(usageOf(command));
  screen.say(`manual.${command.topic}`);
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

/** @type {(command: CommandRow, count: number) => boolean} */
function takes({ required, optional, repeats }, count) {
  const extra = count - required - optional;
  return count >= required && (extra <= 0 || (repeats > 0 && extra % repeats === 0));
}

/** @type {(game: Game, words: string[]) => void} */
function dispatch(game, [first, ...rest]) {
  const { screen, world } = game;
  if (first === undefined) {
    HANDLERS[isOver(world) ? 'quit' : 'map'](game, []);
    return;
  }
  const command = commandArgument(world.edition, first);
  const onlyShows = command.shows && rest.length === 0;
  if (command.acts && !onlyShows && isOver(world)) {
    screen.say('ending.over');
  } else if (onlyShows || takes(command, rest.length)) {
    HANDLERS[command.id](game, rest);
  } else {
    screen.say('input.usage', usageOf(command));
  }
}

/**
 * Carries out a line as it was typed. The answer is on the game's screen.
 * @type {(game: Game, line: string) => void}
 */
export function runCommand(game, line) {
  const words = splitCommand(game.world.edition, line);
  if (isComment(words)) {
    return;
  }
  try {
    dispatch(game, words);
  } catch (error) {
    if (!(error instanceof Rejection)) {
      throw error;
    }
    for (const message of error.messages) {
      game.screen.say(...message);
    }
  }
}
