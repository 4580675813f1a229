// The three ways in which a world comes to be: empty for the loader, new, or as a copy.
// Invariant: its bus then carries the rules' own listeners and no others, bound to this world.
// Specification: docs/spec/rules.md, "A new game".

import { Dice } from '../core/dice.js';
import { subscribeGrudges } from './diplomacy.js';
import { firstEdition } from './edition.js';
import { generateGalaxy } from './galaxy.js';
import { addShips, replacePlanet } from './holdings.js';
import { PLAYER } from './limits.js';
import { exploreAround } from './sight.js';
import { World } from './world.js';

/** @import { Sizes } from './chart.js' */
/** @import { Edition } from './tables_generated.js' */

/**
 * What decides a new game besides its seed. By default it is of edition 1, and between AIs.
 * @typedef {Sizes & { edition?: Edition, hasHuman?: boolean }} Setup
 */

/**
 * The galaxy with nothing owned and nothing flying: where a new game and a load both start.
 * @type {(seed: number, setup?: Setup) => World}
 */
export function createEmptyWorld(seed, setup = {}) {
  const { edition = firstEdition(), hasHuman = false } = setup;
  const dice = new Dice(seed);
  const world = new World(edition, generateGalaxy(edition, dice, setup), dice, hasHuman);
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
