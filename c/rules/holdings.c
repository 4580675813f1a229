/* The only code that changes a planet or a fleet. Besides the change itself it updates the
 * tallies, the running totals that spare each turn from walking the whole world.
 * Invariant: every tally in world.h equals what counting afresh would give, which invariants.c
 * checks.
 * Specification: docs/spec/rules.md, "Derived figures". */
#include "rules/holdings.h"

#include <string.h>

/* A tally adds (sign 1) or takes back (sign -1) what a planet gives its owner. */
static void tally_yield(World *world, int index, int sign) {
    const Planet *planet = &world->planets[index];
    const GeneratedPlanet *generated = &world->galaxy.planets[index];
    Empire *empire = &world->empires[planet->owner];
    if (planet->siege != 0) {
        world->systems[generated->system].sieges += sign;
        empire->sieges += sign;
        return; /* a besieged planet yields nothing */
    }
    int factor = sign * (1 + planet->levels[BUILDING_MINE]);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        empire->mined[resource] += factor * planet->richness[resource];
    }
    empire->lab_science +=
        sign * planet->levels[BUILDING_LAB] * world->edition->planet_kinds[generated->kind].science;
}

static void tally_planet(World *world, int index, int sign) {
    const Planet *planet = &world->planets[index];
    SystemState *state = &world->systems[world->galaxy.planets[index].system];
    if (planet->owner == NONE) {
        state->free_planets += sign;
        world->free_planets += sign;
        return;
    }
    state->presence[planet->owner].forts += sign * planet->levels[BUILDING_FORT];
    for (int building = 0; building < BUILDING_COUNT; building++) {
        world->empires[planet->owner].levels[building] += sign * planet->levels[building];
    }
    tally_yield(world, index, sign);
}

/* The list stays in index order, because events pick a planet by its place in it. */
static void gain_planet(World *world, int seat, int index) {
    Empire *empire = &world->empires[seat];
    int place = empire->planet_count++;
    for (; place > 0 && empire->planets[place - 1] > index; place--) {
        empire->planets[place] = empire->planets[place - 1];
    }
    empire->planets[place] = index;
    SystemState *state = &world->systems[world->galaxy.planets[index].system];
    state->presence[seat].planets++;
    state->owners |= bit(seat);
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
    SystemState *state = &world->systems[world->galaxy.planets[index].system];
    if (--state->presence[seat].planets == 0) {
        state->owners &= ~bit(seat);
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
        world->systems[world->galaxy.planets[index].system].presence[planet->owner].forts += change;
    }
}

void set_siege(World *world, int index, int siege) {
    tally_yield(world, index, -1);
    world->planets[index].siege = siege;
    tally_yield(world, index, 1);
}

/* The AI calls this so often that the loop's own cost shows. */
int ships_strength(const Edition *edition, const int *ships) {
    int strength = 0;
#pragma GCC unroll 4
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        strength += ships[kind] * edition->units[kind].strength;
    }
    return strength;
}

static void change_ships(World *world, int seat, Presence *presence, int kind, int change) {
    Empire *empire = &world->empires[seat];
    int strength = change * world->edition->units[kind].strength;
    presence->ships[kind] += change;
    presence->strength += strength;
    empire->ships[kind] += change;
    empire->fleet_strength += strength;
}

void add_ships(World *world, int seat, int system, const int *ships) {
    Presence *presence = &world->systems[system].presence[seat];
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (ships[kind] != 0) {
            int added = min(ships[kind], MAX_SHIPS - presence->ships[kind]);
            change_ships(world, seat, presence, kind, added);
        }
    }
    world->systems[system].fleets |= bit(seat);
    if (presence->strength == 0) {
        world->has_empty_fleets = true;
    }
}

void remove_ships(World *world, int seat, int system, const int *ships) {
    Presence *presence = &world->systems[system].presence[seat];
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (ships[kind] != 0) {
            change_ships(world, seat, presence, kind, -ships[kind]);
        }
    }
    if (presence->strength == 0) {
        world->systems[system].fleets &= ~bit(seat);
    }
}

void remove_empty_fleets(World *world, int system) {
    SystemState *state = &world->systems[system];
    for (int seat = 0; state->fleets >> seat != 0; seat++) {
        if (state->presence[seat].strength == 0) {
            state->fleets &= ~bit(seat);
        }
    }
}

int standing_forts(const Presence *presence) {
    return presence->forts - presence->forts_down;
}

/* The strength of its ships and forts, raised by the average of its weapons and armour bonuses. */
int empire_power(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int forts = empire->levels[BUILDING_FORT] * world->edition->units[UNIT_FORT].strength;
    int strength = empire->fleet_strength + forts;
    return strength +
           strength * (empire->bonus[EFFECT_WEAPONS] + empire->bonus[EFFECT_ARMOR]) / 200;
}
