#ifndef COSMOS_RULES_LIMITS_H
#define COSMOS_RULES_LIMITS_H

#include "rules/tables_generated.h"

/* Counters saturate at these limits, and the loader accepts nothing beyond them. With them, every
 * product in the rules fits a signed 32-bit integer. */
enum {
    MIN_SYSTEMS = 8,
    MAX_SYSTEMS = 200,
    MIN_EMPIRES = 2,
    MAX_EMPIRES = 4,
    MAX_LANES = 8,
    MAX_ORBITS = 3,
    MAX_PLANETS = MAX_SYSTEMS * MAX_ORBITS,
    MAX_QUEUE = 2 * MAX_PLANETS,
    MAX_ORDERS = 200,
    MAX_RICHNESS = 5,
    MAX_SHIPS = 999,
    MAX_GRUDGE = 999,
    MAX_COUNTER = 999999,
    MAX_SCORE = 9999999,
    MAX_ROUNDS = 6,
    MAX_NEWS = 60
};

enum {
    NONE = -1,
    PLAYER = 0,            /* the human's seat */
    SHIP_COUNT = UNIT_FORT /* the units before the fort can fly */
};

#endif
