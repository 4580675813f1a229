#ifndef COSMOS_RULES_BUDGET_H
#define COSMOS_RULES_BUDGET_H

#include "rules/economy.h"

/* What a personality weighs. The first wants are the buildings. */
enum { WANT_SHIPS = BUILDING_COUNT, WANT_COLONY, WANT_COUNT };

bool set_aside(int *budget, Price price);
int affordable_count(const int *budget, Price each, int count);
int total_richness(const Planet *planet);

#endif
