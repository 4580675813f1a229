#ifndef COSMOS_RULES_BATTLE_H
#define COSMOS_RULES_BATTLE_H

#include "rules/combat.h"
#include "rules/world.h"

Force gather_force(const World *world, int seat, int system, int forts);
void engage(World *world, Battle *battle, int seat, int other, Force first, Force second);
void lose_ships(World *world, int seat, int system, const Battle *battle, int side);
void count_battle(World *world, const Battle *battle);
void resolve_battles(World *world);

#endif
