#ifndef COSMOS_RULES_TECH_H
#define COSMOS_RULES_TECH_H

#include "rules/world.h"

bool knows_ship(const Empire *empire, int kind);
int science_income(const Empire *empire);
Refusal check_research(const Empire *empire, int tech);
Refusal start_research(World *world, int seat, int tech);
void learn_tech(Empire *empire, int tech);
void finish_research(World *world, int seat);

#endif
