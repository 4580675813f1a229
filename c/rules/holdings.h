#ifndef COSMOS_RULES_HOLDINGS_H
#define COSMOS_RULES_HOLDINGS_H

#include "rules/world.h"

/* The only ways to change a planet or a fleet; they keep the tallies of world.h right. */

void replace_planet(World *world, int index, const Planet *changed);
void set_level(World *world, int index, int building, int level); /* of an owned planet */
void set_siege(World *world, int index, int siege);               /* likewise */

int ships_strength(const Edition *edition, const int *ships);
/* Adding no ships leaves an empty fleet; removing the last ship removes the fleet. */
void add_ships(World *world, int seat, int system, const int *ships);
void remove_ships(World *world, int seat, int system, const int *ships);
void remove_empty_fleets(World *world, int system);

int standing_forts(const Presence *presence);
int empire_power(const World *world, int seat);

#endif
