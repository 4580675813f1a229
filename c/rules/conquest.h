#ifndef COSMOS_RULES_CONQUEST_H
#define COSMOS_RULES_CONQUEST_H

#include "rules/world.h"

void resolve_conquest(World *world);

#endif
