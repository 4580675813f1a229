/* What the player has explored, and what each fog mode lets them see. Sight reaches one lane
 * from a ship or a planet.
 * Invariant: no rule depends on sight. The world records what is explored in every mode, so a
 * save can be opened in any of them.
 * Specification: docs/spec/rules.md, "Sight". */
#include "rules/sight.h"

void explore_around(World *world, int system) {
    const System *centre = &world->galaxy.systems[system];
    world->systems[system].explored = true;
    for (int index = 0; index < centre->lane_count; index++) {
        world->systems[centre->lanes[index]].explored = true;
    }
}

static bool has_eyes(const World *world, int system) {
    const Presence *presence = &world->systems[system].presence[PLAYER];
    return presence->strength > 0 || presence->planets > 0;
}

bool is_watched(const World *world, int system) {
    const System *centre = &world->galaxy.systems[system];
    bool watched = has_eyes(world, system);
    for (int index = 0; index < centre->lane_count; index++) {
        watched = watched || has_eyes(world, centre->lanes[index]);
    }
    return watched;
}

bool hides_map(int fog) {
    return fog == FOG_EXPLORE || fog == FOG_FULL;
}

bool hides_fleets(int fog) {
    return fog == FOG_FLEETS || fog == FOG_FULL;
}

bool sees_system(const World *world, int fog, int system) {
    return !hides_map(fog) || world->systems[system].explored;
}

bool sees_fleets(const World *world, int fog, int system) {
    return sees_system(world, fog, system) && (!hides_fleets(fog) || is_watched(world, system));
}
