/* Research and spending. The AI draws no dice and acts only through the player's own actions.
 * A want is the more urgent the less the empire has of it, weighted by its personality. */
#include "rules/ai.h"

#include "rules/admiral.h"
#include "rules/economy.h"
#include "rules/holdings.h"
#include "rules/tech.h"

#include <string.h>

/* The first wants are the buildings. */
enum { WANT_SHIPS = BUILDING_COUNT, WANT_COLONY, WANT_COUNT };

static void choose_research(World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    const int *studies = PERSONALITY_TABLE[empire->personality].studies;
    int best = NONE;
    int best_appeal = NONE;
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (check_research(empire, tech) == REFUSAL_NONE) {
            int appeal = 1000 * studies[TECH_TABLE[tech].branch] / TECH_TABLE[tech].cost;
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

/* Takes the price out of the budget. What it cannot pay yet, it saves for. */
static bool set_aside(int *budget, Price price) {
    bool affordable = can_afford(budget, price);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        budget[resource] = most(0, budget[resource] - price.amounts[resource]);
    }
    return affordable;
}

static int total_richness(const Planet *planet) {
    return planet->richness[RESOURCE_METAL] + planet->richness[RESOURCE_GAS] +
           planet->richness[RESOURCE_CRYSTAL];
}

/* Each level that stands makes the next one dearer. */
static int site_appeal(const World *world, int index, int building) {
    const Planet *planet = &world->planets[index];
    int gain = building == BUILDING_LAB ? PLANET_KIND_TABLE[world->galaxy.sites[index].kind].science
                                        : total_richness(planet);
    return 60 * gain / (planet->levels[building] + 1);
}

static bool buy_building(World *world, int seat, int building, int *budget) {
    const Empire *empire = &world->empires[seat];
    int best = NONE;
    int best_appeal = NONE;
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (world->planets[index].building) {
            continue;
        }
        int appeal = site_appeal(world, index, building);
        if (appeal > best_appeal && check_building(world, seat, index, building) == REFUSAL_NONE) {
            best = index;
            best_appeal = appeal;
        }
    }
    return best != NONE && set_aside(budget, building_price(&world->planets[best], building)) &&
           start_building(world, seat, best, building) == REFUSAL_NONE;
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
    int target = 0;
    for (int kind = 1; kind < UNIT_COUNT; kind++) {
        if (units[kind] * UNIT_TABLE[kind].strength > units[target] * UNIT_TABLE[target].strength) {
            target = kind;
        }
    }
    return target;
}

static int choose_counter(const Empire *empire, int target) {
    int best = 0;
    int best_appeal = NONE;
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        int appeal = 100 * UNIT_TABLE[kind].damage[target] / UNIT_TABLE[kind].strength;
        if (appeal > best_appeal && knows_ship(empire, kind)) {
            best = kind;
            best_appeal = appeal;
        }
    }
    return best;
}

static bool buy_ships(World *world, int seat, int *budget) {
    const Empire *empire = &world->empires[seat];
    int best = NONE;
    int best_level = 0;
    for (int place = 0; place < empire->planet_count; place++) {
        const Planet *planet = &world->planets[empire->planets[place]];
        if (planet->levels[BUILDING_YARD] > best_level && !planet->launching) {
            best = empire->planets[place];
            best_level = planet->levels[BUILDING_YARD];
        }
    }
    if (best == NONE) {
        return false;
    }
    int kind = choose_counter(empire, likeliest_target(world, seat));
    Price price = ship_price(empire, kind, 1);
    int count = best_level * SHIPS_PER_YARD;
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        if (price.amounts[resource] > 0) {
            count = least(count, budget[resource] / price.amounts[resource]);
        }
    }
    set_aside(budget, ship_price(empire, kind, most(1, count)));
    return count > 0 && start_ships(world, seat, best, kind, count) == REFUSAL_NONE;
}

static bool buy_colony(World *world, int seat, int *budget) {
    if (world->free_planets == 0) {
        return false;
    }
    int best = NONE;
    int best_appeal = NONE;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const Sector *sector = &world->sectors[system];
        if (sector->free_planets == 0 || !has(sector->fleets, seat)) {
            continue;
        }
        for (int orbit = 0; orbit < world->galaxy.systems[system].planet_count; orbit++) {
            int index = world->galaxy.systems[system].planets[orbit];
            int appeal = total_richness(&world->planets[index]);
            if (appeal > best_appeal && check_colony(world, seat, index) == REFUSAL_NONE) {
                best = index;
                best_appeal = appeal;
            }
        }
    }
    return best != NONE && set_aside(budget, colony_price(&world->empires[seat])) &&
           found_colony(world, seat, best) == REFUSAL_NONE;
}

static bool buy(World *world, int seat, int want, int *budget) {
    if (want == WANT_COLONY) {
        return buy_colony(world, seat, budget);
    }
    return want == WANT_SHIPS ? buy_ships(world, seat, budget)
                              : buy_building(world, seat, want, budget);
}

static void rank_wants(const World *world, int seat, int *priorities) {
    const Empire *empire = &world->empires[seat];
    const PersonalityRow *character = &PERSONALITY_TABLE[empire->personality];
    const int *weights = living_enemies(world, seat) != 0 ? character->war_wants : character->wants;
    const int owned[WANT_COUNT] = {
        [BUILDING_MINE] = empire->levels[BUILDING_MINE],
        [BUILDING_LAB] = empire->levels[BUILDING_LAB],
        [BUILDING_YARD] = empire->levels[BUILDING_YARD] * AI_YARD_SCALE,
        [BUILDING_FORT] = empire->levels[BUILDING_FORT],
        [WANT_SHIPS] = empire->fleet_strength / AI_SHIP_SCALE,
        [WANT_COLONY] = empire->planet_count,
    };
    for (int want = 0; want < WANT_COUNT; want++) {
        priorities[want] = 100 * weights[want] / (owned[want] + 2);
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

/* A purchase halves its want and a failure ends it. Everything costs metal, so none ends all. */
static void spend(World *world, int seat) {
    int budget[RESOURCE_COUNT];
    int priorities[WANT_COUNT];
    memcpy(budget, world->empires[seat].resources, sizeof budget);
    rank_wants(world, seat, priorities);
    while (budget[RESOURCE_METAL] > 0) {
        int want = most_urgent(priorities);
        if (priorities[want] < AI_LEAST_PRIORITY) {
            return;
        }
        priorities[want] = buy(world, seat, want, budget) ? priorities[want] / 2 : 0;
    }
}

void give_orders(World *world, int seat) {
    if (world->empires[seat].researching == NONE) {
        choose_research(world, seat);
    }
    bool in_council = (world->turn - 1) % AI_COUNCIL_TURNS == 0;
    if (in_council) {
        spend(world, seat);
    }
    if (in_council || world->empires[seat].sieges > 0) {
        command_fleets(world, seat);
    }
}
