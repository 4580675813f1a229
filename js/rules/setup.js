// The three ways in which a world comes to be: empty for the loader, new, or as a copy.
// Invariant: its bus then carries the rules' own listeners and no others, bound to this world.
// Specification: docs/spec/rules.md, "A new game".

import { Dice } from '../core/dice.js';
import { subscribeGrudges } from './diplomacy.js';
import { firstEdition } from './edition.js';
import { generateGalaxy } from './galaxy.js';
import { addShips, replacePlanet } from './holdings.js';
import { PLAYER } from './limits.js';
import { difficultyBonus } from './outlook.js';
import { exploreAround, rememberStart } from './sight.js';
import { DIFFICULTY_IDS } from './tables_generated.js';
import { World } from './world.js';

/** @import { Sizes } from './chart.js' */
/** @import { DifficultyId, Edition } from './tables_generated.js' */

/**
 * What decides a new game besides its seed. By default it is of edition 1, and between AIs.
 * The difficulty is normal by default, and means nothing without skilled rivals.
 * @typedef {Sizes & { edition?: Edition, difficulty?: DifficultyId, hasHuman?: boolean }} Setup
 */

/**
 * The galaxy with nothing owned and nothing flying: where a new game and a load both start.
 * @type {(seed: number, setup?: Setup) => World}
 */
export function createEmptyWorld(seed, setup = {}) {
  const { edition = firstEdition(), difficulty = 'normal', hasHuman = false } = setup;
  const dice = new Dice(seed);
  const world = new World(edition, generateGalaxy(edition, dice, setup), dice, hasHuman);
  world.difficulty = edition.difficulties[DIFFICULTY_IDS.indexOf(difficulty)];
  for (const { seat, bonus } of world.empires) {
    bonus.income = bonus.science = difficultyBonus(world, seat);
  }
  subscribeGrudges(world);
  return world;
}

/** @type {(seed: number, setup?: Setup) => World} */
export function createWorld(seed, setup) {
  const world = createEmptyWorld(seed, setup);
  const { startLevels, startResources, startShips } = world.edition;
  for (const empire of world.empires) {
    const homeworld = world.planets[empire.seat];
    replacePlanet(world, homeworld, { owner: empire.seat, levels: [...startLevels] });
    empire.resources = [...startResources];
    addShips(world, empire.seat, homeworld.system, startShips);
  }
  exploreAround(world, world.galaxy.seats[PLAYER].home);
  rememberStart(world);
  return world;
}

/**
 * Playing the copy neither changes the original nor reaches those who listen to it.
 * @type {(original: World) => World}
 */
export function copyWorld(original) {
  const { edition, galaxy, dice, bus, ...state } = original;
  const copy = new World(edition, galaxy, new Dice(dice.state), original.hasHuman);
  Object.assign(copy, structuredClone(state));
  subscribeGrudges(copy);
  return copy;
}
