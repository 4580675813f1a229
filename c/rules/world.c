#include "rules/world.h"

#include "rules/diplomacy.h"
#include "rules/holdings.h"
#include "rules/sight.h"

#include <stddef.h>
#include <string.h>

static void clear_map(World *world) {
    const Galaxy *galaxy = &world->galaxy;
    world->free_planets = galaxy->planet_count;
    world->has_empty_fleets = false;
    for (int system = 0; system < galaxy->system_count; system++) {
        world->sectors[system] = (Sector){.free_planets = galaxy->systems[system].planet_count};
    }
    for (int index = 0; index < galaxy->planet_count; index++) {
        Planet *planet = &world->planets[index];
        *planet = (Planet){.owner = NONE};
        memcpy(planet->richness, galaxy->sites[index].richness, sizeof planet->richness);
    }
}

static void clear_empire(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    memset(empire, 0, offsetof(Empire, planets));
    empire->identity = world->galaxy.seats[seat].identity;
    empire->personality = world->galaxy.seats[seat].personality;
    empire->researching = NONE;
}

void create_empty_world(World *world, uint32_t seed, int systems, int empires, bool has_human) {
    world->dice.state = seed;
    generate_galaxy(&world->galaxy, &world->dice, systems, empires);
    world->turn = 1;
    world->has_human = has_human;
    world->living = bit(world->galaxy.empire_count) - 1;
    world->victory = (Victory){NONE, NONE, 0};
    memset(world->stats, 0, sizeof world->stats);
    world->queue_count = 0;
    world->history_count = 0;
    world->doctrine.in_force = false;
    world->journal.fog = FOG_OFF;
    world->journal.news_count = 0;
    world->journal.report.turn = 0;
    clear_map(world);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        clear_empire(world, seat);
    }
    memset(world->bus.counts, 0, sizeof world->bus.counts);
    subscribe_grudges(world);
}

static void found_empire(World *world, int seat) {
    Planet homeworld = world->planets[seat];
    homeworld.owner = seat;
    memcpy(homeworld.levels, START_LEVELS, sizeof homeworld.levels);
    replace_planet(world, seat, &homeworld);
    memcpy(world->empires[seat].resources, START_RESOURCES, sizeof START_RESOURCES);
    add_ships(world, seat, world->galaxy.seats[seat].home, START_SHIPS);
}

void create_world(World *world, uint32_t seed, int systems, int empires, bool has_human) {
    create_empty_world(world, seed, systems, empires, has_human);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        found_empire(world, seat);
    }
    explore_around(world, world->galaxy.seats[PLAYER].home);
}

void announce(const World *world, Fact fact) {
    publish(&world->bus, (int)fact.kind, &fact);
}

void count_stat(World *world, Stat stat, int amount) {
    add_capped(&world->stats[stat], amount, MAX_COUNTER);
}
