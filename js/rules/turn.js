// A turn, as the list of its ten phases. Start reading here.
// Invariant: the phases always run in this order, and within a phase the seats act in theirs.
// Specification: docs/spec/rules.md, "A turn".

import { giveOrders } from './ai.js';
import { resolveBattles } from './battle.js';
import { resolveConquest } from './conquest.js';
import { ageRelations, conductDiplomacy } from './diplomacy.js';
import { advanceQueue, runProduction } from './economy.js';
import { runEvent } from './events.js';
import { PLAYER } from './limits.js';
import { moveFleets } from './movement.js';
import { checkVictory } from './victory.js';

/** @import { PhaseId } from './tables_generated.js' */
/** @import { World } from './world.js' */

/**
 * Told after each phase, with the turn that the phase belongs to.
 * @typedef {(world: World, turn: number, phase: PhaseId) => void} Observer
 */

/** @type {(world: World) => void} */
function runUpkeep(world) {
  world.turn++;
  ageRelations(world);
}

/**
 * With `autopilot` the AI acts for the human too.
 * @type {(world: World, autopilot: boolean, observer?: Observer) => void}
 */
export function playTurn(world, autopilot, observer) {
  const { turn } = world;
  const aiSeats = world.living.filter((seat) => seat !== PLAYER || autopilot || !world.hasHuman);
  /** @param {PhaseId} phase */
  const endPhase = (phase) => observer?.(world, turn, phase);

  aiSeats.forEach((seat) => conductDiplomacy(world, seat));
  endPhase('diplomacy');
  aiSeats.forEach((seat) => giveOrders(world, seat));
  endPhase('orders');
  moveFleets(world);
  endPhase('movement');
  resolveBattles(world);
  endPhase('battles');
  resolveConquest(world);
  endPhase('conquest');
  runProduction(world);
  endPhase('production');
  advanceQueue(world);
  endPhase('queue');
  runEvent(world);
  endPhase('event');
  checkVictory(world);
  endPhase('victory');
  runUpkeep(world);
  endPhase('upkeep');
}
