#ifndef COSMOS_RULES_LANES_H
#define COSMOS_RULES_LANES_H

#include "rules/galaxy.h"

/* Places galaxy->system_count systems, joins them and measures every distance. */
void lay_out_systems(Galaxy *galaxy, Dice *dice);

#endif
