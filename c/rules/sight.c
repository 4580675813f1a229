#include "rules/sight.h"

void explore_around(World *world, int system) {
    const System *centre = &world->galaxy.systems[system];
    world->sectors[system].explored = true;
    for (int index = 0; index < centre->lane_count; index++) {
        world->sectors[centre->lanes[index]].explored = true;
    }
}

static bool has_eyes(const World *world, int system) {
    const Post *post = &world->sectors[system].posts[PLAYER];
    return post->strength > 0 || post->planets > 0;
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
    return !hides_map(fog) || world->sectors[system].explored;
}

bool sees_fleets(const World *world, int fog, int system) {
    return sees_system(world, fog, system) && (!hides_fleets(fog) || is_watched(world, system));
}
