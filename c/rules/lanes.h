#ifndef COSMOS_RULES_LANES_H
#define COSMOS_RULES_LANES_H

#include "core/dice.h"
#include "rules/chart.h"

/* Places galaxy->system_count systems, joins them and measures every distance. */
void lay_out_systems(Galaxy *galaxy, const Edition *edition, Dice *dice);

#endif
