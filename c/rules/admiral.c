/* The AI's fleets. Single ships scout for colonies. In a war, each fleet goes as a whole to the
 * nearest fight that it can win, or else joins the flagship, which is the strongest fleet.
 * Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders
 * that a player could give.
 * Specification: docs/spec/ai.md, "Fleets". */
#include "rules/admiral.h"

#include "rules/holdings.h"
#include "rules/movement.h"

#include <string.h>

/* What the AI works out once, before it gives its fleets their orders. */
typedef struct {
    int seat, enemies, caution;
    int flagship, flagship_strength;
    bool seeks_land; /* until a search finds none */
    int fleet_count, fleets[MAX_SYSTEMS];
} Plan;

static void survey(const World *world, int seat, Plan *plan) {
    plan->seat = seat;
    plan->enemies = living_enemies(world, seat);
    plan->caution = world->edition->personalities[world->empires[seat].personality].caution;
    plan->flagship = NONE;
    plan->flagship_strength = 0;
    plan->seeks_land = true;
    plan->fleet_count = 0;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        int strength = world->systems[system].presence[seat].strength;
        if (strength > 0) {
            plan->fleets[plan->fleet_count++] = system;
            if (strength > plan->flagship_strength) {
                plan->flagship = system;
                plan->flagship_strength = strength;
            }
        }
    }
}

/* The set of enemies that have a fleet or a planet there. */
static int foes_in(const Plan *plan, const SystemState *state) {
    return plan->enemies & (state->fleets | state->owners);
}

/* Whether ships of this strength outweigh the enemies there by the personality's margin. */
static bool dares_enter(const World *world, const Plan *plan, const SystemState *state,
                        int strength) {
    int foes = foes_in(plan, state);
    int defence = 0;
    for (int seat = 0; foes >> seat != 0; seat++) {
        if (has(foes, seat)) {
            const Presence *presence = &state->presence[seat];
            defence +=
                presence->strength + presence->forts * world->edition->units[UNIT_FORT].strength;
        }
    }
    return defence * plan->caution <= 100 * strength;
}

/* As far toward the target as ships get before the next council, and as they dare. */
static int waypoint(const World *world, const Plan *plan, int from, int target, int strength) {
    int reached = from;
    for (int step = 0; step < world->edition->ai_council_turns && reached != target; step++) {
        int next = next_step(&world->galaxy, reached, target);
        if (!dares_enter(world, plan, &world->systems[next], strength)) {
            break;
        }
        reached = next;
    }
    return reached;
}

static void advance(World *world, const Plan *plan, int from, int target, const int *ships,
                    int strength) {
    int stop = waypoint(world, plan, from, target, strength);
    if (stop != from) {
        send_ships(world, plan->seat, from, stop, ships);
    }
}

static bool is_unsettled(const Plan *plan, const SystemState *state) {
    return state->free_planets > 0 && foes_in(plan, state) == 0;
}

/* The nearest other system with a free planet, no enemy and none of its own ships yet. */
static int find_land(const World *world, const Plan *plan, int from) {
    for (int rank = 1; rank < world->galaxy.system_count; rank++) {
        int system = world->galaxy.nearest[from][rank];
        const SystemState *state = &world->systems[system];
        if (is_unsettled(plan, state) && state->presence[plan->seat].strength == 0) {
            return system;
        }
    }
    return NONE;
}

/* Takes one ship of the first kind that the fleet has, and returns that kind. */
static int detach_ship(int *fleet) {
    int kind = 0;
    while (fleet[kind] == 0) {
        kind++;
    }
    fleet[kind]--;
    return kind;
}

/* One ship waits for a colony here and one seeks the next; `fleet` keeps the others. */
static void detach_scouts(World *world, Plan *plan, int from, int *fleet) {
    if (is_unsettled(plan, &world->systems[from])) {
        detach_ship(fleet);
    }
    if (!plan->seeks_land || ships_strength(world->edition, fleet) == 0) {
        return;
    }
    int land = find_land(world, plan, from);
    if (land == NONE) {
        plan->seeks_land = false;
        return;
    }
    int scout[SHIP_COUNT] = {0};
    scout[detach_ship(fleet)] = 1;
    advance(world, plan, from, land, scout, 0);
}

/* Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at
 * war with its owner too and whose home is nearer. */
static bool leaves_to_rival(const World *world, const Plan *plan, int system) {
    const Galaxy *galaxy = &world->galaxy;
    const uint8_t *distance = galaxy->distance[system];
    int owners = world->systems[system].owners;
    int rivals = world->living & ~plan->enemies & ~bit(plan->seat);
    for (int rival = 0; !has(owners, plan->seat) && rivals >> rival != 0; rival++) {
        if (has(rivals, rival) && (world->empires[rival].enemies & owners) != 0 &&
            distance[galaxy->seats[rival].home] < distance[galaxy->seats[plan->seat].home]) {
            return true;
        }
    }
    return false;
}

/* Among the `reach` nearest systems: an enemy's planets, or its ships over the AI's own. */
static int find_fight(const World *world, const Plan *plan, int from, int strength, int reach) {
    int at_stake = plan->enemies | bit(plan->seat);
    for (int rank = 0; rank < reach; rank++) {
        int system = world->galaxy.nearest[from][rank];
        const SystemState *state = &world->systems[system];
        if (foes_in(plan, state) != 0 && (state->owners & at_stake) != 0 &&
            dares_enter(world, plan, state, strength) && !leaves_to_rival(world, plan, system)) {
            return system;
        }
    }
    return NONE;
}

/* A fleet much weaker than the flagship is a garrison: it fights next door, or stays and grows. */
static void wage_war(World *world, const Plan *plan, int from, const int *fleet) {
    const Galaxy *galaxy = &world->galaxy;
    int strength = ships_strength(world->edition, fleet);
    if (strength == 0) {
        return;
    }
    bool is_garrison = strength * world->edition->ai_garrison_ratio < plan->flagship_strength;
    int reach = is_garrison ? 1 + galaxy->systems[from].lane_count : galaxy->system_count;
    int target = find_fight(world, plan, from, strength, reach);
    if (target != NONE) {
        advance(world, plan, from, target, fleet, strength);
    } else if (!is_garrison) {
        advance(world, plan, from, plan->flagship, fleet, strength);
    }
}

/* Every order is given afresh, so that the AI needs no memory of its earlier plans. */
void command_fleets(World *world, int seat) {
    cancel_orders(world, seat, NONE);
    if (living_enemies(world, seat) == 0 && world->free_planets == 0) {
        return;
    }
    Plan plan;
    survey(world, seat, &plan);
    for (int index = 0; index < plan.fleet_count; index++) {
        int from = plan.fleets[index];
        int fleet[SHIP_COUNT];
        memcpy(fleet, world->systems[from].presence[seat].ships, sizeof fleet);
        if (world->free_planets > 0) {
            detach_scouts(world, &plan, from, fleet);
        }
        if (plan.enemies != 0) {
            wage_war(world, &plan, from, fleet);
        }
    }
}
