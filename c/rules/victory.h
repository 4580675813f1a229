#ifndef COSMOS_RULES_VICTORY_H
#define COSMOS_RULES_VICTORY_H

#include "rules/world.h"

int score(int planets, int techs, int power, int produced);
int empire_score(const Empire *empire);
Victory judge(const World *world, int turn);
void check_victory(World *world);
bool is_over(const World *world);

#endif
