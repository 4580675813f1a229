#ifndef COSMOS_RULES_GALAXY_H
#define COSMOS_RULES_GALAXY_H

#include "core/dice.h"
#include "rules/chart.h"

/* A size of 0 leaves the choice to the seed, which is the state that the dice start in. */
void generate_galaxy(Galaxy *galaxy, const Edition *edition, Dice *dice, int systems, int empires);
int next_step(const Galaxy *galaxy, int from, int destination);

#endif
