// Counters saturate at these limits, and the loader accepts nothing beyond them. With them, every
// product in the rules fits a signed 32-bit integer.

import { Unit } from './tables_generated.js';

export const MIN_SYSTEMS = 8;
export const MAX_SYSTEMS = 200;
export const MIN_EMPIRES = 2;
export const MAX_EMPIRES = 4;
export const MAX_ORBITS = 3;
export const MAX_QUEUE = 2 * MAX_SYSTEMS * MAX_ORBITS;
export const MAX_ORDERS = 200;
export const MAX_RICHNESS = 5;
export const MAX_SHIPS = 999;
export const MAX_GRUDGE = 999;
export const MAX_COUNTER = 999_999;
export const MAX_SCORE = 9_999_999;
export const MAX_ROUNDS = 6;
export const MAX_NEWS = 60;

/** No index, as saves and tables write it: a free planet's owner, or the pirates' seat. */
export const NONE = -1;

/** The human's seat. */
export const PLAYER = 0;

/** The units before the fort can fly. */
export const SHIP_COUNT = Unit.FORT;
