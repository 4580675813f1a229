// The choices for a new game. The form and the page's address use the command line's names.

import {
  FOG_IDS,
  MAX_EMPIRES,
  MAX_SYSTEMS,
  MIN_EMPIRES,
  MIN_SYSTEMS,
} from '../../../js/rules/tables_generated.js';
import { oneOf, seedFrom, wholeNumber } from '../fields.js';

/** @import { Sizes } from '../../../js/rules/chart.js' */
/** @import { FogId } from '../../../js/rules/tables_generated.js' */

/** @typedef {{ seed: number, sizes: Sizes, fog: FogId }} Setup */

export const SETUP_FIELDS = ['seed', 'systems', 'empires', 'fog'];

/** @type {(fields: FormData | URLSearchParams) => Setup} */
export function readSetup(fields) {
  const [seed, systems, empires, fog] = SETUP_FIELDS.map((name) =>
    String(fields.get(name) ?? '').trim(),
  );
  return {
    seed: seed ? seedFrom(seed) : crypto.getRandomValues(new Uint32Array(1))[0],
    sizes: {
      systems: systems ? wholeNumber('Systems', systems, MIN_SYSTEMS, MAX_SYSTEMS) : undefined,
      empires: empires ? wholeNumber('Empires', empires, MIN_EMPIRES, MAX_EMPIRES) : undefined,
    },
    fog: oneOf('Fog', fog || 'off', FOG_IDS),
  };
}
