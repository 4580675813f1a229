#ifndef COSMOS_RULES_GOALS_H
#define COSMOS_RULES_GOALS_H

#include "rules/limits.h"

typedef struct {
    int economy;      /* what an empire must produce */
    int warning;      /* from which everyone is told of it */
    int stargate;     /* the cost of that technology */
    int prime_appeal; /* from which the AI puts an investment before the ships that it lacks */
} Goals;

Goals scale_goals(const Edition *edition, int systems, int empires);

#endif
