// War, peace and grudges: the actions that every empire has, and the wishes by which an AI uses
// them.
// Invariant: war is mutual, and both sides remember the same turn for the last change.
// Specification: docs/spec/rules.md, "War and peace" and "1. Diplomacy".

import { divide, mapNumbers } from '../core/numbers.js';
import { unitsLost } from './combat.js';
import { empirePower } from './holdings.js';
import { PLAYER } from './limits.js';
import { findLeader, findPrey, isWary } from './outlook.js';
import { MAX_GRUDGE } from './tables_generated.js';

/** @import { Facts } from './facts.js' */
/** @import { Refusal, World } from './world.js' */

/** @type {(world: World, seat: number, other: number) => boolean} */
export function atWar(world, seat, other) {
  return world.empires[seat].enemies.has(other);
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

/** @type {(world: World, seat: number, other: number) => void} */
function growWary({ edition, empires, turn }, seat, other) {
  if (edition.skilledRivals) {
    empires[seat].waryUntil[other] = turn + edition.waryTurns;
  }
}

/**
 * Own power in percent of the other's. One is added to that, since an empire may have no power.
 * @type {(world: World, seat: number, other: number, cap: number) => number}
 */
function powerRatio(world, seat, other, cap) {
  return Math.min(cap, divide(100 * empirePower(world, seat), empirePower(world, other) + 1));
}

/**
 * Weakness and other wars raise it, and a grudge lowers it.
 * @type {(world: World, seat: number, other: number) => number}
 */
export function peaceWish(world, seat, other) {
  const { edition } = world;
  const { personality, grudge } = world.empires[seat];
  const weakness = edition.peaceRatioCap - powerRatio(world, seat, other, edition.peaceRatioCap);
  const enemies = world.livingEnemies(seat);
  const otherWars = enemies.length - Number(enemies.includes(other));
  const wish =
    edition.personalities[personality].peace +
    divide(weakness, edition.peaceWeaknessDivisor) +
    edition.peacePerOtherWar * otherWars -
    edition.peacePerGrudge * grudge[other];
  return Math.max(0, wish);
}

/**
 * Whatever it wishes, a skilled AI gives no peace to a raider or to a rival that is about to win.
 * @type {(world: World, seat: number, other: number) => boolean}
 */
function wantsPeace(world, seat, other) {
  const wasRaided = isWary(world, seat, other) && world.empires[seat].grudge[other] > 0;
  return (
    !wasRaided &&
    peaceWish(world, seat, other) >= world.edition.peaceThreshold &&
    findLeader(world, seat) !== other
  );
}

/**
 * An AI stands by an offer that it has made, whatever it wishes by then.
 * @type {(world: World, seat: number, proposer: number) => boolean}
 */
export function wouldAcceptPeace(world, seat, proposer) {
  return hasOffer(world, seat, proposer) || wantsPeace(world, seat, proposer);
}

/** @type {(world: World, seat: number, other: number) => boolean} */
function areNeighbours({ edition, empires, galaxy }, seat, other) {
  return empires[seat].planets.some((mine) => {
    const distance = galaxy.distance[mine.system];
    return empires[other].planets.some(({ system }) => distance[system] <= edition.neighbourLanes);
  });
}

/**
 * Whether the war wish reaches its threshold. Borders are searched only when they decide it.
 * @type {(world: World, seat: number, other: number) => boolean}
 */
function wishesWar(world, seat, other) {
  const { edition } = world;
  const { attack } = edition.personalities[world.empires[seat].personality];
  const lead = powerRatio(world, seat, other, edition.warRatioCap) - 100;
  const wish =
    divide(attack, edition.warAttackDivisor) +
    divide(lead, lead > 0 ? edition.warStrengthDivisor : edition.warWeaknessDivisor) -
    edition.warPerOwnWar * world.livingEnemies(seat).length;
  return (
    wish >= edition.warThreshold ||
    (wish + edition.neighbourBonus >= edition.warThreshold && areNeighbours(world, seat, other))
  );
}

/** @type {(world: World, seat: number, other: number) => Refusal} */
function checkPartner(world, seat, other) {
  if (other === seat) {
    return 'self';
  }
  return world.isAlive(other) ? null : 'destroyed';
}

/**
 * The turns until war may be declared. The peace that a game starts in is no truce.
 * @type {(world: World, seat: number, other: number) => number}
 */
export function truceLeft(world, seat, other) {
  const { truceTurns } = world.edition;
  const left = truceTurns - turnsSinceChange(world, seat, other);
  return world.turn > truceTurns ? Math.max(0, left) : 0;
}

/**
 * The turns until peace may be proposed.
 * @type {(world: World, seat: number, other: number) => number}
 */
export function talksWait(world, seat, other) {
  return Math.max(0, world.edition.shortestWar - turnsSinceChange(world, seat, other));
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
  if (truceLeft(world, seat, other) > 0) {
    return 'truce';
  }
  for (const [empire, enemy] of bothSides(world, seat, other)) {
    empire.enemies.add(enemy);
    empire.since[enemy] = world.turn;
  }
  world.recountFoes();
  growWary(world, other, seat);
  world.announce('war', { seat, other });
  return null;
}

/**
 * Each of two empires, with the seat of the other.
 * @param {World} world
 * @param {number} seat
 * @param {number} other
 */
function bothSides({ empires }, seat, other) {
  return /** @type {const} */ ([
    [empires[seat], other],
    [empires[other], seat],
  ]);
}

/** @type {(world: World, seat: number, other: number) => void} */
function makePeace(world, seat, other) {
  for (const [empire, enemy] of bothSides(world, seat, other)) {
    empire.enemies.delete(enemy);
    empire.since[enemy] = world.turn;
    empire.grudge[enemy] = 0;
  }
  world.recountFoes();
  world.announce('peace', { seat, other });
}

/** @type {(world: World, seat: number) => void} */
function offerPeace(world, seat) {
  if (!hasOffer(world, seat, PLAYER)) {
    world.empires[seat].offerTurn = world.turn;
    world.announce('offer', { seat, other: PLAYER });
  }
}

/**
 * An AI answers at once. A human gets an offer, and accepts it by proposing peace in turn.
 * @type {(world: World, seat: number, other: number) => Refusal}
 */
export function proposePeace(world, seat, other) {
  const refusal = checkPartner(world, seat, other);
  if (refusal !== null) {
    return refusal;
  }
  if (!atWar(world, seat, other)) {
    return 'not_at_war';
  }
  if (talksWait(world, seat, other) > 0) {
    return 'war_too_young';
  }
  if (world.hasHuman && other === PLAYER) {
    offerPeace(world, seat);
  } else if (wouldAcceptPeace(world, other, seat)) {
    makePeace(world, seat, other);
  } else {
    addGrudge(world, other, seat, world.edition.refusalGrudge);
    return 'peace_rejected';
  }
  return null;
}

/**
 * The dice are drawn last, and only if all else calls for war: every port must draw alike.
 * @type {(world: World, seat: number) => void}
 */
export function conductDiplomacy(world, seat) {
  const { aiShortestWar, aiShortestPeace, warChance, skilledRivals } = world.edition;
  const leader = findLeader(world, seat);
  const prey = skilledRivals ? findPrey(world, seat) : null;
  for (const other of world.living) {
    if (other === seat) {
      continue;
    }
    const turns = turnsSinceChange(world, seat, other);
    if (atWar(world, seat, other)) {
      if (turns >= aiShortestWar && wantsPeace(world, seat, other)) {
        proposePeace(world, seat, other);
      }
    } else if (other === leader) {
      declareWar(world, seat, other);
    } else if (
      (other === prey || !skilledRivals) &&
      turns >= aiShortestPeace &&
      world.turn > aiShortestPeace &&
      wishesWar(world, seat, other) &&
      world.dice.chance(warChance)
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
    addGrudge(world, other, seat, world.edition.battleGrudge);
  }
  if (unitsLost(battle, 1) > 0) {
    addGrudge(world, seat, other, world.edition.battleGrudge);
  }
}

/** @type {(world: World, fact: Facts['conquest']) => void} */
function resentConquest(world, { seat, other }) {
  addGrudge(world, other, seat, world.edition.conquestGrudge);
  if (isWary(world, other, seat)) {
    growWary(world, other, seat);
  }
}

/** @type {(world: World) => void} */
export function subscribeGrudges(world) {
  world.bus.subscribe('battle', (fact) => resentBattle(world, fact), 'subscribeGrudges');
  world.bus.subscribe('conquest', (fact) => resentConquest(world, fact), 'subscribeGrudges');
}

/**
 * Runs after the turn number has risen.
 * @type {(world: World) => void}
 */
export function ageRelations({ edition, empires, turn }) {
  for (const empire of empires) {
    if (turn % edition.grudgeFadeTurns === 0) {
      empire.grudge = mapNumbers(empire.grudge, (grudge) => Math.max(0, grudge - 1));
    }
    if (empire.offerTurn !== null && turn - empire.offerTurn > edition.offerTurns) {
      empire.offerTurn = null;
    }
  }
}
