#include "cli/invariants.h"

#include <stdio.h>
#include <stdlib.h>

void check_invariants(const World *world, const char *step) {
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        int owner = world->planets[index].owner;
        if (owner != NONE && !is_alive(world, owner)) {
            fprintf(stderr, "invariant broken after %s: a planet's owner is alive\n", step);
            abort();
        }
    }
}
