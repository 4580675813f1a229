#ifndef COSMOS_RULES_ADMIRAL_H
#define COSMOS_RULES_ADMIRAL_H

#include "rules/world.h"

void command_fleets(World *world, int seat);

#endif
