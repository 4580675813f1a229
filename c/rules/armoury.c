/* How many ships a skilled AI needs, and which. It keeps a share of the most dangerous rival's
 * fleet, and builds the kind that does best against that fleet.
 * Invariant: it draws no dice and buys only through the checked actions that a player has.
 * Specification: docs/spec/rivals.md, "Arming". */
#include "rules/armoury.h"

#include "rules/budget.h"
#include "rules/holdings.h"
#include "rules/outlook.h"
#include "rules/tech.h"

enum { GUARD_PEACEFUL, GUARD_THREATENING };

/* By seat, the strength that lies in the AI's systems. */
static void count_parked(const World *world, int seat, int *parked) {
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const SystemState *state = &world->systems[system];
        int strangers = has(state->owners, seat) ? state->fleets & ~state->owners : 0;
        for (int other = 0; strangers >> other != 0; other++) {
            if (is_parked(state, seat, other)) {
                parked[other] += state->presence[other].strength;
            }
        }
    }
}

static int queued_strength(const World *world, int seat) {
    int strength = 0;
    for (int place = 0; place < world->queue_count; place++) {
        const Construction *work = &world->queue[place];
        if (work->owner == seat && work->project >= BUILDING_COUNT) {
            strength +=
                work->count * world->edition->units[work->project - BUILDING_COUNT].strength;
        }
    }
    return strength;
}

/* All of an enemy's or a distrusted rival's ships threaten it, and of the others those parked. */
Threat assess_threat(const World *world, int seat, int least_might) {
    const Empire *empire = &world->empires[seat];
    const int *guard = world->edition->personalities[empire->personality].guard;
    int parked[MAX_EMPIRES] = {0};
    count_parked(world, seat, parked);
    int leader = find_leader(world, seat);
    int rival = NONE;
    int most = NONE;
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (other == seat || !is_alive(world, other)) {
            continue;
        }
        int fleet = min(world->empires[other].fleet_strength, MAX_COUNTER);
        bool is_foe = has(empire->enemies, other) || is_wary(world, seat, other);
        int threatening = is_foe ? fleet : min(parked[other], fleet);
        int strength = (threatening * guard[GUARD_THREATENING] +
                        (fleet - threatening) * guard[GUARD_PEACEFUL]) /
                       100;
        int might = with_technology(&world->empires[other], strength);
        if (other == leader) {
            int power = min(empire_power(world, other), MAX_COUNTER);
            might = max(might, power * world->edition->ai_leader_percent / 100);
        }
        if (might > most) {
            rival = other;
            most = might;
        }
    }
    int needed = max(least_might, most * skill_of(world, seat)->vigilance / 100);
    int owned = with_technology(empire, empire->fleet_strength + queued_strength(world, seat));
    return (Threat){rival, needed - owned};
}

/* A force is worth the damage that it deals times the time that it lasts, so the worth of several
 * ships grows with the square of their number. This is the worth of one, against a rival's mix. */
static int ship_worth(const World *world, int seat, int rival, int kind) {
    const UnitRow *units = world->edition->units;
    const Empire *theirs = &world->empires[rival];
    if (!skill_of(world, seat)->counters || theirs->fleet_strength == 0) {
        return units[kind].strength * units[kind].strength;
    }
    int dealt = 0;
    int taken = 1;
    for (int target = 0; target < SHIP_COUNT; target++) {
        int share = 100 * theirs->ships[target] * units[target].strength / theirs->fleet_strength;
        dealt += share * units[kind].damage[target];
        taken += share * units[target].damage[kind] / units[target].strength;
    }
    return units[kind].hull * dealt / taken;
}

/* Each free yard builds the batch of the greatest worth that the budget pays for, until they add
 * up to this might. Whichever resource has piled up thus decides between kinds of like worth. */
void buy_warships(World *world, int seat, int rival, int might, int *budget) {
    const Empire *empire = &world->empires[seat];
    for (int place = 0; might > 0 && place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (world->planets[index].levels[BUILDING_YARD] == 0 || world->planets[index].yard_busy) {
            continue;
        }
        int best = NONE;
        int best_count = 0;
        int best_worth = 0;
        for (int kind = 0; kind < SHIP_COUNT; kind++) {
            if (!knows_ship(world, seat, kind)) {
                continue;
            }
            int count = affordable_count(budget, ship_price(world, seat, kind, 1),
                                         yard_capacity(world, index));
            int worth = count == 0 ? 0 : count * count * ship_worth(world, seat, rival, kind);
            if (worth > best_worth) {
                best = kind;
                best_count = count;
                best_worth = worth;
            }
        }
        if (best == NONE) {
            return;
        }
        int each = with_technology(empire, world->edition->units[best].strength);
        int count = min(best_count, (might + each - 1) / each);
        set_aside(budget, ship_price(world, seat, best, count));
        start_ships(world, seat, index, best, count);
        might -= count * each;
    }
}
