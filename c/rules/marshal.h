#ifndef COSMOS_RULES_MARSHAL_H
#define COSMOS_RULES_MARSHAL_H

#include "rules/world.h"

void marshal_fleets(World *world, int seat);

#endif
