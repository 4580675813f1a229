#ifndef COSMOS_CLI_INVARIANTS_H
#define COSMOS_CLI_INVARIANTS_H

#include "rules/world.h"

#ifdef COSMOS_CHECKED
enum { CHECKS_INVARIANTS = true };
#else
enum { CHECKS_INVARIANTS = false };
#endif

/* What should hold after this step and does not, or NULL. A step is a phase's id or "command". */
const char *broken_invariant(const World *world, const char *step);

/* Aborts, naming the step that just ended and what no longer holds. */
void check_invariants(const World *world, const char *step);

#endif
