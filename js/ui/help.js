// The words of the commands, and the help on commands and things.

import { usageOf } from './arguments.js';
import { BUILDINGS, SHIPS, TECHS, idsOf, suggestNearest } from './choices.js';
import { Rejection } from './outcome.js';
import { explainTech } from './research.js';
import { listed, quoted } from './screen.js';
import { explainBuilding, explainShip } from './shop.js';
import { printTable } from './table.js';

/** @import { CommandRow, Edition } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { Choice } from './choices.js' */
/** @import { Handler } from './game.js' */
/** @import { Screen, View } from './screen.js' */

/**
 * @param {Choice[]} choices
 * @param {(screen: Screen, world: World, index: number) => void} explain
 * @returns {Choice<View>[]}
 */
function topics(choices, explain) {
  return choices.map((choice) => ({
    ...choice,
    value: (screen, world) => explain(screen, world, choice.value),
  }));
}

/** One list, so that a name must be clear among them all. */
const THINGS = [
  ...topics(BUILDINGS, explainBuilding),
  ...topics(SHIPS, explainShip),
  ...topics(TECHS, explainTech),
];

/** @type {(edition: Edition, word: string) => CommandRow | undefined} */
export function findCommand({ commands }, word) {
  return commands.find(({ words }) => words.includes(word));
}

/**
 * A wrong guess that ends the turn could not be taken back, so a careful edition never makes one.
 * @type {(screen: Screen, word: string) => Rejection}
 */
export function unknownCommand(screen, word) {
  const { commands, plainArguments } = screen.edition;
  const offered = commands.flatMap(({ words, endsTurn }) =>
    endsTurn && plainArguments ? [] : words,
  );
  const suggestions = suggestNearest(screen, word, offered);
  return new Rejection('unknown_command', ['input.unknown_command', quoted(word)], ...suggestions);
}

/** @type {View} */
function showCommands(screen, { edition }) {
  const rows = edition.commands
    .filter(({ words }) => words.length > 0)
    .map((command) => [usageOf(command), screen.fill(`help.${command.topic}`)]);
  printTable(screen, null, 'll', rows);
}

/** @type {(screen: Screen, command: CommandRow) => void} */
function explainCommand(screen, command) {
  const [, ...others] = command.words;
  screen.printHeading(usageOf(command));
  screen.say(`manual.${command.topic}`);
  if (others.length > 0) {
    screen.say('input.other_words', listed(others.map((word) => `\`${word}\``)));
  }
}

/** @type {Handler} */
export function commandHelp({ screen, world }, args) {
  args.join();
  const word = args.next;
  const command = findCommand(world.edition, word);
  if (args.onlyShow) {
    showCommands(screen, world);
  } else if (command !== undefined) {
    explainCommand(screen, command);
  } else if (!args.arePlain) {
    throw unknownCommand(screen, word);
  } else if (args.names(THINGS)) {
    args.takeChoice(THINGS)(screen, world);
  } else {
    const suggestions = suggestNearest(screen, word, idsOf(THINGS));
    throw new Rejection('unknown_name', ['input.unknown_topic', quoted(word)], ...suggestions);
  }
}
