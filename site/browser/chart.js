// What the player may know of the galaxy, as plain data. The map draws nothing else, so it cannot
// show what fog hides.

import { sum } from '../../js/core/numbers.js';
import { shipsIn } from '../../js/rules/holdings.js';
import { seesFleets, seesSystem } from '../../js/rules/sight.js';
import { capitalLetter, starName } from '../../js/ui/names.js';

/** @import { World } from '../../js/rules/world.js' */
/** @import { Screen } from '../../js/ui/screen.js' */

/** @typedef {{ empire: string, ships: number }} Fleet an empire is its capital letter */
/** @typedef {Fleet & { from: number, to: number }} Voyage */

/**
 * @typedef {object} Star
 * @property {number} index
 * @property {string} name
 * @property {number} column
 * @property {number} row
 * @property {boolean} found
 * @property {{ owner: string | null, besieged: boolean }[]} planets
 * @property {Fleet[] | null} fleets null if out of sight
 */

/**
 * @typedef {object} Chart
 * @property {Star[]} stars
 * @property {[number, number][]} lanes
 * @property {Voyage[]} courses orders that are yet to be carried out
 * @property {Voyage[]} [leaving] on their way to the middle of a lane
 * @property {Voyage[]} [arriving] on their way from there
 * @property {number[]} [battles] systems
 */

/** @type {(screen: Screen, world: World, index: number) => Star} */
function starOf(screen, world, index) {
  const { column, row, planets } = world.galaxy.systems[index];
  const found = seesSystem(world, screen.fog, index);
  const inSight = seesFleets(world, screen.fog, index);
  const fleets = world.empires.map((empire) => ({
    empire: capitalLetter(empire),
    ships: sum(shipsIn(world.systems[index], empire.seat)),
  }));
  return {
    index,
    name: starName(screen, world, index),
    column,
    row,
    found,
    planets: (found ? planets : []).map((planet) => {
      const { owner, besieged } = world.planets[planet];
      return {
        owner: owner === null ? null : capitalLetter(world.empires[owner]),
        besieged: besieged && inSight,
      };
    }),
    fleets: inSight ? fleets.filter(({ ships }) => ships > 0) : null,
  };
}

/**
 * The screen has the fog. `seats` are those whose orders are shown.
 * @type {(screen: Screen, world: World, seats: readonly number[]) => Chart}
 */
export function chartOf(screen, world, seats) {
  /** @type {[number, number][]} */
  const lanes = [];
  for (const [system, { lanes: neighbours }] of world.galaxy.systems.entries()) {
    for (const other of neighbours) {
      if (
        system < other &&
        (seesSystem(world, screen.fog, system) || seesSystem(world, screen.fog, other))
      ) {
        lanes.push([system, other]);
      }
    }
  }
  const charted = [...new Set(lanes.flat())].sort((first, second) => first - second);
  const courses = seats.flatMap((seat) =>
    world.empires[seat].orders.map(({ from, to, ships }) => ({
      empire: capitalLetter(world.empires[seat]),
      ships: sum(ships),
      from,
      to,
    })),
  );
  return { stars: charted.map((index) => starOf(screen, world, index)), lanes, courses };
}

/**
 * A star in words, for those who cannot see the map.
 * @type {(chart: Chart, star: Star) => string}
 */
export function describeStar({ lanes }, { index, name, found, planets, fleets }) {
  const neighbours = lanes.filter((lane) => lane.includes(index)).flat();
  const numbers = neighbours.filter((other) => other !== index).map((other) => other + 1);
  const ways = `Lanes to ${numbers.join(', ')}.`;
  if (!found) {
    return `System ${index + 1}, not yet found. ${ways}`;
  }
  const owners = planets.map(
    ({ owner, besieged }) => `${owner ?? 'free'}${besieged ? ' under siege' : ''}`,
  );
  const ships = fleets?.map((fleet) => `${fleet.empire} ${fleet.ships}`).join(', ');
  const forces = ships === undefined ? 'out of sight' : ships || 'none';
  return `${name}, system ${index + 1}. Planets: ${owners.join(', ')}. Fleets: ${forces}. ${ways}`;
}
