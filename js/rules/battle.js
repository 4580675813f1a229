// Who fights whom, and what a battle leaves behind in the world.

import { has, hasSeveral } from '../core/numbers.js';
import { fight, survivors, unitsLost } from './combat.js';
import { removeShips, standingForts } from './holdings.js';
import { PLAYER, SHIP_COUNT } from './limits.js';
import { Effect, Unit } from './tables_generated.js';
import { fightWithTactics } from './tactics.js';
import { NO_SHIPS, announce, countStat } from './world.js';

/** @import { Battle, Force } from './facts.js' */
/** @import { Post, World } from './world.js' */

/** @type {(world: World, seat: number, system: number, forts: number) => Force} */
export function muster(world, seat, system, forts) {
  const { bonus } = world.empires[seat];
  const { ships } = world.sectors[system].posts[seat];
  return { units: [...ships, forts], weapons: bonus[Effect.WEAPONS], armor: bonus[Effect.ARMOR] };
}

/**
 * `seat` is the first side, as the player always is.
 * @type {(world: World, seat: number, first: Force, second: Force) => Battle}
 */
export function engage({ doctrine, dice }, seat, first, second) {
  if (seat === PLAYER && doctrine !== null) {
    return fightWithTactics(first, second, [doctrine, null], dice);
  }
  return fight(first, second);
}

/** @type {(battle: Battle, side: number, kind: number) => number} */
function kindLost(battle, side, kind) {
  return battle.forces[0][side].units[kind] - survivors(battle, side).units[kind];
}

/** @type {(world: World, seat: number, system: number, battle: Battle, side: number) => void} */
export function loseShips(world, seat, system, battle, side) {
  const lost = NO_SHIPS.slice();
  for (let kind = 0; kind < SHIP_COUNT; kind++) {
    lost[kind] = kindLost(battle, side, kind);
  }
  removeShips(world, seat, system, lost);
}

/** @type {(world: World, battle: Battle) => void} */
export function countBattle(world, battle) {
  countStat(world, 'battles', 1);
  countStat(world, 'losses', unitsLost(battle, 0) + unitsLost(battle, 1));
}

/** @type {(post: Post) => boolean} */
function canFight(post) {
  return post.strength > 0 || standingForts(post) > 0;
}

/** @type {(world: World, system: number, seat: number, other: number) => void} */
function resolveBattle(world, system, seat, other) {
  const sector = world.sectors[system];
  const { posts } = sector;
  const battle = engage(
    world,
    seat,
    muster(world, seat, system, standingForts(posts[seat])),
    muster(world, other, system, standingForts(posts[other])),
  );
  loseShips(world, seat, system, battle, 0);
  loseShips(world, other, system, battle, 1);
  posts[seat].fortsDown += kindLost(battle, 0, Unit.FORT);
  posts[other].fortsDown += kindLost(battle, 1, Unit.FORT);
  sector.fought = true;
  countBattle(world, battle);
  announce(world, 'battle', { seat, other, system, battle });
}

/** @type {(world: World) => void} */
export function resolveBattles(world) {
  const { sectors, empires } = world;
  for (let system = 0; system < sectors.length; system++) {
    const { fleets, owners, posts } = sectors[system];
    if (!hasSeveral(fleets | owners)) {
      continue;
    }
    for (let seat = 0; seat < empires.length; seat++) {
      const { enemies } = empires[seat];
      for (let other = seat + 1; other < empires.length; other++) {
        if (has(enemies, other) && canFight(posts[seat]) && canFight(posts[other])) {
          resolveBattle(world, system, seat, other);
        }
      }
    }
  }
}
