// Reads what an order is for: a system, an empire or planets. Edition 1 takes only numbers and
// letters. Where an edition takes names, only those on the player's map can be named.

import { fold } from '../core/words.js';
import { PLAYER } from '../rules/limits.js';
import { seesSystem } from '../rules/sight.js';
import { EMPIRE_IDS } from '../rules/tables_generated.js';
import { idsOf, matchChoices, nothingFits, onlyOne, suggestNearest } from './choices.js';
import { ORBITS, letteredEmpire, planetName, smallLetter, systemName } from './names.js';
import { Rejection } from './outcome.js';
import { quoted } from './screen.js';

/** @import { Planet } from '../rules/world.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Choice } from './choices.js' */
/** @import { Game } from './game.js' */

/** @typedef {(planet: Planet) => boolean} Fits whether the order could be given to the planet */
/** @typedef {{ planets: Planet[], isAll: boolean }} PlanetList */

/**
 * A missing word counts as a number too, which then gives the usage.
 * @type {(args: Arguments) => boolean}
 */
function givesNumber(args) {
  return !args.arePlain || args.count === 0 || args.nextIsNumeral || args.next.startsWith('#');
}

/** @type {(args: Arguments, list: readonly unknown[]) => number} */
function takeIndex(args, list) {
  return args.takeNumber(1, list.length) - 1;
}

/** @type {(game: Game, word: string) => number} */
function findSystem({ screen, world }, word) {
  const known = world.galaxy.systems
    .map(({ name }, value) => ({ id: fold(name), value }))
    .filter(({ value }) => seesSystem(world, screen.fog, value));
  const matches = matchChoices(screen, word, known);
  if (matches.length === 0) {
    const suggestions = suggestNearest(screen, word, idsOf(known));
    throw new Rejection('unknown_name', ['input.unknown_system', quoted(word)], ...suggestions);
  }
  return onlyOne(matches, ({ value }) => systemName(screen, world, value)).value;
}

/** @type {(game: Game, args: Arguments) => number} */
export function takeSystem(game, args) {
  return givesNumber(args)
    ? takeIndex(args, game.world.systems)
    : findSystem(game, args.takeWord());
}

/** @type {(game: Game, args: Arguments) => number} */
export function takeSeenSystem(game, args) {
  const system = takeSystem(game, args);
  if (!seesSystem(game.world, game.screen.fog, system)) {
    throw new Rejection('unexplored', ['system.unknown', system + 1]);
  }
  return system;
}

/**
 * For a system that was left out.
 * @type {(game: Game, fits: (system: number) => boolean) => number}
 */
export function onlySystem({ screen, world }, fits) {
  const fitting = [...world.systems.keys()].filter(fits);
  return onlyOne(fitting, (system) => systemName(screen, world, system));
}

/**
 * Takes all the words that are left. If there is none, it is the only one of the candidates.
 * @type {(game: Game, args: Arguments, candidates: readonly number[]) => number}
 */
export function takeSeat({ screen, world: { empires } }, args, candidates) {
  args.join();
  if (args.count === 0) {
    return onlyOne(candidates, (seat) => letteredEmpire(screen, empires[seat]));
  }
  const letters = empires.map((empire) => ({ id: smallLetter(empire), value: empire.seat }));
  if (!args.arePlain || args.names(letters)) {
    return args.takeChoice(letters);
  }
  /** @type {Choice[]} */
  const names = empires
    .map(({ identity }) => EMPIRE_IDS[identity])
    .map((id, value) => ({ id, value, title: `empire.${id}` }));
  return givesNumber(args) ? takeIndex(args, empires) : args.takeChoice(names);
}

/**
 * Where none fits, the likeliest one is taken all the same, so that the rules can say why.
 * @type {(game: Game, planets: Planet[], fits: Fits, lastResort?: Planet) => Planet}
 */
function impliedPlanet({ screen, world }, planets, fits, lastResort) {
  const fitting = planets.filter(fits);
  const likeliest = planets.find(({ owner }) => owner === PLAYER) ?? lastResort;
  return fitting.length === 0 && likeliest
    ? likeliest
    : onlyOne(fitting, (planet) => planetName(screen, world, planet));
}

/** @type {(game: Game, args: Arguments, fits: Fits) => Planet} */
function takePlanet(game, args, fits) {
  const { screen, world } = game;
  if (givesNumber(args)) {
    return world.planets[takeIndex(args, world.planets)];
  }
  const system = findSystem(game, args.takeWord());
  const { planets } = world.systems[system];
  const orbit = ORBITS.findIndex((numeral) => args.skip(fold(numeral)));
  if (orbit >= planets.length) {
    const name = systemName(screen, world, system);
    throw new Rejection('unknown_name', ['input.unknown_planet', name, system + 1]);
  }
  return orbit < 0 ? impliedPlanet(game, planets, fits, planets[0]) : planets[orbit];
}

/**
 * Takes all the words that are left.
 * @type {(game: Game, args: Arguments, fits: Fits) => PlanetList}
 */
export function takePlanets(game, args, fits) {
  const { planets } = game.world;
  if (args.skipAll()) {
    if (!planets.some(fits)) {
      throw nothingFits();
    }
    return { planets: planets.filter(fits), isAll: true };
  }
  // A set, because the screens write a planet as `Sol I #1`, which names it twice.
  const named = new Set(args.count === 0 ? [impliedPlanet(game, planets, fits)] : []);
  while (args.count > 0) {
    named.add(takePlanet(game, args, fits));
  }
  return { planets: [...named], isAll: false };
}
