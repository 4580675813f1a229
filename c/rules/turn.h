#ifndef COSMOS_RULES_TURN_H
#define COSMOS_RULES_TURN_H

#include "rules/world.h"

/* Told after each phase, with the turn that the phase belongs to. */
typedef struct {
    void (*after_phase)(void *context, const World *world, int turn, int phase);
    void *context;
} Observer;

/* With `autopilot` the AI acts for the human too. The observer may be NULL. */
void play_turn(World *world, bool autopilot, const Observer *observer);

#endif
