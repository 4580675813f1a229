#ifndef COSMOS_RULES_BATTLE_H
#define COSMOS_RULES_BATTLE_H

#include "rules/world.h"

int count_units(const Force *force);
void fight(Battle *battle, Force first, Force second);
int units_lost(const Battle *battle, int side);
int battle_winner(const Battle *battle); /* the side that alone has units left, or NONE */

Force muster(const World *world, int seat, int system, int forts);
void lose_ships(World *world, int seat, int system, const Battle *battle, int side);
void count_battle(World *world, const Battle *battle);
void resolve_battles(World *world);

#endif
