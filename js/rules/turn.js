import { giveOrders } from './ai.js';
import { resolveBattles } from './battle.js';
import { resolveConquest } from './conquest.js';
import { ageRelations, conductDiplomacy } from './diplomacy.js';
import { advanceQueue, runProduction } from './economy.js';
import { runEvent } from './events.js';
import { PLAYER } from './limits.js';
import { moveFleets } from './movement.js';
import { checkVictory } from './victory.js';
import { isAlive } from './world.js';

/** @import { PhaseId } from './tables_generated.js' */
/** @import { World } from './world.js' */

/**
 * Told after each phase, with the turn that the phase belongs to.
 * @typedef {(world: World, turn: number, phase: PhaseId) => void} Observer
 */

/** @type {(world: World, firstAi: number) => void} */
function runDiplomacy(world, firstAi) {
  for (let seat = firstAi; seat < world.empires.length; seat++) {
    if (isAlive(world, seat)) {
      conductDiplomacy(world, seat);
    }
  }
}

/** @type {(world: World, firstAi: number) => void} */
function runOrders(world, firstAi) {
  for (let seat = firstAi; seat < world.empires.length; seat++) {
    if (isAlive(world, seat)) {
      giveOrders(world, seat);
    }
  }
}

/** @type {(world: World) => void} */
function runUpkeep(world) {
  world.turn++;
  ageRelations(world);
}

/** @type {(world: World, observer: Observer | undefined, turn: number, phase: PhaseId) => void} */
function endPhase(world, observer, turn, phase) {
  observer?.(world, turn, phase);
}

/**
 * With `autopilot` the AI acts for the human too.
 * @type {(world: World, autopilot: boolean, observer?: Observer) => void}
 */
export function playTurn(world, autopilot, observer) {
  const { turn } = world;
  const firstAi = world.hasHuman && !autopilot ? PLAYER + 1 : PLAYER;
  runDiplomacy(world, firstAi);
  endPhase(world, observer, turn, 'diplomacy');
  runOrders(world, firstAi);
  endPhase(world, observer, turn, 'orders');
  moveFleets(world);
  endPhase(world, observer, turn, 'movement');
  resolveBattles(world);
  endPhase(world, observer, turn, 'battles');
  resolveConquest(world);
  endPhase(world, observer, turn, 'conquest');
  runProduction(world);
  endPhase(world, observer, turn, 'production');
  advanceQueue(world);
  endPhase(world, observer, turn, 'queue');
  runEvent(world);
  endPhase(world, observer, turn, 'event');
  checkVictory(world);
  endPhase(world, observer, turn, 'victory');
  runUpkeep(world);
  endPhase(world, observer, turn, 'upkeep');
}
