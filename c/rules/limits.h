#ifndef COSMOS_RULES_LIMITS_H
#define COSMOS_RULES_LIMITS_H

#include "rules/tables_generated.h"

/* What follows from the limits in data/rules.toml, and the numbers with a special meaning. */
enum {
    MAX_LANES = 8, /* one to each neighbouring cell of the grid */
    MAX_PLANETS = MAX_SYSTEMS * MAX_ORBITS,
    MAX_QUEUE = 2 * MAX_PLANETS /* a building and a batch of ships on each */
};

enum {
    NONE = -1,
    PLAYER = 0,            /* the human's seat */
    SHIP_COUNT = UNIT_FORT /* the units before the fort can fly */
};

#endif
