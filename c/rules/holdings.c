#include "rules/holdings.h"

#include <string.h>

/* A tally adds (sign 1) or takes back (sign -1) what a planet gives its owner. */
static void tally_yield(World *world, int index, int sign) {
    const Planet *planet = &world->planets[index];
    const Site *site = &world->galaxy.sites[index];
    Empire *empire = &world->empires[planet->owner];
    if (planet->siege != 0) {
        world->sectors[site->system].sieges += sign;
        empire->sieges += sign;
        return; /* a besieged planet yields nothing */
    }
    int shafts = sign * (1 + planet->levels[BUILDING_MINE]);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        empire->mined[resource] += shafts * planet->richness[resource];
    }
    empire->lab_science +=
        sign * planet->levels[BUILDING_LAB] * PLANET_KIND_TABLE[site->kind].science;
}

static void tally_planet(World *world, int index, int sign) {
    const Planet *planet = &world->planets[index];
    Sector *sector = &world->sectors[world->galaxy.sites[index].system];
    if (planet->owner == NONE) {
        sector->free_planets += sign;
        world->free_planets += sign;
        return;
    }
    sector->posts[planet->owner].forts += sign * planet->levels[BUILDING_FORT];
    for (int building = 0; building < BUILDING_COUNT; building++) {
        world->empires[planet->owner].levels[building] += sign * planet->levels[building];
    }
    tally_yield(world, index, sign);
}

static void gain_planet(World *world, int seat, int index) {
    Empire *empire = &world->empires[seat];
    int place = empire->planet_count++;
    for (; place > 0 && empire->planets[place - 1] > index; place--) {
        empire->planets[place] = empire->planets[place - 1];
    }
    empire->planets[place] = index;
    Sector *sector = &world->sectors[world->galaxy.sites[index].system];
    sector->posts[seat].planets++;
    sector->owners |= bit(seat);
}

static void lose_planet(World *world, int seat, int index) {
    Empire *empire = &world->empires[seat];
    int place = 0;
    while (empire->planets[place] != index) {
        place++;
    }
    empire->planet_count--;
    memmove(&empire->planets[place], &empire->planets[place + 1],
            (size_t)(empire->planet_count - place) * sizeof(int));
    Sector *sector = &world->sectors[world->galaxy.sites[index].system];
    if (--sector->posts[seat].planets == 0) {
        sector->owners &= ~bit(seat);
    }
}

void replace_planet(World *world, int index, const Planet *changed) {
    int old_owner = world->planets[index].owner;
    tally_planet(world, index, -1);
    world->planets[index] = *changed;
    tally_planet(world, index, 1);
    if (changed->owner != old_owner) {
        if (old_owner != NONE) {
            lose_planet(world, old_owner, index);
        }
        gain_planet(world, changed->owner, index); /* a planet is never given up */
    }
}

void set_level(World *world, int index, int building, int level) {
    Planet *planet = &world->planets[index];
    int change = level - planet->levels[building];
    tally_yield(world, index, -1);
    planet->levels[building] = level;
    tally_yield(world, index, 1);
    world->empires[planet->owner].levels[building] += change;
    if (building == BUILDING_FORT) {
        world->sectors[world->galaxy.sites[index].system].posts[planet->owner].forts += change;
    }
}

void set_siege(World *world, int index, int siege) {
    tally_yield(world, index, -1);
    world->planets[index].siege = siege;
    tally_yield(world, index, 1);
}

int ships_strength(const int *ships) {
    int strength = 0;
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        strength += ships[kind] * UNIT_TABLE[kind].strength;
    }
    return strength;
}

static void change_ships(Empire *empire, Post *post, int kind, int change) {
    int strength = change * UNIT_TABLE[kind].strength;
    post->ships[kind] += change;
    post->strength += strength;
    empire->ships[kind] += change;
    empire->fleet_strength += strength;
}

void add_ships(World *world, int seat, int system, const int *ships) {
    Post *post = &world->sectors[system].posts[seat];
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (ships[kind] != 0) {
            int added = least(ships[kind], MAX_SHIPS - post->ships[kind]);
            change_ships(&world->empires[seat], post, kind, added);
        }
    }
    world->sectors[system].fleets |= bit(seat);
    if (post->strength == 0) {
        world->has_empty_fleets = true;
    }
}

void remove_ships(World *world, int seat, int system, const int *ships) {
    Post *post = &world->sectors[system].posts[seat];
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (ships[kind] != 0) {
            change_ships(&world->empires[seat], post, kind, -ships[kind]);
        }
    }
    if (post->strength == 0) {
        world->sectors[system].fleets &= ~bit(seat);
    }
}

void remove_empty_fleets(World *world, int system) {
    Sector *sector = &world->sectors[system];
    for (int seat = 0; sector->fleets >> seat != 0; seat++) {
        if (sector->posts[seat].strength == 0) {
            sector->fleets &= ~bit(seat);
        }
    }
}

int standing_forts(const Post *post) {
    return post->forts - post->forts_down;
}

int empire_power(const Empire *empire) {
    int strength =
        empire->fleet_strength + empire->levels[BUILDING_FORT] * UNIT_TABLE[UNIT_FORT].strength;
    return strength +
           strength * (empire->bonus[EFFECT_WEAPONS] + empire->bonus[EFFECT_ARMOR]) / 200;
}
