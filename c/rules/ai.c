/* The AI's research and spending. A want is the more urgent the less the empire has of it,
 * weighted by its personality. It spends and moves only every few turns, in a council, which
 * keeps a turn cheap. Skilled rivals share the research, and leave the rest to governor.c and
 * marshal.c.
 * Invariant: it draws no dice and acts only through the checked actions that a player has.
 * Specification: docs/spec/ai.md. */
#include "rules/ai.h"

#include "rules/admiral.h"
#include "rules/budget.h"
#include "rules/governor.h"
#include "rules/holdings.h"
#include "rules/marshal.h"
#include "rules/outlook.h"
#include "rules/tech.h"

#include <string.h>

/* The open technology that gives the most of a favoured branch for its cost. */
static void choose_research(World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    const int *studies = world->edition->personalities[empire->personality].studies;
    int best = NONE;
    int best_appeal = NONE;
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (check_research(world, seat, tech) == REFUSAL_NONE) {
            const TechRow *row = &world->edition->techs[tech];
            int appeal = 1000 * studies[row->branch] / row->cost;
            if (appeal > best_appeal) {
                best = tech;
                best_appeal = appeal;
            }
        }
    }
    if (best != NONE) {
        start_research(world, seat, best);
    }
}

/* Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays. */
static bool suits_planet(const World *world, const Empire *empire, int index, int building) {
    const Planet *planet = &world->planets[index];
    int level = planet->levels[building];
    if (planet->builders_busy || (level - 1) * empire->planet_count > empire->levels[building]) {
        return false;
    }
    if (building == BUILDING_LAB) {
        return level + 1 < world->edition->planet_kinds[world->galaxy.planets[index].kind].science;
    }
    return building != BUILDING_MINE || level < total_richness(planet);
}

static void buy_buildings(World *world, int seat, int building, int quota, int *budget) {
    const Empire *empire = &world->empires[seat];
    for (int place = 0; quota > 0 && place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (suits_planet(world, empire, index, building) &&
            check_building(world, seat, index, building) == REFUSAL_NONE) {
            if (!set_aside(budget, building_price(world, index, building))) {
                return;
            }
            start_building(world, seat, index, building);
            quota--;
        }
    }
}

/* The kind of unit that makes up most of the rivals' strength: of enemies, if it has any. */
static int likeliest_target(const World *world, int seat) {
    int foes = living_enemies(world, seat) != 0 ? living_enemies(world, seat) : ~bit(seat);
    int units[UNIT_COUNT] = {0};
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (has(foes, other)) {
            for (int kind = 0; kind < SHIP_COUNT; kind++) {
                units[kind] += world->empires[other].ships[kind];
            }
            units[UNIT_FORT] += world->empires[other].levels[BUILDING_FORT];
        }
    }
    const UnitRow *rows = world->edition->units;
    int target = 0;
    for (int kind = 1; kind < UNIT_COUNT; kind++) {
        if (units[kind] * rows[kind].strength > units[target] * rows[target].strength) {
            target = kind;
        }
    }
    return target;
}

/* The ship that deals the most damage to that kind for its own strength. */
static int choose_counter(const World *world, int seat, int target) {
    int best = 0;
    int best_appeal = NONE;
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        const UnitRow *unit = &world->edition->units[kind];
        int appeal = 100 * unit->damage[target] / unit->strength;
        if (appeal > best_appeal && knows_ship(world, seat, kind)) {
            best = kind;
            best_appeal = appeal;
        }
    }
    return best;
}

static void buy_ships(World *world, int seat, int quota, int *budget) {
    const Empire *empire = &world->empires[seat];
    int kind = choose_counter(world, seat, likeliest_target(world, seat));
    Price each = ship_price(world, seat, kind, 1);
    for (int place = 0; quota > 0 && place < empire->planet_count; place++) {
        int index = empire->planets[place];
        int capacity = yard_capacity(world, index);
        if (capacity > 0 && !world->planets[index].yard_busy) {
            int count = max(1, affordable_count(budget, each, capacity));
            if (!set_aside(budget, ship_price(world, seat, kind, count))) {
                return;
            }
            start_ships(world, seat, index, kind, count);
            quota--;
        }
    }
}

static void buy_colonies(World *world, int seat, int quota, int *budget) {
    for (int system = 0; world->free_planets > 0 && system < world->galaxy.system_count; system++) {
        const SystemState *state = &world->systems[system];
        if (state->free_planets == 0 || !has(state->fleets, seat)) {
            continue;
        }
        for (int orbit = 0; orbit < world->galaxy.systems[system].planet_count; orbit++) {
            int index = world->galaxy.systems[system].planets[orbit];
            if (check_colony(world, seat, index) == REFUSAL_NONE) {
                if (quota == 0 || !set_aside(budget, colony_price(world, seat))) {
                    return;
                }
                found_colony(world, seat, index);
                quota--;
            }
        }
    }
}

static void rank_wants(const World *world, int seat, int *priorities) {
    const Empire *empire = &world->empires[seat];
    const PersonalityRow *character = &world->edition->personalities[empire->personality];
    const int *weights = living_enemies(world, seat) != 0 ? character->war_wants : character->wants;
    const int owned[WANT_COUNT] = {
        [BUILDING_MINE] = empire->levels[BUILDING_MINE],
        [BUILDING_LAB] = empire->levels[BUILDING_LAB],
        [BUILDING_YARD] = empire->levels[BUILDING_YARD] * world->edition->ai_yard_scale,
        [BUILDING_FORT] = empire->levels[BUILDING_FORT],
        [WANT_SHIPS] = empire->fleet_strength / world->edition->ai_ship_scale,
        [WANT_COLONY] = empire->planet_count,
    };
    for (int want = 0; want < WANT_COUNT; want++) {
        priorities[want] = 100 * weights[want] / (owned[want] + world->edition->ai_owned_offset);
    }
}

static int most_urgent(const int *priorities) {
    int best = 0;
    for (int want = 1; want < WANT_COUNT; want++) {
        if (priorities[want] > priorities[best]) {
            best = want;
        }
    }
    return best;
}

/* The most urgent want buys first, and buys the most. Every purchase needs metal, so the
 * spending ends when the budget has none left. */
static void spend(World *world, int seat) {
    int budget[RESOURCE_COUNT];
    int priorities[WANT_COUNT];
    memcpy(budget, world->empires[seat].resources, sizeof budget);
    rank_wants(world, seat, priorities);
    while (budget[RESOURCE_METAL] > 0) {
        int want = most_urgent(priorities);
        int quota = priorities[want] / world->edition->ai_least_priority;
        if (quota == 0) {
            return;
        }
        priorities[want] = 0;
        if (want == WANT_COLONY) {
            buy_colonies(world, seat, quota, budget);
        } else if (want == WANT_SHIPS) {
            buy_ships(world, seat, quota, budget);
        } else {
            buy_buildings(world, seat, want, quota, budget);
        }
    }
}

static void give_skilled_orders(World *world, int seat) {
    const DifficultyRow *skill = skill_of(world, seat);
    bool in_council = (world->turn - 1) % skill->council_turns == 0;
    if (in_council) {
        govern(world, seat);
    }
    if (in_council ||
        (living_enemies(world, seat) != 0 && (world->turn - 1) % skill->fleet_turns == 0)) {
        marshal_fleets(world, seat);
    }
}

/* A siege cannot wait for the next council, because the planet falls a turn later. */
void give_orders(World *world, int seat) {
    if (world->empires[seat].researching == NONE) {
        choose_research(world, seat);
    }
    if (world->edition->skilled_rivals) {
        give_skilled_orders(world, seat);
        return;
    }
    bool in_council = (world->turn - 1) % world->edition->ai_council_turns == 0;
    if (in_council) {
        spend(world, seat);
    }
    if (in_council || world->empires[seat].sieges > 0) {
        command_fleets(world, seat);
    }
}
