#ifndef COSMOS_RULES_SURVEY_H
#define COSMOS_RULES_SURVEY_H

#include "rules/world.h"

/* Ships in one system that have no task yet. */
typedef struct {
    int system;
    int ships[SHIP_COUNT];
} Squadron;

/* The map as one AI sees it before it moves its ships. */
typedef struct {
    int seat, enemies, base;
    int intruder;       /* the system of the fleet that threatens the base, or NONE */
    int greatest_enemy; /* the might of the strongest enemy fleet */
    int flagship;       /* the place of the strongest squadron */
    int squadron_count, front_count;
    Squadron squadrons[MAX_SYSTEMS];
    int fronts[MAX_SYSTEMS]; /* the systems worth fighting for */
    int danger[MAX_SYSTEMS]; /* the enemies' might that could be there after this turn's moves */
} Survey;

void survey_map(const World *world, int seat, Survey *survey); /* the seat must have a ship */
int fort_might(const World *world, int seat, int system);
bool would_win(const World *world, const Survey *survey, int system, const int *ships);

#endif
