#include "cli/checks.h"

#include "rules/invariants.h"
#include "save/round_trip.h"

#include <stdio.h>
#include <stdlib.h>

void check_invariants(const World *world, const Journal *journal, PhaseId phase) {
    const char *broken = broken_invariant(world, phase);
    if (broken == NULL && journal != NULL && phase == PHASE_UPKEEP) {
        broken = broken_round_trip(world, journal);
    }
    if (broken != NULL) {
        fprintf(stderr, "invariant broken after %s, seed %lu, turn %d: %s\n", PHASE_IDS[phase],
                (unsigned long)world->galaxy.seed, world->turn, broken);
        abort();
    }
}
