#ifndef COSMOS_RULES_AI_H
#define COSMOS_RULES_AI_H

#include "rules/world.h"

void give_orders(World *world, int seat);

#endif
