// War, peace and grudges.

import { bit, countMembers, divide, has } from '../core/numbers.js';
import { unitsLost } from './combat.js';
import { empirePower } from './holdings.js';
import { MAX_GRUDGE, PLAYER } from './limits.js';
import { PERSONALITY_TABLE } from './tables_generated.js';
import { announce, isAlive, livingEnemies } from './world.js';

/** @import { Facts } from './facts.js' */
/** @import { Refusal, World } from './world.js' */

export const PEACE_THRESHOLD = 90;
export const OFFER_TURNS = 3;
const TRUCE_TURNS = 4;
const SHORTEST_WAR = 2;
const WAR_THRESHOLD = 95;
const WAR_CHANCE = 40;
const NEIGHBOUR_LANES = 3;
const NEIGHBOUR_BONUS = 25;
const AI_SHORTEST_WAR = 3;
const AI_SHORTEST_PEACE = 6;
const CONQUEST_GRUDGE = 3;
const GRUDGE_FADE_TURNS = 5;

/** @type {(world: World, seat: number, other: number) => boolean} */
export function atWar(world, seat, other) {
  return has(world.empires[seat].enemies, other);
}

/** @type {(world: World, seat: number) => boolean} */
function isHuman(world, seat) {
  return world.hasHuman && seat === PLAYER;
}

/** @type {(world: World, from: number, to: number) => boolean} */
export function hasOffer(world, from, to) {
  return to === PLAYER && world.empires[from].offerTurn !== null;
}

/** @type {(world: World, seat: number, other: number) => number} */
function turnsSinceChange(world, seat, other) {
  return world.turn - world.empires[seat].since[other];
}

/** @type {(world: World, seat: number, other: number, amount: number) => void} */
function addGrudge(world, seat, other, amount) {
  const { grudge } = world.empires[seat];
  grudge[other] = Math.min(grudge[other] + amount, MAX_GRUDGE);
}

/** @type {(world: World, seat: number, other: number, cap: number) => number} */
function powerRatio({ empires }, seat, other, cap) {
  return Math.min(cap, divide(100 * empirePower(empires[seat]), empirePower(empires[other]) + 1));
}

/** @type {(world: World, seat: number, other: number) => number} */
export function peaceWish(world, seat, other) {
  const { personality, grudge } = world.empires[seat];
  const weakness = divide(150 - powerRatio(world, seat, other, 150), 2);
  const otherWars = countMembers(livingEnemies(world, seat) & ~bit(other));
  const { peace } = PERSONALITY_TABLE[personality];
  return Math.max(0, peace + weakness + 15 * otherWars - 3 * grudge[other]);
}

/** @type {(world: World, seat: number, other: number) => boolean} */
function areNeighbours({ empires, galaxy }, seat, other) {
  return empires[seat].planets.some((mine) => {
    const distance = galaxy.distance[mine.system];
    return empires[other].planets.some((theirs) => distance[theirs.system] <= NEIGHBOUR_LANES);
  });
}

/**
 * Whether the war wish reaches its threshold. Borders are searched only when they decide it.
 * @type {(world: World, seat: number, other: number) => boolean}
 */
function wishesWar(world, seat, other) {
  const ratio = powerRatio(world, seat, other, 300);
  const wish =
    divide(PERSONALITY_TABLE[world.empires[seat].personality].attack, 2) +
    divide(Math.max(0, ratio - 100), 4) -
    divide(Math.max(0, 100 - ratio), 2) -
    30 * countMembers(livingEnemies(world, seat));
  return (
    wish >= WAR_THRESHOLD ||
    (wish + NEIGHBOUR_BONUS >= WAR_THRESHOLD && areNeighbours(world, seat, other))
  );
}

/** @type {(world: World, seat: number, other: number) => void} */
function flipRelation({ empires, turn }, seat, other) {
  empires[seat].enemies ^= bit(other);
  empires[other].enemies ^= bit(seat);
  empires[seat].since[other] = turn;
  empires[other].since[seat] = turn;
}

/** @type {(world: World, seat: number, other: number) => Refusal} */
function checkPartner(world, seat, other) {
  if (other === seat) {
    return 'self';
  }
  return isAlive(world, other) ? null : 'destroyed';
}

/** @type {(world: World, seat: number, other: number) => Refusal} */
export function declareWar(world, seat, other) {
  const refusal = checkPartner(world, seat, other);
  if (refusal !== null) {
    return refusal;
  }
  if (atWar(world, seat, other)) {
    return 'already_at_war';
  }
  if (turnsSinceChange(world, seat, other) < TRUCE_TURNS && world.turn > TRUCE_TURNS) {
    return 'truce';
  }
  flipRelation(world, seat, other);
  announce(world, 'war', { seat, other });
  return null;
}

/** @type {(world: World, seat: number, other: number) => void} */
function makePeace(world, seat, other) {
  flipRelation(world, seat, other);
  world.empires[seat].grudge[other] = 0;
  world.empires[other].grudge[seat] = 0;
  announce(world, 'peace', { seat, other });
}

/** @type {(world: World, seat: number) => void} */
function offerPeace(world, seat) {
  if (!hasOffer(world, seat, PLAYER)) {
    world.empires[seat].offerTurn = world.turn;
    announce(world, 'offer', { seat, other: PLAYER });
  }
}

/** @type {(world: World, seat: number, other: number) => Refusal} */
export function proposePeace(world, seat, other) {
  const refusal = checkPartner(world, seat, other);
  if (refusal !== null) {
    return refusal;
  }
  if (!atWar(world, seat, other)) {
    return 'not_at_war';
  }
  if (turnsSinceChange(world, seat, other) < SHORTEST_WAR) {
    return 'war_too_young';
  }
  if (isHuman(world, other)) {
    offerPeace(world, seat);
  } else if (hasOffer(world, other, seat) || peaceWish(world, other, seat) >= PEACE_THRESHOLD) {
    makePeace(world, seat, other);
  } else {
    addGrudge(world, other, seat, 1);
    return 'peace_rejected';
  }
  return null;
}

/** @type {(world: World, seat: number) => void} */
export function conductDiplomacy(world, seat) {
  for (let other = 0; other < world.empires.length; other++) {
    if (other === seat || !isAlive(world, other)) {
      continue;
    }
    const turns = turnsSinceChange(world, seat, other);
    if (atWar(world, seat, other)) {
      if (turns >= AI_SHORTEST_WAR && peaceWish(world, seat, other) >= PEACE_THRESHOLD) {
        proposePeace(world, seat, other);
      }
    } else if (
      turns >= AI_SHORTEST_PEACE &&
      world.turn > AI_SHORTEST_PEACE &&
      wishesWar(world, seat, other) &&
      world.dice.chance(WAR_CHANCE)
    ) {
      declareWar(world, seat, other);
    }
  }
}

/**
 * It is the side that dealt the losses whose grudge rises.
 * @type {(world: World, fact: Facts['battle']) => void}
 */
function resentBattle(world, { seat, other, battle }) {
  if (unitsLost(battle, 0) > 0) {
    addGrudge(world, other, seat, 1);
  }
  if (unitsLost(battle, 1) > 0) {
    addGrudge(world, seat, other, 1);
  }
}

/** @type {(world: World, fact: Facts['conquest']) => void} */
function resentConquest(world, { seat, other }) {
  addGrudge(world, other, seat, CONQUEST_GRUDGE);
}

/** @type {(world: World) => void} */
export function subscribeGrudges(world) {
  world.bus.subscribe('battle', (fact) => resentBattle(world, fact));
  world.bus.subscribe('conquest', (fact) => resentConquest(world, fact));
}

/** @type {(world: World) => void} */
export function ageRelations({ empires, turn }) {
  for (const empire of empires) {
    if (turn % GRUDGE_FADE_TURNS === 0) {
      for (let other = 0; other < empires.length; other++) {
        empire.grudge[other] = Math.max(0, empire.grudge[other] - 1);
      }
    }
    if (empire.offerTurn !== null && turn - empire.offerTurn > OFFER_TURNS) {
      empire.offerTurn = null;
    }
  }
}
