#ifndef COSMOS_RULES_ARMOURY_H
#define COSMOS_RULES_ARMOURY_H

#include "rules/world.h"

/* What the AI arms against. */
typedef struct {
    int rival;   /* the seat whose fleet calls for the most ships */
    int lacking; /* the might that the AI needs beyond what it has and is building */
} Threat;

Threat assess_threat(const World *world, int seat, int least_might);
void buy_warships(World *world, int seat, int rival, int might, int *budget);

#endif
