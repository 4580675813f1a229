/* Makes a galaxy from a seed: its size, the seats, the homes, the names and the planets. lanes.c
 * makes its shape.
 * Invariant: a save holds only the seed and the sizes, so every draw here, and their order, is
 * part of the save format.
 * Specification: docs/spec/galaxy.md. */
#include "rules/galaxy.h"

#include "core/numbers.h"
#include "rules/lanes.h"

/* Every empire gets the same three free planets: one at home and two in a system close by. */
enum { STARTER_COUNT = 3 };

/* Both sizes are drawn even if they are given, so that giving the drawn ones changes nothing. */
static void choose_sizes(Galaxy *galaxy, const Edition *edition, Dice *dice, int systems,
                         int empires) {
    int drawn_systems =
        edition->default_systems_least + below(dice, edition->default_systems_spread);
    int drawn_empires = chance(dice, edition->four_empires_chance) ? 4 : 3;
    galaxy->system_count = systems != 0 ? systems : drawn_systems;
    galaxy->empire_count = empires != 0 ? empires : drawn_empires;
}

static void seat_empires(Galaxy *galaxy, Dice *dice) {
    int rivals[] = {EMPIRE_ORION, EMPIRE_LYRA, EMPIRE_VEGA};
    int personalities[] = {PERSONALITY_WARLORD, PERSONALITY_BUILDER, PERSONALITY_SCHOLAR};
    shuffle(dice, rivals, COUNT_OF(rivals));
    shuffle(dice, personalities, COUNT_OF(personalities));
    galaxy->seats[PLAYER] = (Seat){EMPIRE_TERRAN, below(dice, PERSONALITY_COUNT), NONE};
    for (int seat = 1; seat < MAX_EMPIRES; seat++) {
        galaxy->seats[seat] = (Seat){rivals[seat - 1], personalities[seat - 1], NONE};
    }
}

/* The system whose distance to the nearest of the others is the greatest. */
static int farthest_system(const Galaxy *galaxy, const int *others, int count) {
    int farthest = 0;
    int widest = 0;
    for (int system = 0; system < galaxy->system_count; system++) {
        int gap = MAX_SYSTEMS;
        for (int index = 0; index < count; index++) {
            gap = min(gap, galaxy->distance[others[index]][system]);
        }
        if (gap > widest) {
            widest = gap;
            farthest = system;
        }
    }
    return farthest;
}

/* Homes lie as far apart as they can, and are dealt at random so that no seat is favoured. */
static void choose_homes(Galaxy *galaxy, Dice *dice) {
    int anchor = below(dice, galaxy->system_count);
    int homes[MAX_EMPIRES] = {farthest_system(galaxy, &anchor, 1)};
    for (int count = 1; count < galaxy->empire_count; count++) {
        homes[count] = farthest_system(galaxy, homes, count);
    }
    shuffle(dice, homes, galaxy->empire_count);
    for (int seat = 0; seat < galaxy->empire_count; seat++) {
        galaxy->seats[seat].home = homes[seat];
    }
}

/* The number of names is prime, so any stride reaches each of them once before it repeats. */
static void name_systems(Galaxy *galaxy, Dice *dice) {
    int name = below(dice, STAR_NAME_COUNT);
    int stride = 1 + below(dice, STAR_NAME_COUNT - 1);
    for (int system = 0; system < galaxy->system_count; system++) {
        if (system == galaxy->seats[PLAYER].home) {
            galaxy->systems[system].name = "Sol";
        } else {
            galaxy->systems[system].name = STAR_NAMES[name];
            name = (name + stride) % STAR_NAME_COUNT;
        }
    }
}

/* Bit R of `bonus` adds one to the richness of resource R. */
static GeneratedPlanet make_planet(const Edition *edition, int kind, int bonus) {
    GeneratedPlanet planet = {.kind = kind};
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        planet.richness[resource] =
            edition->planet_kinds[kind].richness[resource] + has(bonus, resource);
    }
    return planet;
}

static GeneratedPlanet draw_planet(const Edition *edition, Dice *dice) {
    int weights[PLANET_KIND_COUNT];
    for (int kind = 0; kind < PLANET_KIND_COUNT; kind++) {
        weights[kind] = edition->planet_kinds[kind].weight;
    }
    int kind = pick_weighted(dice, weights, PLANET_KIND_COUNT);
    return make_planet(edition, kind, below(dice, bit(RESOURCE_COUNT)));
}

static void add_planet(Galaxy *galaxy, int system, GeneratedPlanet planet) {
    planet.system = system;
    planet.orbit = galaxy->systems[system].planet_count++;
    galaxy->systems[system].planets[planet.orbit] = galaxy->planet_count;
    galaxy->planets[galaxy->planet_count++] = planet;
}

typedef enum { ROLE_WILD, ROLE_HOME, ROLE_OUTPOST } Role;

/* Homes choose in system order, not seat order, so that a contested outpost favours no seat. */
static void assign_roles(const Galaxy *galaxy, Role *roles) {
    for (int seat = 0; seat < galaxy->empire_count; seat++) {
        roles[galaxy->seats[seat].home] = ROLE_HOME;
    }
    for (int system = 0; system < galaxy->system_count; system++) {
        if (roles[system] == ROLE_HOME) {
            const uint8_t *candidate = galaxy->nearest[system];
            while (roles[*candidate] != ROLE_WILD) {
                candidate++;
            }
            roles[*candidate] = ROLE_OUTPOST;
        }
    }
}

static void place_planets(Galaxy *galaxy, const Edition *edition, Dice *dice) {
    Role roles[MAX_SYSTEMS] = {ROLE_WILD};
    assign_roles(galaxy, roles);
    GeneratedPlanet starters[STARTER_COUNT];
    for (int index = 0; index < STARTER_COUNT; index++) {
        starters[index] = draw_planet(edition, dice);
    }
    galaxy->planet_count = 0;
    for (int seat = 0; seat < galaxy->empire_count; seat++) {
        add_planet(galaxy, galaxy->seats[seat].home,
                   make_planet(edition, PLANET_KIND_HOMEWORLD, 0));
    }
    for (int system = 0; system < galaxy->system_count; system++) {
        if (roles[system] == ROLE_HOME) {
            add_planet(galaxy, system, starters[0]);
        } else if (roles[system] == ROLE_OUTPOST) {
            add_planet(galaxy, system, starters[1]);
            add_planet(galaxy, system, starters[2]);
        } else {
            int count = 1 + pick_weighted(dice, edition->planets_per_system_weights, MAX_ORBITS);
            for (int orbit = 0; orbit < count; orbit++) {
                add_planet(galaxy, system, draw_planet(edition, dice));
            }
        }
    }
}

void generate_galaxy(Galaxy *galaxy, const Edition *edition, Dice *dice, int systems, int empires) {
    galaxy->seed = dice->state;
    choose_sizes(galaxy, edition, dice, systems, empires);
    seat_empires(galaxy, dice);
    lay_out_systems(galaxy, edition, dice);
    choose_homes(galaxy, dice);
    name_systems(galaxy, dice);
    place_planets(galaxy, edition, dice);
}

/* The lowest-numbered neighbour that is closer to the destination, which must not be `from`. */
int next_step(const Galaxy *galaxy, int from, int destination) {
    const uint8_t *distance = galaxy->distance[destination];
    const int *lane = galaxy->systems[from].lanes;
    while (distance[*lane] >= distance[from]) {
        lane++;
    }
    return *lane;
}
