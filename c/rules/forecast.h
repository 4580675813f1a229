#ifndef COSMOS_RULES_FORECAST_H
#define COSMOS_RULES_FORECAST_H

#include "rules/world.h"

/* The room of a planet out of sight leaves out what its owner may have learnt. */
int known_room(const World *world, int fog, int index);

/* The strength of ships and forts that an empire has in a system, as far as the player can tell. */
int known_strength(const World *world, int fog, int seat, int system);

/* The strength of an enemy's ships in sight that are bound for a system with a player's planet. */
int approaching_strength(const World *world, int fog, int seat, int system);

/* What the player or a rival would bring to a battle there, as far as the player can tell. */
Force expected_force(const World *world, int fog, int seat, int system);

#endif
