/* What the player has explored, and what each fog mode lets them see. Sight reaches one lane
 * from a ship or a planet.
 * Invariant: no rule depends on sight. The world records what is explored in every mode, so a
 * save can be opened in any of them.
 * Specification: docs/spec/rules.md, "Sight", and orders.md, "Fog". */
#include "rules/sight.h"

#include <string.h>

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

bool remembers_planets(const World *world) {
    return world->edition->strict_fog && world->has_human;
}

static void remember_planet(World *world, int index) {
    memcpy(world->seen_levels[index], world->planets[index].levels,
           sizeof world->seen_levels[index]);
}

/* Every empire starts alike, so the player knows what a homeworld begins with. */
void remember_start(World *world) {
    for (int index = 0; remembers_planets(world) && index < world->galaxy.planet_count; index++) {
        remember_planet(world, index);
    }
}

void remember_watched(World *world) {
    for (int index = 0; remembers_planets(world) && index < world->galaxy.planet_count; index++) {
        if (is_watched(world, world->galaxy.planets[index].system)) {
            remember_planet(world, index);
        }
    }
}

bool sees_buildings(const World *world, int fog, int system) {
    return !remembers_planets(world) || fog == FOG_OFF || is_watched(world, system);
}

const int *known_levels(const World *world, int fog, int index) {
    return sees_buildings(world, fog, world->galaxy.planets[index].system)
               ? world->planets[index].levels
               : world->seen_levels[index];
}

/* Over the lanes that the player's map shows. Ships may find a shorter way through the unknown. */
int known_distance(const World *world, int fog, int from, int destination) {
    if (!world->edition->strict_fog || !hides_map(fog)) {
        return world->galaxy.distance[from][destination];
    }
    int distances[MAX_SYSTEMS];
    int queue[MAX_SYSTEMS] = {from};
    for (int system = 0; system < MAX_SYSTEMS; system++) {
        distances[system] = system == from ? 0 : NONE;
    }
    for (int visited = 0, reached = 1; visited < reached; visited++) {
        int here = queue[visited];
        const System *system = &world->galaxy.systems[here];
        for (int lane = 0; lane < system->lane_count; lane++) {
            int next = system->lanes[lane];
            if (distances[next] == NONE &&
                (world->systems[here].explored || world->systems[next].explored)) {
                distances[next] = distances[here] + 1;
                queue[reached++] = next;
            }
        }
    }
    return distances[destination];
}
