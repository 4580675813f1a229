/* The three ways in which a world comes to be: empty for the loader, new, or as a copy.
 * Invariant: its bus then carries the rules' own listeners and no others, bound to this world.
 * Specification: docs/spec/rules.md, "A new game". */
#include "rules/setup.h"

#include "rules/diplomacy.h"
#include "rules/holdings.h"
#include "rules/outlook.h"
#include "rules/sight.h"

#include <stddef.h>
#include <string.h>

static void reset_bus(World *world) {
    memset(world->bus.counts, 0, sizeof world->bus.counts);
    subscribe_grudges(world);
}

static void clear_map(World *world) {
    const Galaxy *galaxy = &world->galaxy;
    world->free_planets = galaxy->planet_count;
    world->has_empty_fleets = false;
    for (int system = 0; system < galaxy->system_count; system++) {
        world->systems[system] =
            (SystemState){.free_planets = galaxy->systems[system].planet_count};
    }
    for (int index = 0; index < galaxy->planet_count; index++) {
        Planet *planet = &world->planets[index];
        *planet = (Planet){.owner = NONE};
        memcpy(planet->richness, galaxy->planets[index].richness, sizeof planet->richness);
    }
}

static void clear_empire(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    memset(empire, 0, offsetof(Empire, planets));
    empire->identity = world->galaxy.seats[seat].identity;
    empire->personality = world->galaxy.seats[seat].personality;
    empire->researching = NONE;
    empire->bonus[EFFECT_INCOME] = empire->bonus[EFFECT_SCIENCE] = difficulty_bonus(world, seat);
}

/* A world has space for the largest galaxy, so only the part in use is cleared. */
void create_empty_world(World *world, Setup setup) {
    world->edition = setup.edition;
    world->dice.state = setup.seed;
    generate_galaxy(&world->galaxy, setup.edition, &world->dice, setup.systems, setup.empires);
    world->difficulty = setup.difficulty;
    world->goals =
        scale_goals(setup.edition, world->galaxy.system_count, world->galaxy.empire_count);
    world->turn = 1;
    world->has_human = setup.has_human;
    world->living = bit(world->galaxy.empire_count) - 1;
    world->victory = (Victory){NONE, NONE, 0};
    memset(world->stats, 0, sizeof world->stats);
    world->queue_count = 0;
    world->history_count = 0;
    world->doctrine.in_force = false;
    world->research_goal = NONE;
    world->rally = NONE;
    clear_map(world);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        clear_empire(world, seat);
    }
    reset_bus(world);
}

static void found_empire(World *world, int seat) {
    const Edition *edition = world->edition;
    Planet homeworld = world->planets[seat];
    homeworld.owner = seat;
    memcpy(homeworld.levels, edition->start_levels, sizeof homeworld.levels);
    replace_planet(world, seat, &homeworld);
    memcpy(world->empires[seat].resources, edition->start_resources,
           sizeof edition->start_resources);
    add_ships(world, seat, world->galaxy.seats[seat].home, edition->start_ships);
}

void create_world(World *world, Setup setup) {
    create_empty_world(world, setup);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        found_empire(world, seat);
    }
    explore_around(world, world->galaxy.seats[PLAYER].home);
    remember_start(world);
}

void copy_world(World *copy, const World *original) {
    *copy = *original;
    reset_bus(copy);
}
