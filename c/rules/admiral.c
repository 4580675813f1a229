/* The AI's fleets. It plans afresh each turn: every system worth holding is a job that needs some
 * strength, each fleet takes the nearest jobs that it can do, and the rest of it gathers. */
#include "rules/admiral.h"

#include "rules/holdings.h"
#include "rules/movement.h"

#include <string.h>

typedef struct {
    int seat;
    int rally; /* where its strongest fleet is */
    int open_jobs;
    int danger[MAX_SYSTEMS]; /* the strength that it takes to enter */
    bool open[MAX_SYSTEMS];  /* a job that no fleet has taken */
} Plan;

static int enemy_strength(const Sector *sector, int foes) {
    int strength = 0;
    for (int seat = 0; foes >> seat != 0; seat++) {
        if (has(foes, seat)) {
            const Post *post = &sector->posts[seat];
            strength += post->strength + post->forts * UNIT_TABLE[UNIT_FORT].strength;
        }
    }
    return strength;
}

static void survey(const World *world, int seat, Plan *plan) {
    int enemies = living_enemies(world, seat);
    int caution = PERSONALITY_TABLE[world->empires[seat].personality].caution;
    int strongest = 0;
    plan->seat = seat;
    plan->rally = NONE;
    plan->open_jobs = 0;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const Sector *sector = &world->sectors[system];
        int foes = enemies & (sector->fleets | sector->owners);
        bool contested = foes != 0 && (sector->owners & (enemies | bit(seat))) != 0;
        plan->danger[system] = foes == 0 ? 0 : enemy_strength(sector, foes) * caution / 100;
        plan->open[system] = contested || (foes == 0 && sector->free_planets > 0);
        plan->open_jobs += plan->open[system];
        if (sector->posts[seat].strength > strongest) {
            strongest = sector->posts[seat].strength;
            plan->rally = system;
        }
    }
}

/* Moves out of `fleet` one ship for a safe job, or else the same share of every kind. */
static void detach(int *fleet, int danger, int *party) {
    int strength = ships_strength(fleet);
    bool has_scout = false;
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        party[kind] = (fleet[kind] * danger + strength - 1) / strength;
        if (danger == 0 && !has_scout && fleet[kind] > 0) {
            party[kind] = 1;
            has_scout = true;
        }
        fleet[kind] -= party[kind];
    }
}

static bool can_approach(const World *world, const Plan *plan, int from, int target, int strength) {
    return from == target || plan->danger[next_step(&world->galaxy, from, target)] <= strength;
}

/* One lane at a time, so that no order outlives the plan. */
static void advance(World *world, int seat, int from, int target, const int *ships) {
    if (target != from) {
        send_ships(world, seat, from, next_step(&world->galaxy, from, target), ships);
    }
}

static void command_fleet(World *world, Plan *plan, int from) {
    int seat = plan->seat;
    int fleet[SHIP_COUNT];
    memcpy(fleet, world->sectors[from].posts[seat].ships, sizeof fleet);
    int strength = ships_strength(fleet);
    int goal = plan->rally;
    int hardest = 0;
    const uint8_t *nearest = world->galaxy.nearest[from];
    for (int rank = 0; plan->open_jobs > 0 && strength > 0 && rank < world->galaxy.system_count;
         rank++) {
        int target = nearest[rank];
        int danger = plan->danger[target];
        if (!plan->open[target] || danger > strength) {
            continue;
        }
        bool held = target != from && world->sectors[target].posts[seat].strength > danger;
        if (held || !can_approach(world, plan, from, target, danger)) {
            continue;
        }
        int party[SHIP_COUNT];
        detach(fleet, danger, party);
        strength = ships_strength(fleet);
        advance(world, seat, from, target, party);
        plan->open[target] = false;
        plan->open_jobs--;
        if (danger > hardest) {
            hardest = danger;
            goal = target;
        }
    }
    if (strength > 0 && can_approach(world, plan, from, goal, strength + hardest)) {
        advance(world, seat, from, goal, fleet);
    }
}

void command_fleets(World *world, int seat) {
    Plan plan;
    cancel_orders(world, seat, NONE); /* the player's own, under `auto` */
    survey(world, seat, &plan);
    for (int system = 0; system < world->galaxy.system_count; system++) {
        if (world->sectors[system].posts[seat].strength > 0) {
            command_fleet(world, &plan, system);
        }
    }
}
