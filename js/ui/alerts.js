// What tells `wait` to stop.

import { approachingStrength } from '../rules/forecast.js';
import { PLAYER } from '../rules/limits.js';

/** @import { AlertId, FogId } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */

/** @typedef {{ seat: number, other?: number }} Parties whom a fact is about, and aimed at */

/** @type {Record<Exclude<AlertId, 'never'>, (fact: Parties) => boolean>} */
const CONCERNS_PLAYER = {
  involved: ({ seat, other }) => seat === PLAYER || other === PLAYER,
  target: ({ other }) => other === PLAYER,
  rival: ({ seat }) => seat !== PLAYER,
};

/** @type {(world: World, raiseAlert: () => void) => void} */
export function subscribeAlerts({ edition, bus }, raiseAlert) {
  for (const { id, alert } of edition.facts) {
    if (alert !== 'never') {
      /** @param {Parties} fact */
      const listener = (fact) => {
        if (CONCERNS_PLAYER[alert](fact)) {
          raiseAlert();
        }
      };
      bus.subscribe(id, listener, 'subscribeAlerts');
    }
  }
}

/**
 * Whether the player's research is idle, or an enemy in sight heads for their planets.
 * @type {(world: World, fog: FogId) => boolean}
 */
export function needsAttention(world, fog) {
  /** @param {number} enemy */
  const approaches = (enemy) =>
    world.systems.some(({ index }) => approachingStrength(world, fog, enemy, index) > 0);
  return (
    world.edition.decisionAids &&
    (world.empires[PLAYER].researching === null || world.livingEnemies(PLAYER).some(approaches))
  );
}
