#ifndef COSMOS_RULES_EVENTS_H
#define COSMOS_RULES_EVENTS_H

#include "rules/world.h"

/* The three draws that choose an event: whether, who and which. Returns its kind, or NONE. */
int choose_event(const Edition *edition, Dice *dice, int turn, int living, int *seat);
void run_event(World *world);

#endif
