// Makes a galaxy from a seed: its size, the seats, the homes, the names and the planets. lanes.js
// makes its shape.
// Invariant: a save holds only the seed and the sizes, so every draw here, and their order, is
// part of the save format.
// Specification: docs/spec/galaxy.md.

import { mapNumbers, maxBy } from '../core/numbers.js';
import { layOutSystems } from './lanes.js';
import { PLAYER } from './limits.js';
import { Empire, Personality, PlanetKind, RESOURCE_IDS, STAR_NAMES } from './tables_generated.js';

/** @import { Dice } from '../core/dice.js' */
/** @import { Galaxy, GeneratedPlanet, Layout, Nature, Sizes } from './chart.js' */
/** @import { Edition } from './tables_generated.js' */

/**
 * Both sizes are drawn even if they are given, so that giving the drawn ones changes nothing.
 * @type {(edition: Edition, dice: Dice, asked: Sizes) => Required<Sizes>}
 */
function chooseSizes(edition, dice, asked) {
  const systems = edition.defaultSystemsLeast + dice.below(edition.defaultSystemsSpread);
  const empires = dice.chance(edition.fourEmpiresChance) ? 4 : 3;
  return { systems: asked.systems ?? systems, empires: asked.empires ?? empires };
}

/**
 * Who would sit in each seat of a full table.
 * @param {Dice} dice
 */
function seatEmpires(dice) {
  const rivals = dice.shuffle([Empire.ORION, Empire.LYRA, Empire.VEGA]);
  const characters = dice.shuffle([Personality.WARLORD, Personality.BUILDER, Personality.SCHOLAR]);
  return {
    identities: [Empire.TERRAN, ...rivals],
    personalities: [dice.pick(Object.values(Personality)), ...characters],
  };
}

/**
 * The system whose distance to the nearest of the others is the greatest.
 * @type {(layout: Layout, others: number[]) => number}
 */
function farthestSystem({ distance }, others) {
  return maxBy([...distance.keys()], (system) =>
    others.reduce((gap, other) => Math.min(gap, distance[system][other]), distance.length),
  );
}

/**
 * Homes lie as far apart as they can, and are dealt at random so that no seat is favoured.
 * @type {(layout: Layout, dice: Dice, count: number) => number[]}
 */
function chooseHomes(layout, dice, count) {
  const anchor = dice.below(layout.systems.length);
  const homes = [farthestSystem(layout, [anchor])];
  while (homes.length < count) {
    homes.push(farthestSystem(layout, homes));
  }
  return dice.shuffle(homes);
}

/**
 * The number of names is prime, so any stride reaches each of them once before it repeats.
 * @type {(layout: Layout, dice: Dice, sol: number) => void}
 */
function nameSystems({ systems }, dice, sol) {
  let name = dice.below(STAR_NAMES.length);
  const stride = 1 + dice.below(STAR_NAMES.length - 1);
  for (const system of systems) {
    if (system === systems[sol]) {
      system.name = 'Sol';
    } else {
      system.name = STAR_NAMES[name];
      name = (name + stride) % STAR_NAMES.length;
    }
  }
}

/**
 * One draw gives a bit for each resource, which is added to its richness.
 * @type {(edition: Edition, dice: Dice) => Nature}
 */
function drawPlanet({ planetKinds }, dice) {
  const kind = planetKinds[dice.pickWeighted(planetKinds.map(({ weight }) => weight))];
  const bonus = dice.below(2 ** RESOURCE_IDS.length);
  const richness = mapNumbers(kind.richness, (base, resource) => base + ((bonus >> resource) & 1));
  return { kind, richness };
}

/**
 * Each home's nearest system that is not spoken for. Homes choose in system order, not seat order,
 * so that a contested outpost favours no seat.
 * @type {(layout: Layout, homes: number[]) => Set<number>}
 */
function chooseOutposts({ nearest }, homes) {
  const outposts = new Set();
  for (const home of homes.toSorted((one, other) => one - other)) {
    outposts.add(nearest[home].find((system) => !homes.includes(system) && !outposts.has(system)));
  }
  return outposts;
}

/**
 * Every empire gets the same three free planets: one at home and two in a system close by.
 * @type {(edition: Edition, layout: Layout, dice: Dice, homes: number[]) => GeneratedPlanet[]}
 */
function placePlanets(edition, layout, dice, homes) {
  /** @type {GeneratedPlanet[]} */
  const planets = [];
  /** @type {(system: number, nature: Nature) => void} */
  const addPlanet = (system, { kind, richness }) => {
    const orbits = layout.systems[system].planets;
    planets.push({ kind, richness, system, orbit: orbits.length });
    orbits.push(planets.length - 1);
  };
  const homeworld = edition.planetKinds[PlanetKind.HOMEWORLD];
  homes.forEach((home) => addPlanet(home, { kind: homeworld, richness: homeworld.richness }));

  const atHome = drawPlanet(edition, dice);
  const closeBy = [drawPlanet(edition, dice), drawPlanet(edition, dice)];
  const outposts = chooseOutposts(layout, homes);
  for (const system of layout.systems.keys()) {
    if (homes.includes(system)) {
      addPlanet(system, atHome);
    } else if (outposts.has(system)) {
      closeBy.forEach((nature) => addPlanet(system, nature));
    } else {
      const count = 1 + dice.pickWeighted(edition.planetsPerSystemWeights);
      for (let orbit = 0; orbit < count; orbit++) {
        addPlanet(system, drawPlanet(edition, dice));
      }
    }
  }
  return planets;
}

/**
 * The seed is the state that the dice start in.
 * @type {(edition: Edition, dice: Dice, asked: Sizes) => Galaxy}
 */
export function generateGalaxy(edition, dice, asked) {
  const seed = dice.state;
  const sizes = chooseSizes(edition, dice, asked);
  const { identities, personalities } = seatEmpires(dice);
  const layout = layOutSystems(edition, dice, sizes.systems);
  const homes = chooseHomes(layout, dice, sizes.empires);
  nameSystems(layout, dice, homes[PLAYER]);
  const planets = placePlanets(edition, layout, dice, homes);
  const seats = Array.from(homes, (home, seat) => ({
    identity: identities[seat],
    personality: personalities[seat],
    home,
  }));
  const { columns, rows, systems, distance, nearest } = layout;
  return { seed, seats, planets, columns, rows, systems, distance, nearest };
}

/**
 * The lowest-numbered neighbour that is closer to the destination, which must not be `from`.
 * @type {(galaxy: Galaxy, from: number, destination: number) => number}
 */
export function nextStep(galaxy, from, destination) {
  const distance = galaxy.distance[destination];
  const step = galaxy.systems[from].lanes.find((other) => distance[other] < distance[from]);
  if (step === undefined) {
    throw new RangeError(`no lane leads from system ${from} toward system ${destination}`);
  }
  return step;
}
