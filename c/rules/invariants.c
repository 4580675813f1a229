/* Everything that must hold of a world, for the sanitizer build and the tests to check after
 * each phase. Only the reference has this file.
 * Invariant: tallies are counted again here without holdings.c, so that a fault there cannot
 * hide itself. Each check relies on those before it for the indexes that it follows.
 * Specification: docs/testing.md, "Invariants". */
#include "rules/invariants.h"

#include "rules/economy.h"
#include "rules/outlook.h"
#include "rules/victory.h"

#include <string.h>

#define DEMAND(condition, invariant)                                                               \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            return invariant;                                                                      \
        }                                                                                          \
    } while (0)

#define EQUAL(first, second) (memcmp(first, second, sizeof(first)) == 0)

static bool within(int number, int lowest, int highest) {
    return number >= lowest && number <= highest;
}

static bool all_up_to(const int *numbers, int count, int highest) {
    bool fits = true;
    for (int index = 0; index < count; index++) {
        fits = fits && within(numbers[index], 0, highest);
    }
    return fits;
}

static const char *check_world(const World *world) {
    DEMAND(within(world->turn, 1, world->edition->turn_limit + is_over(world)),
           "the turn is within the limit");
    DEMAND(within(world->living, 1, bit(world->galaxy.empire_count) - 1), "some empire lives");
    DEMAND(all_up_to(world->stats, STAT_COUNT, MAX_COUNTER), "statistics are within limits");
    DEMAND(within(world->history_count, 0, min(world->turn, world->edition->turn_limit)),
           "the history has at most a score a turn");
    DEMAND(!is_over(world) || (within(world->victory.winner, 0, MAX_EMPIRES - 1) &&
                               is_alive(world, world->victory.winner)),
           "the winner lives");
    return NULL;
}

static const char *check_planets(const World *world) {
    int free_planets = 0;
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        const Planet *planet = &world->planets[index];
        bool owned = planet->owner != NONE;
        DEMAND(within(planet->owner, NONE, world->galaxy.empire_count - 1), "an owner exists");
        DEMAND(!owned || is_alive(world, planet->owner), "the destroyed own no planet");
        for (int building = 0; building < BUILDING_COUNT; building++) {
            int top = owned ? world->edition->buildings[building].top_level : 0;
            DEMAND(within(planet->levels[building], 0, top), "levels are within limits");
        }
        DEMAND(within(planet->siege, 0, owned), "a siege is one turn old, on an owned planet");
        DEMAND(all_up_to(planet->richness, RESOURCE_COUNT, MAX_RICHNESS),
               "richness is within limits");
        free_planets += !owned;
    }
    DEMAND(free_planets == world->free_planets, "the free planets are counted right");
    return NULL;
}

static const char *check_queue(const World *world) {
    DEMAND(within(world->queue_count, 0, MAX_QUEUE), "the queue is within its limit");
    int busy = 0;
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        busy += world->planets[index].builders_busy + world->planets[index].yard_busy;
    }
    DEMAND(busy == world->queue_count, "the queue and the busy planets agree");
    bool taken[MAX_PLANETS][2] = {{false}};
    for (int place = 0; place < world->queue_count; place++) {
        const Construction *work = &world->queue[place];
        DEMAND(within(work->planet, 0, world->galaxy.planet_count - 1) &&
                   within(work->project, 0, PROJECT_COUNT - 1),
               "a construction's planet and project exist");
        const Planet *planet = &world->planets[work->planet];
        bool ships = work->project >= BUILDING_COUNT;
        DEMAND(work->owner == planet->owner, "a construction belongs to its planet's owner");
        DEMAND((ships ? planet->yard_busy : planet->builders_busy) && !taken[work->planet][ships],
               "the queue and the busy planets agree");
        taken[work->planet][ships] = true;
        DEMAND(within(work->turns_left, 1, project_turns(world->edition, work->project)),
               "a construction has turns left");
        DEMAND(ships ? within(work->count, 1,
                              planet->levels[BUILDING_YARD] * world->edition->ships_per_yard)
                     : work->count == 1 && planet->levels[work->project] <
                                               world->edition->buildings[work->project].top_level,
               "a construction fits its planet");
    }
    return NULL;
}

static const char *check_presence(const World *world, int system, int seat) {
    const System *place = &world->galaxy.systems[system];
    const SystemState *state = &world->systems[system];
    const Presence *presence = &state->presence[seat];
    int strength = 0;
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        DEMAND(within(presence->ships[kind], 0, MAX_SHIPS), "ship counts are within limits");
        strength += presence->ships[kind] * world->edition->units[kind].strength;
    }
    int planets = 0;
    int forts = 0;
    for (int orbit = 0; orbit < place->planet_count; orbit++) {
        const Planet *planet = &world->planets[place->planets[orbit]];
        if (planet->owner == seat) {
            planets++;
            forts += planet->levels[BUILDING_FORT];
        }
    }
    DEMAND(presence->strength == strength && presence->planets == planets &&
               presence->forts == forts,
           "the tallies of a presence are right");
    DEMAND(has(state->owners, seat) == (planets > 0), "a system's owners are right");
    DEMAND(strength == 0 || has(state->fleets, seat), "ships are in a fleet");
    DEMAND(strength > 0 || !has(state->fleets, seat) || world->has_empty_fleets,
           "an empty fleet is noted for removal");
    DEMAND(within(presence->forts_down, 0, state->fought ? forts : 0),
           "only a battle knocks out forts, and only those that stand");
    return NULL;
}

static const char *check_system(const World *world, int system, bool after_battles) {
    const System *place = &world->galaxy.systems[system];
    const SystemState *state = &world->systems[system];
    int free_planets = 0;
    int sieges = 0;
    for (int orbit = 0; orbit < place->planet_count; orbit++) {
        free_planets += world->planets[place->planets[orbit]].owner == NONE;
        sieges += world->planets[place->planets[orbit]].siege;
    }
    DEMAND(state->free_planets == free_planets && state->sieges == sieges,
           "a system's tallies are right");
    DEMAND((state->fleets & ~world->living) == 0, "the destroyed have no fleet");
    DEMAND(after_battles || !state->fought, "forts are repaired once the sieges are decided");
    const char *broken = NULL;
    for (int seat = 0; broken == NULL && seat < world->galaxy.empire_count; seat++) {
        broken = check_presence(world, system, seat);
    }
    return broken;
}

static const char *check_techs(const World *world, const Empire *empire) {
    DEMAND(within(empire->techs, 0, bit(TECH_COUNT) - 1) &&
               within(empire->researching, NONE, TECH_COUNT - 1),
           "technologies exist");
    int bonus[EFFECT_COUNT] = {0};
    bonus[EFFECT_INCOME] = bonus[EFFECT_SCIENCE] =
        difficulty_bonus(world, (int)(empire - world->empires));
    int needed =
        empire->researching == NONE ? 0 : world->edition->techs[empire->researching].requires;
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (has(empire->techs, tech)) {
            needed |= world->edition->techs[tech].requires;
            bonus[world->edition->techs[tech].effect] += world->edition->techs[tech].amount;
        }
    }
    DEMAND((needed & ~empire->techs) == 0, "prerequisites are known");
    DEMAND(empire->researching == NONE || !has(empire->techs, empire->researching),
           "nothing is researched twice");
    DEMAND(EQUAL(bonus, empire->bonus), "bonuses are those of the technologies");
    return NULL;
}

static const char *check_relations(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int empires = world->galaxy.empire_count;
    DEMAND(within(empire->enemies, 0, bit(empires) - 1) && !has(empire->enemies, seat) &&
               empire->grudge[seat] == 0,
           "wars and grudges are with others");
    DEMAND(all_up_to(empire->grudge, empires, MAX_GRUDGE), "grudges are within limits");
    DEMAND(all_up_to(empire->wary_until, empires, world->turn + world->edition->wary_turns),
           "wariness ends in time");
    DEMAND(all_up_to(empire->since, empires, world->turn), "no war or peace began in the future");
    for (int other = 0; other < empires; other++) {
        DEMAND(has(empire->enemies, other) == has(world->empires[other].enemies, seat) &&
                   empire->since[other] == world->empires[other].since[seat],
               "war is mutual");
    }
    DEMAND(empire->offer_turn == 0 ||
               (world->has_human && seat != PLAYER &&
                within(world->turn - empire->offer_turn, 0, world->edition->offer_turns)),
           "an offer is a recent one to the human");
    return NULL;
}

static bool has_lane(const System *system, int other) {
    bool found = false;
    for (int lane = 0; lane < system->lane_count; lane++) {
        found = found || system->lanes[lane] == other;
    }
    return found;
}

static const char *check_orders(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int last = world->galaxy.system_count - 1;
    DEMAND(within(empire->order_count, 0, MAX_ORDERS), "orders are within their limit");
    DEMAND(empire->order_count == 0 || is_alive(world, seat), "the destroyed give no orders");
    for (int index = 0; index < empire->order_count; index++) {
        const Order *order = &empire->orders[index];
        DEMAND(within(order->from, 0, last) && within(order->destination, 0, last) &&
                   order->from != order->destination,
               "an order leads to another system");
        DEMAND(has_lane(&world->galaxy.systems[order->from], order->to), "an order follows a lane");
        DEMAND(all_up_to(order->ships, SHIP_COUNT, MAX_SHIPS), "ship counts are within limits");
    }
    return NULL;
}

static const char *check_holdings(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int count = 0;
    int sieges = 0;
    int science = 0;
    int mined[RESOURCE_COUNT] = {0};
    int levels[BUILDING_COUNT] = {0};
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        const Planet *planet = &world->planets[index];
        if (planet->owner != seat) {
            continue;
        }
        DEMAND(count < empire->planet_count && empire->planets[count] == index,
               "an empire lists its planets");
        count++;
        for (int building = 0; building < BUILDING_COUNT; building++) {
            levels[building] += planet->levels[building];
        }
        sieges += planet->siege;
        if (planet->siege == 0) {
            science += planet->levels[BUILDING_LAB] *
                       world->edition->planet_kinds[world->galaxy.planets[index].kind].science;
            for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
                mined[resource] += (1 + planet->levels[BUILDING_MINE]) * planet->richness[resource];
            }
        }
    }
    DEMAND(count == empire->planet_count, "an empire lists its planets");
    DEMAND(sieges == empire->sieges, "an empire's sieges are counted right");
    DEMAND(count > 0 || !is_alive(world, seat), "an empire without planets is destroyed");
    DEMAND(EQUAL(mined, empire->mined) && science == empire->lab_science &&
               EQUAL(levels, empire->levels),
           "an empire's yields and levels are those of its planets");
    return NULL;
}

static const char *check_navy(const World *world, int seat) {
    int ships[SHIP_COUNT] = {0};
    int strength = 0;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const Presence *presence = &world->systems[system].presence[seat];
        strength += presence->strength;
        for (int kind = 0; presence->strength > 0 && kind < SHIP_COUNT; kind++) {
            ships[kind] += presence->ships[kind];
        }
    }
    const Empire *empire = &world->empires[seat];
    DEMAND(EQUAL(ships, empire->ships) && strength == empire->fleet_strength,
           "an empire's ships are those of its fleets");
    return NULL;
}

static const char *check_empire(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    DEMAND(within(empire->progress, 0, MAX_COUNTER) && within(empire->produced, 0, MAX_COUNTER) &&
               all_up_to(empire->resources, RESOURCE_COUNT, MAX_COUNTER),
           "an empire's counters are within limits");
    const char *broken = check_techs(world, empire);
    broken = broken != NULL ? broken : check_relations(world, seat);
    broken = broken != NULL ? broken : check_orders(world, seat);
    broken = broken != NULL ? broken : check_holdings(world, seat);
    return broken != NULL ? broken : check_navy(world, seat);
}

const char *broken_invariant(const World *world, PhaseId phase) {
    const char *broken = check_world(world);
    broken = broken != NULL ? broken : check_planets(world);
    broken = broken != NULL ? broken : check_queue(world);
    for (int system = 0; broken == NULL && system < world->galaxy.system_count; system++) {
        broken = check_system(world, system, phase == PHASE_BATTLES);
    }
    for (int seat = 0; broken == NULL && seat < world->galaxy.empire_count; seat++) {
        broken = check_empire(world, seat);
    }
    return broken;
}
