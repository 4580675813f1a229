// What follows from the limits in data/rules.toml, and the numbers with a special meaning.
// Invariant: they are the same in every edition.
// Specification: docs/spec/rules.md, "State".

import { MAX_ORBITS, MAX_SYSTEMS, UNIT_IDS, Unit } from './tables_generated.js';

/** A building and a batch of ships on every planet. */
export const MAX_QUEUE = 2 * MAX_SYSTEMS * MAX_ORBITS;

/** The human's seat. */
export const PLAYER = 0;

/** The units before the fort can fly. */
export const SHIP_IDS = UNIT_IDS.slice(0, Unit.FORT);

export const SHIP_KINDS = [...SHIP_IDS.keys()];
