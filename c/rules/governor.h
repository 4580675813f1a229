#ifndef COSMOS_RULES_GOVERNOR_H
#define COSMOS_RULES_GOVERNOR_H

#include "rules/world.h"

void govern(World *world, int seat);

#endif
