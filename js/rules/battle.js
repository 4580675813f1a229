// Who fights whom, and what a battle leaves behind in the world. combat.js and tactics.js have the
// fighting itself.
// Invariant: ships that are lost stay lost, while a fort is only knocked out until the sieges of
// that turn are decided.
// Specification: docs/spec/rules.md, "4. Battles".

import { mapNumbers } from '../core/numbers.js';
import { fight, survivors, unitsLost } from './combat.js';
import { DoctrineMistake, compileDoctrine } from './compiler.js';
import { removeShips, shipsIn, standingForts, strengthIn } from './holdings.js';
import { PLAYER } from './limits.js';
import { Unit } from './tables_generated.js';
import { fightWithTactics } from './tactics.js';
import { NO_SHIPS } from './world.js';

/** @import { Doctrine } from './doctrine.js' */
/** @import { Battle, Force } from './facts.js' */
/** @import { SystemState, World } from './world.js' */

/**
 * An empire's standing forts in a system, with its ships there or with those given.
 * @type {(world: World, seat: number, system: SystemState, ships?: readonly number[]) => Force}
 */
export function gatherForce(world, seat, system, ships = shipsIn(system, seat)) {
  const { bonus } = world.empires[seat];
  return {
    units: [...ships, standingForts(system, seat)],
    weapons: bonus.weapons,
    armor: bonus.armor,
  };
}

/**
 * Null for pirates, and for a personality whose text is no doctrine.
 * @type {(world: World, seat: number | null) => Doctrine | null}
 */
function rivalDoctrine({ edition, empires }, seat) {
  if (seat === null || !edition.rivalDoctrines) {
    return null;
  }
  try {
    return compileDoctrine(edition.personalities[empires[seat].personality].doctrine);
  } catch (error) {
    if (error instanceof DoctrineMistake) {
      return null;
    }
    throw error;
  }
}

/**
 * Fights with tactics if the first side, `seat`, is a player with a doctrine. The player is never
 * the second side, because the lower seat comes first. `other` is null for pirates.
 * @type {(world: World, seat: number, other: number | null, first: Force, second: Force) => Battle}
 */
export function engage(world, seat, other, first, second) {
  const { edition, doctrine, dice } = world;
  return seat === PLAYER && doctrine !== null
    ? fightWithTactics(edition, first, second, [doctrine, rivalDoctrine(world, other)], dice)
    : fight(edition, first, second);
}

/** @type {(battle: Battle, side: number, kind: number) => number} */
function kindLost(battle, side, kind) {
  return battle.forces[0][side].units[kind] - survivors(battle, side).units[kind];
}

/** @type {(world: World, seat: number, system: number, battle: Battle, side: number) => void} */
export function loseShips(world, seat, system, battle, side) {
  const lost = mapNumbers(NO_SHIPS, (_, kind) => kindLost(battle, side, kind));
  removeShips(world, seat, system, lost);
}

/** @type {(world: World, battle: Battle) => void} */
export function countBattle(world, battle) {
  world.countStat('battles');
  world.countStat('losses', unitsLost(battle, 0) + unitsLost(battle, 1));
}

/** @type {(system: SystemState, seat: number) => boolean} */
function canFight(system, seat) {
  return strengthIn(system, seat) > 0 || standingForts(system, seat) > 0;
}

/** @type {(world: World, system: SystemState, seat: number, other: number) => void} */
function resolveBattle(world, system, seat, other) {
  const first = gatherForce(world, seat, system);
  const battle = engage(world, seat, other, first, gatherForce(world, other, system));
  const fortsDown = (system.fortsDown ??= world.empires.map(() => 0));
  [seat, other].forEach((fighter, side) => {
    loseShips(world, fighter, system.index, battle, side);
    fortsDown[fighter] += kindLost(battle, side, Unit.FORT);
  });
  countBattle(world, battle);
  world.announce('battle', { seat, other, system: system.index, battle });
}

/**
 * Pairs fight in seat order, and the survivors of one battle go on to the next.
 * @type {(world: World) => void}
 */
export function resolveBattles(world) {
  const wars = [];
  for (const seat of world.living) {
    for (const other of world.livingEnemies(seat)) {
      if (seat < other) {
        wars.push({ seat, other });
      }
    }
  }
  for (const system of world.systems) {
    for (const { seat, other } of wars) {
      if (canFight(system, seat) && canFight(system, other)) {
        resolveBattle(world, system, seat, other);
      }
    }
  }
}
