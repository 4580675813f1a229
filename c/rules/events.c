/* The random event of a turn. Each `strike_` function applies one kind and fills in its fact,
 * and returns false if it had no effect to apply.
 * Invariant: the draws come in a fixed order: whether, who, which, the planet, and then the
 * kind's own.
 * Specification: docs/spec/rules.md, "8. Event". */
#include "rules/events.h"

#include "rules/battle.h"
#include "rules/holdings.h"

int choose_event(const Edition *edition, Dice *dice, int turn, int living, int *seat) {
    if (!chance(dice, edition->event_chance)) {
        return NONE;
    }
    int skipped = below(dice, count_members(living));
    for (*seat = 0; !has(living, *seat) || skipped > 0; ++*seat) {
        skipped -= has(living, *seat);
    }
    int weights[EVENT_COUNT];
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        weights[kind] = turn >= edition->events[kind].from_turn ? edition->events[kind].weight : 0;
    }
    return pick_weighted(dice, weights, EVENT_COUNT);
}

static const Planet *pick_planet(World *world, Fact *fact) {
    const Empire *empire = &world->empires[fact->seat];
    fact->subject = empire->planets[below(&world->dice, empire->planet_count)];
    fact->system = world->galaxy.planets[fact->subject].system;
    return &world->planets[fact->subject];
}

/* The amount is the metal lost. */
static bool strike_meteor(World *world, Fact *fact) {
    const Edition *edition = world->edition;
    int *metal = &world->empires[fact->seat].resources[RESOURCE_METAL];
    pick_planet(world, fact);
    fact->amount = min(edition->meteor_metal + below(&world->dice, edition->meteor_spread), *metal);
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

/* Pirates have no technology, but they come in greater numbers as the game goes on. */
static Force pirate_force(const Edition *edition, int turn) {
    int size = turn / edition->pirate_growth_turns;
    Force force = {0};
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        int divisor = edition->pirate_size_divisors[kind];
        force.units[kind] = edition->pirate_ships[kind] + (divisor == 0 ? 0 : size / divisor);
    }
    return force;
}

static bool strike_pirates(World *world, Fact *fact, Battle *battle) {
    const Edition *edition = world->edition;
    int *resources = world->empires[fact->seat].resources;
    pick_planet(world, fact);
    int forts = world->systems[fact->system].presence[fact->seat].forts;
    engage(world, battle, fact->seat, NONE, gather_force(world, fact->seat, fact->system, forts),
           pirate_force(edition, world->turn));
    bool had_fleet = has(world->systems[fact->system].fleets, fact->seat);
    lose_ships(world, fact->seat, fact->system, battle, 0);
    if (had_fleet) {
        add_ships(world, fact->seat, fact->system, (int[SHIP_COUNT]){0}); /* it lingers if empty */
    }
    count_battle(world, battle);
    if (battle_winner(battle) == 0) {
        add_capped(&resources[RESOURCE_METAL], edition->pirate_bounty_metal, MAX_COUNTER);
        add_capped(&resources[RESOURCE_GAS], edition->pirate_bounty_gas, MAX_COUNTER);
    } else {
        resources[RESOURCE_METAL] -= resources[RESOURCE_METAL] / edition->pirate_loot_divisor;
        resources[RESOURCE_GAS] -= resources[RESOURCE_GAS] / edition->pirate_loot_divisor;
    }
    fact->battle = battle;
    return true;
}

/* The amount is the progress gained. */
static bool strike_breakthrough(World *world, Fact *fact) {
    const Edition *edition = world->edition;
    fact->amount =
        edition->breakthrough_progress + below(&world->dice, edition->breakthrough_spread);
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
    add_capped(&resources[RESOURCE_GAS], world->edition->boom_gas, MAX_COUNTER);
    add_capped(&resources[RESOURCE_CRYSTAL], world->edition->boom_crystal, MAX_COUNTER);
    return true;
}

static bool strike_flare(World *world, const Fact *fact) {
    world->empires[fact->seat].flare = true;
    return true;
}

static bool strike_derelict(World *world, Fact *fact) {
    pick_planet(world, fact);
    add_ships(world, fact->seat, fact->system,
              (int[SHIP_COUNT]){[UNIT_FRIGATE] = world->edition->derelict_frigates});
    return true;
}

/* There is no default, so that an event without a handler stops the build. */
static bool strike(World *world, Fact *fact, Battle *battle) {
    switch ((EventId)fact->event) {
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
    case EVENT_DERELICT:
        return strike_derelict(world, fact);
    }
    return false;
}

void run_event(World *world) {
    int seat = NONE;
    int event = choose_event(world->edition, &world->dice, world->turn, world->living, &seat);
    if (event == NONE) {
        return;
    }
    Fact fact = {FACT_EVENT, .seat = seat, .other = NONE, .event = event, .subject = NONE};
    Battle battle;
    if (strike(world, &fact, &battle)) {
        count_stat(world, STAT_EVENTS, 1);
        announce(world, fact);
    }
}
