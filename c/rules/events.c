/* Each strike fills in its fact, and returns false if it had no effect to apply. */
#include "rules/events.h"

#include "rules/battle.h"
#include "rules/holdings.h"

enum { EVENT_CHANCE = 40 };

int choose_event(Dice *dice, int turn, int living, int *seat) {
    if (!chance(dice, EVENT_CHANCE)) {
        return NONE;
    }
    int skipped = below(dice, count_members(living));
    for (*seat = 0; !has(living, *seat) || skipped > 0; ++*seat) {
        skipped -= has(living, *seat);
    }
    int weights[EVENT_COUNT];
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        weights[kind] = turn >= EVENT_TABLE[kind].from_turn ? EVENT_TABLE[kind].weight : 0;
    }
    return pick_weighted(dice, weights, EVENT_COUNT);
}

static const Planet *pick_planet(World *world, Fact *fact) {
    const Empire *empire = &world->empires[fact->seat];
    fact->subject = empire->planets[below(&world->dice, empire->planet_count)];
    fact->system = world->galaxy.sites[fact->subject].system;
    return &world->planets[fact->subject];
}

/* The amount is the metal lost. */
static bool strike_meteor(World *world, Fact *fact) {
    int *metal = &world->empires[fact->seat].resources[RESOURCE_METAL];
    pick_planet(world, fact);
    fact->amount = least(8 + below(&world->dice, 8), *metal);
    *metal -= fact->amount;
    return true;
}

/* The amount is the resource that grew richer. */
static bool strike_vein(World *world, Fact *fact) {
    Planet changed = *pick_planet(world, fact);
    int first = below(&world->dice, RESOURCE_COUNT);
    for (int step = 0; step < RESOURCE_COUNT; step++) {
        fact->amount = (first + step) % RESOURCE_COUNT;
        if (changed.richness[fact->amount] < MAX_RICHNESS) {
            changed.richness[fact->amount]++;
            replace_planet(world, fact->subject, &changed);
            return true;
        }
    }
    return false;
}

static bool strike_pirates(World *world, Fact *fact, Battle *battle) {
    int *resources = world->empires[fact->seat].resources;
    pick_planet(world, fact);
    int size = world->turn / 6;
    int forts = world->sectors[fact->system].posts[fact->seat].forts;
    engage(world, battle, fact->seat, muster(world, fact->seat, fact->system, forts),
           (Force){.units = {2 + size, size / 2, size / 3}});
    bool had_fleet = has(world->sectors[fact->system].fleets, fact->seat);
    lose_ships(world, fact->seat, fact->system, battle, 0);
    if (had_fleet) {
        add_ships(world, fact->seat, fact->system, (int[SHIP_COUNT]){0}); /* it lingers if empty */
    }
    count_battle(world, battle);
    if (battle_winner(battle) == 0) {
        add_capped(&resources[RESOURCE_METAL], 20, MAX_COUNTER);
        add_capped(&resources[RESOURCE_GAS], 10, MAX_COUNTER);
    } else {
        resources[RESOURCE_METAL] -= resources[RESOURCE_METAL] / 5;
        resources[RESOURCE_GAS] -= resources[RESOURCE_GAS] / 5;
    }
    fact->battle = battle;
    return true;
}

/* The amount is the progress gained. */
static bool strike_breakthrough(World *world, Fact *fact) {
    fact->amount = 6 + below(&world->dice, 7);
    add_capped(&world->empires[fact->seat].progress, fact->amount, MAX_COUNTER);
    return true;
}

static bool strike_unrest(World *world, Fact *fact) {
    int mines = pick_planet(world, fact)->levels[BUILDING_MINE];
    if (mines > 0) {
        set_level(world, fact->subject, BUILDING_MINE, mines - 1);
    }
    return mines > 0;
}

static bool strike_boom(World *world, const Fact *fact) {
    int *resources = world->empires[fact->seat].resources;
    add_capped(&resources[RESOURCE_GAS], 20, MAX_COUNTER);
    add_capped(&resources[RESOURCE_CRYSTAL], 10, MAX_COUNTER);
    return true;
}

static bool strike_flare(World *world, const Fact *fact) {
    world->empires[fact->seat].flare = true;
    return true;
}

static bool strike_derelict(World *world, Fact *fact) {
    pick_planet(world, fact);
    add_ships(world, fact->seat, fact->system, (int[SHIP_COUNT]){[UNIT_FRIGATE] = 2});
    return true;
}

static bool strike(World *world, Fact *fact, Battle *battle) {
    switch (fact->event) {
    case EVENT_METEOR:
        return strike_meteor(world, fact);
    case EVENT_VEIN:
        return strike_vein(world, fact);
    case EVENT_PIRATES:
        return strike_pirates(world, fact, battle);
    case EVENT_BREAKTHROUGH:
        return strike_breakthrough(world, fact);
    case EVENT_UNREST:
        return strike_unrest(world, fact);
    case EVENT_BOOM:
        return strike_boom(world, fact);
    case EVENT_FLARE:
        return strike_flare(world, fact);
    default:
        return strike_derelict(world, fact);
    }
}

void run_event(World *world) {
    int seat = NONE;
    int event = choose_event(&world->dice, world->turn, world->living, &seat);
    if (event == NONE) {
        return;
    }
    Fact fact = {FACT_EVENT, .seat = seat, .event = event, .subject = NONE};
    Battle battle;
    if (strike(world, &fact, &battle)) {
        count_stat(world, STAT_EVENTS, 1);
        announce(world, fact);
    }
}
