#ifndef COSMOS_RULES_COMBAT_H
#define COSMOS_RULES_COMBAT_H

#include "rules/facts.h"

int count_units(const Force *force);
int total_hull(const Edition *edition, const Force *force);
int force_strength(const Edition *edition, const Force *force);
Force fire(const Edition *edition, const Force *shooter, const Force *target, int *wounds,
           const int *percents);
bool goes_on(const Battle *battle);
void fight(const Edition *edition, Battle *battle, Force first, Force second);
int units_lost(const Battle *battle, int side);
int battle_winner(const Battle *battle); /* the side that alone has units left, or NONE */

#endif
