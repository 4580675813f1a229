#ifndef COSMOS_CLI_CHECKS_H
#define COSMOS_CLI_CHECKS_H

#include "save/journal.h"

#ifdef COSMOS_CHECKED
enum { CHECKS_INVARIANTS = true };
#else
enum { CHECKS_INVARIANTS = false };
#endif

/* Aborts if an invariant is broken, and names it. Between turns the phase is upkeep, and then a
 * game that has a journal must also survive a save and a load. */
void check_invariants(const World *world, const Journal *journal, PhaseId phase);

#endif
