#ifndef COSMOS_RULES_VICTORY_H
#define COSMOS_RULES_VICTORY_H

#include "rules/world.h"

int score(const Edition *edition, int planets, int techs, int power, int produced);
int empire_score(const World *world, int seat);
int economic_percent(const World *world, int seat);
bool nears_economic_goal(const World *world, int seat);
Victory judge(const World *world, int turn);
void check_victory(World *world);
bool is_over(const World *world);

#endif
