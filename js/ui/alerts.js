// The listeners that tell `wait` to stop.

import { PLAYER } from '../rules/limits.js';

/** @import { AlertId } from '../rules/tables_generated.js' */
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
