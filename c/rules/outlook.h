#ifndef COSMOS_RULES_OUTLOOK_H
#define COSMOS_RULES_OUTLOOK_H

#include "rules/world.h"

const DifficultyRow *skill_of(const World *world, int seat);
int difficulty_bonus(const World *world, int seat);
int total_income(const Empire *empire);
int with_technology(const Empire *empire, int strength);
int find_base(const World *world, int seat);
bool is_wary(const World *world, int seat, int other);
bool is_parked(const SystemState *state, int seat, int other);
int find_prey(const World *world, int seat);   /* a set of at most one seat */
int find_leader(const World *world, int seat); /* NONE if no rival is about to win */

#endif
