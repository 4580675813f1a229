#ifndef COSMOS_RULES_TECH_H
#define COSMOS_RULES_TECH_H

#include "rules/world.h"

bool knows_ship(const World *world, int seat, int kind);
int ship_unlocked_by(const Edition *edition, int tech); /* or NONE */
int tech_cost(const World *world, int tech);
int missing_techs(const World *world, int seat, int tech); /* the set of those it still needs */
int science_income(const World *world, int seat);
int research_turns(const World *world, int seat, int tech);
int stargate_percent(const World *world, int seat);

Refusal check_research(const World *world, int seat, int tech);
Refusal start_research(World *world, int seat, int tech);
int techs_on_the_way(const World *world, int seat, int goal); /* a set, without the goal */
int turns_to_goal(const World *world, int goal);
Refusal aim_research(World *world, int goal);
void learn_tech(World *world, int seat, int tech);
void finish_research(World *world, int seat);

#endif
