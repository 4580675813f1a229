/* A skilled AI's spending: first the prime investments, then the ships that it lacks, a yard, the
 * other investments, and with whatever is left more ships.
 * Invariant: it draws no dice and acts only through the checked actions that a player has.
 * Specification: docs/spec/rivals.md, "Spending". */
#include "rules/governor.h"

#include "rules/armoury.h"
#include "rules/budget.h"
#include "rules/outlook.h"

#include <string.h>

/* A building or a colony that it could pay for. */
typedef struct {
    int planet, want, appeal;
} Investment;

typedef struct {
    int seat;
    const int *wants;
    int budget[RESOURCE_COUNT];
    int count;
    Investment investments[MAX_PLANETS];
} Council;

static int total_price(const int *amounts) {
    return amounts[RESOURCE_METAL] + amounts[RESOURCE_GAS] + amounts[RESOURCE_CRYSTAL];
}

static int appeal_of(const Council *council, int want, int gain, int price) {
    return 100 * council->wants[want] * gain / (price + 1);
}

/* One level a council, on the first planet that takes it, so that ships are launched together. */
static void buy_yard(World *world, Council *council) {
    const Empire *empire = &world->empires[council->seat];
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (check_building(world, council->seat, index, BUILDING_YARD) == REFUSAL_NONE) {
            if (set_aside(council->budget, building_price(world, index, BUILDING_YARD))) {
                start_building(world, council->seat, index, BUILDING_YARD);
            }
            return;
        }
    }
}

/* A planet with a yard keeps the room for that yard to grow. */
static bool has_spare_room(const World *world, int index) {
    const Planet *planet = &world->planets[index];
    int yard = planet->levels[BUILDING_YARD];
    int kept = yard == 0 ? 0 : world->edition->buildings[BUILDING_YARD].top_level - yard;
    return used_room(planet) + kept < planet_room(world, index);
}

/* The planet's most appealing mine, lab or fort. */
static Investment best_building(const World *world, const Council *council, int index) {
    const Planet *planet = &world->planets[index];
    const int gains[BUILDING_COUNT] = {
        [BUILDING_MINE] = total_richness(planet),
        [BUILDING_LAB] = world->edition->planet_kinds[world->galaxy.planets[index].kind].science,
        [BUILDING_FORT] = 1,
    };
    Investment best = {index, NONE, 0};
    for (int building = 0; building < BUILDING_COUNT; building++) {
        const BuildingRow *row = &world->edition->buildings[building];
        int level = planet->levels[building];
        if (building != BUILDING_YARD && level < row->top_level) {
            int price = (level + 1) * total_price(row->price);
            int appeal = appeal_of(council, building, gains[building], price);
            if (appeal > best.appeal) {
                best = (Investment){index, building, appeal};
            }
        }
    }
    return best;
}

static void consider(const World *world, Council *council, Investment investment) {
    if (investment.appeal >= world->edition->ai_least_appeal) {
        council->investments[council->count++] = investment;
    }
}

static void list_buildings(const World *world, Council *council) {
    const Empire *empire = &world->empires[council->seat];
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        const Planet *planet = &world->planets[index];
        if (!planet->builders_busy && planet->siege == 0 && has_spare_room(world, index)) {
            consider(world, council, best_building(world, council, index));
        }
    }
}

static void list_colonies(const World *world, Council *council) {
    int price = total_price(colony_price(world, council->seat).amounts);
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const SystemState *state = &world->systems[system];
        if (state->free_planets == 0 || !has(state->fleets, council->seat)) {
            continue;
        }
        for (int orbit = 0; orbit < world->galaxy.systems[system].planet_count; orbit++) {
            int index = world->galaxy.systems[system].planets[orbit];
            if (check_colony(world, council->seat, index) == REFUSAL_NONE) {
                int gain = total_richness(&world->planets[index]);
                int appeal = appeal_of(council, WANT_COLONY, gain, price);
                consider(world, council, (Investment){index, WANT_COLONY, appeal});
            }
        }
    }
}

/* Buys those with at least this appeal, the best first. It stops at the first that it cannot pay
 * for, and may save up for that. */
static void invest(World *world, Council *council, int least_appeal, bool saves) {
    while (council->count > 0) {
        Investment *best = council->investments;
        for (int place = 1; place < council->count; place++) {
            if (council->investments[place].appeal > best->appeal) {
                best = &council->investments[place];
            }
        }
        if (best->appeal < least_appeal) {
            return;
        }
        if (best->want != WANT_COLONY && world->planets[best->planet].builders_busy) {
            best->appeal = NONE; /* a yard has taken its builders */
            continue;
        }
        bool is_colony = best->want == WANT_COLONY;
        Price price = is_colony ? colony_price(world, council->seat)
                                : building_price(world, best->planet, best->want);
        if ((!saves && !can_afford(council->budget, price)) || !set_aside(council->budget, price)) {
            return;
        }
        if (is_colony) {
            found_colony(world, council->seat, best->planet);
        } else {
            start_building(world, council->seat, best->planet, best->want);
        }
        best->appeal = NONE;
    }
}

void govern(World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    const PersonalityRow *character = &world->edition->personalities[empire->personality];
    Council council;
    council.seat = seat;
    council.wants = living_enemies(world, seat) != 0 ? character->war_wants : character->wants;
    council.count = 0;
    memcpy(council.budget, empire->resources, sizeof council.budget);

    int income = total_income(empire);
    Threat threat = assess_threat(world, seat, max(1, income * council.wants[WANT_SHIPS] / 100));
    list_buildings(world, &council);
    if (world->free_planets > 0) {
        list_colonies(world, &council);
    }
    if (threat.lacking > 0) {
        invest(world, &council, world->goals.prime_appeal, false);
        buy_warships(world, seat, threat.rival, threat.lacking, council.budget);
    }
    if (empire->levels[BUILDING_YARD] <= income * council.wants[BUILDING_YARD] / 1000) {
        buy_yard(world, &council);
    }
    invest(world, &council, world->edition->ai_least_appeal, true);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        council.budget[resource] = max(0, council.budget[resource] - world->edition->ai_reserve);
    }
    buy_warships(world, seat, threat.rival, MAX_COUNTER, council.budget);
}
