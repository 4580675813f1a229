#ifndef COSMOS_RULES_SIGHT_H
#define COSMOS_RULES_SIGHT_H

#include "rules/world.h"

void explore_around(World *world, int system);
bool is_watched(const World *world, int system);
bool hides_map(int fog);
bool hides_fleets(int fog);
bool sees_system(const World *world, int fog, int system);
bool sees_fleets(const World *world, int fog, int system);

bool remembers_planets(const World *world);
void remember_start(World *world);
void remember_watched(World *world);
bool sees_buildings(const World *world, int fog, int system);
const int *known_levels(const World *world, int fog, int index);
int known_distance(const World *world, int fog, int from, int destination); /* or NONE */

#endif
