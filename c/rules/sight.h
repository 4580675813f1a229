#ifndef COSMOS_RULES_SIGHT_H
#define COSMOS_RULES_SIGHT_H

#include "rules/world.h"

void explore_around(World *world, int system);
bool is_watched(const World *world, int system);
bool hides_map(int fog);
bool hides_fleets(int fog);
bool sees_system(const World *world, int fog, int system);
bool sees_fleets(const World *world, int fog, int system);

#endif
