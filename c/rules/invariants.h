#ifndef COSMOS_RULES_INVARIANTS_H
#define COSMOS_RULES_INVARIANTS_H

#include "rules/world.h"

/* What should hold after this phase and does not, or NULL. Between turns the phase is upkeep. */
const char *broken_invariant(const World *world, PhaseId phase);

#endif
