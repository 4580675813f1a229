#ifndef COSMOS_CLI_INVARIANTS_H
#define COSMOS_CLI_INVARIANTS_H

#include "rules/world.h"

#ifdef COSMOS_CHECKED
enum { CHECKS_INVARIANTS = true };
#else
enum { CHECKS_INVARIANTS = false };
#endif

/* Aborts, naming the step that just ended and what no longer holds. */
void check_invariants(const World *world, const char *step);

#endif
