// The table of commands, and how a line finds its way to one.

import { afterFirstWord, isComment, splitWords } from '../core/words.js';
import { PLAYER } from '../rules/limits.js';
import { seesSystem } from '../rules/sight.js';
import { isOver } from '../rules/victory.js';
import {
  commandAuto,
  commandBuild,
  commandColonise,
  commandEnd,
  commandGo,
  commandPeace,
  commandResearch,
  commandShip,
  commandStop,
  commandWait,
  commandWar,
} from './actions.js';
import { Rejection, suggestNearest, systemArgument } from './arguments.js';
import { commandDoctrine, showDoctrine } from './doctrines.js';
import { showDump } from './dump.js';
import { showEmpires } from './empires.js';
import { showMap } from './map.js';
import { showNews } from './news.js';
import { showFreePlanets, showPlanets, showSystem } from './planets.js';
import { showHistory, showReport } from './reports.js';
import { showTech } from './research.js';
import { commandLoad, commandSave, commandSlots } from './saving.js';
import { quoted } from './screen.js';
import { showBuildings, showShips } from './shop.js';
import { showStatus } from './status.js';
import { printTable } from './table.js';

/** @import { World } from '../rules/world.js' */
/** @import { MessageKey } from './catalogue_generated.js' */
/** @import { Game } from './game.js' */
/** @import { Screen } from './screen.js' */

/** @typedef {(screen: Screen, world: World) => void} View */
/** @typedef {(game: Game, words: string[]) => void} Handler gets the words after the command */

/**
 * @typedef {object} Command
 * @property {string} [syntax] of its arguments
 * @property {View} [view] shown when it stands alone
 * @property {Handler} [run]
 * @property {number} [arity] how many arguments `run` needs; none by default
 * @property {boolean} [pairs] any number of pairs may follow those
 * @property {boolean} [acts] it is refused once the game is over
 */

/**
 * The catalogue says which commands there are, so that none can lack its help.
 * @template Key
 * @typedef {Key extends `help.${infer Name}` ? Name : never} HelpTopic
 */
/** @typedef {HelpTopic<MessageKey>} CommandName */

/** @type {Record<CommandName, Command>} */
const COMMANDS = {
  help: { syntax: '[COMMAND]', view: showCommands, run: commandHelp, arity: 1 },
  map: { syntax: '[N]', view: showHome, run: commandMap, arity: 1 },
  sys: { syntax: 'N', run: commandSystem, arity: 1 },
  planets: { view: showPlanets },
  tech: { view: showTech },
  r: { syntax: 'TECH', view: showTech, run: commandResearch, arity: 1, acts: true },
  b: {
    syntax: 'mine|lab|yard|fort PLANET',
    view: showBuildings,
    run: commandBuild,
    arity: 2,
    acts: true,
  },
  ship: { syntax: 'KIND COUNT PLANET', view: showShips, run: commandShip, arity: 3, acts: true },
  go: { syntax: 'FROM TO [KIND COUNT]...', run: commandGo, arity: 2, pairs: true, acts: true },
  stop: { syntax: 'N', run: commandStop, arity: 1, acts: true },
  col: { syntax: 'PLANET', view: showFreePlanets, run: commandColonise, arity: 1, acts: true },
  emp: { view: showEmpires },
  war: { syntax: 'LETTER', run: commandWar, arity: 1, acts: true },
  peace: { syntax: 'LETTER', run: commandPeace, arity: 1, acts: true },
  end: { run: commandEnd, acts: true },
  wait: { syntax: 'N', run: commandWait, arity: 1, acts: true },
  auto: { syntax: 'N', run: commandAuto, arity: 1, acts: true },
  battle: { view: showReport },
  doctrine: { syntax: 'FILE|off', view: showDoctrine, run: commandDoctrine, arity: 1, acts: true },
  news: { view: showNews },
  history: { view: showHistory },
  save: { syntax: 'N', run: commandSave, arity: 1 },
  load: { syntax: 'N|backup', run: commandLoad, arity: 1 },
  slots: { run: commandSlots },
  dump: { view: showDump },
  quit: { run: commandQuit },
};

export const COMMAND_NAMES = /** @type {CommandName[]} */ (Object.keys(COMMANDS));

/** @type {View} */
function showHome(screen, world) {
  showMap(screen, world, world.galaxy.seats[PLAYER].home);
  if (!isOver(world)) {
    showStatus(screen, world);
  }
}

/** @type {(world: World, word: string) => number} */
function lookAtSystem(world, word) {
  const system = systemArgument(world, word);
  if (!seesSystem(world, system)) {
    throw new Rejection(['system.unknown', system + 1]);
  }
  return system;
}

/** @type {Handler} */
function commandMap({ screen, world }, [place]) {
  showMap(screen, world, lookAtSystem(world, place));
}

/** @type {Handler} */
function commandSystem({ screen, world }, [place]) {
  showSystem(screen, world, lookAtSystem(world, place));
}

/** @type {Handler} */
function commandQuit(game) {
  game.screen.say('ending.goodbye');
  game.finished = true;
}

/** @type {(name: CommandName) => string} */
function usageOf(name) {
  const { syntax } = COMMANDS[name];
  return syntax ? `${name} ${syntax}` : name;
}

/** @type {(word: string) => CommandName} */
function commandArgument(word) {
  const name = COMMAND_NAMES.find((candidate) => candidate === word);
  if (name === undefined) {
    const suggestions = suggestNearest(word, COMMAND_NAMES);
    throw new Rejection(['input.unknown_command', quoted(word)], ...suggestions);
  }
  return name;
}

/** @type {View} */
function showCommands(screen) {
  const rows = COMMAND_NAMES.map((name) => [usageOf(name), screen.fill(`help.${name}`)]);
  printTable(screen, null, 'll', rows);
}

/** @type {Handler} */
function commandHelp({ screen }, [word]) {
  const name = commandArgument(word);
  screen.printHeading(usageOf(name));
  screen.say(`manual.${name}`);
}

/**
 * A path is kept as it was typed, and counts as one word whatever it holds.
 * @type {(line: string) => string[]}
 */
function splitCommand(line) {
  const words = splitWords(line);
  const [name, ...rest] = words;
  const hasPath = name === 'doctrine' && rest.length > 0 && rest.join(' ') !== 'off';
  return hasPath ? [name, afterFirstWord(line)] : words;
}

/**
 * A line as it is echoed and recorded, or null for a comment.
 * @type {(line: string) => string | null}
 */
export function normaliseCommand(line) {
  const words = splitCommand(line);
  return isComment(words) ? null : words.join(' ');
}

/** @type {(command: Command, count: number) => boolean} */
function takes({ arity = 0, pairs }, count) {
  return count === arity || (pairs === true && count > arity && (count - arity) % 2 === 0);
}

/** @type {(game: Game, words: string[]) => void} */
function dispatch(game, words) {
  const [first = isOver(game.world) ? 'quit' : 'map', ...rest] = words;
  const name = commandArgument(first);
  const command = COMMANDS[name];
  if (rest.length === 0 && command.view) {
    command.view(game.screen, game.world);
  } else if (command.acts && isOver(game.world)) {
    game.screen.say('ending.over');
  } else if (command.run && takes(command, rest.length)) {
    command.run(game, rest);
  } else {
    game.screen.say('input.usage', usageOf(name));
  }
}

/**
 * Carries out a line as it was typed. The answer is on the game's screen.
 * @type {(game: Game, line: string) => void}
 */
export function runCommand(game, line) {
  const words = splitCommand(line);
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
