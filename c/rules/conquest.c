/* Sieges, captures and the fall of empires. A planet left alone with enemy ships is besieged on
 * the first turn and captured on the second.
 * Invariant: after this phase an empire lives exactly if it has a planet, and every fort stands
 * again.
 * Specification: docs/spec/rules.md, "5. Conquest". */
#include "rules/conquest.h"

#include "rules/economy.h"
#include "rules/holdings.h"
#include "rules/movement.h"

#include <string.h>

/* The first enemy with a fleet there, or by a setting the strongest. NONE if there is none or the
 * owner still has a defender. */
static int find_attacker(const World *world, int system, int owner) {
    const SystemState *state = &world->systems[system];
    int foes = living_enemies(world, owner) & state->fleets;
    if (foes == 0 || has(state->fleets, owner) || standing_forts(&state->presence[owner]) > 0) {
        return NONE;
    }
    int attacker = NONE;
    for (int seat = 0; seat < MAX_EMPIRES; seat++) {
        if (has(foes, seat) && (attacker == NONE || (world->edition->strongest_besieges &&
                                                     state->presence[seat].strength >
                                                         state->presence[attacker].strength))) {
            attacker = seat;
        }
    }
    return attacker;
}

static void capture_planet(World *world, int index, int attacker) {
    cancel_constructions(world, index);
    Planet taken = world->planets[index];
    int mines = max(0, taken.levels[BUILDING_MINE] - world->edition->capture_mine_loss);
    memset(taken.levels, 0, sizeof taken.levels);
    taken.levels[BUILDING_MINE] = mines;
    taken.owner = attacker;
    taken.siege = 0;
    replace_planet(world, index, &taken);
}

static void press_siege(World *world, int system, int index) {
    const Planet *planet = &world->planets[index];
    int attacker = find_attacker(world, system, planet->owner);
    if (attacker == NONE) {
        if (planet->siege != 0) {
            set_siege(world, index, 0);
        }
        return;
    }
    Fact fact = {FACT_SIEGE, .seat = attacker, .other = planet->owner, .system = system,
                 .subject = index};
    if (planet->siege == 0) {
        set_siege(world, index, 1);
    } else {
        capture_planet(world, index, attacker);
        fact.kind = FACT_CONQUEST;
    }
    announce(world, fact);
}

static void eliminate(World *world, int seat) {
    world->living &= ~bit(seat);
    cancel_orders(world, seat, NONE);
    for (int system = 0; system < world->galaxy.system_count; system++) {
        Presence lost = world->systems[system].presence[seat];
        remove_ships(world, seat, system, lost.ships);
    }
    announce(world, (Fact){FACT_ELIMINATED, .seat = seat, .other = NONE});
}

void resolve_conquest(World *world) {
    for (int system = 0; system < world->galaxy.system_count; system++) {
        SystemState *state = &world->systems[system];
        /* Most systems have nothing to decide, and skipping them keeps a turn cheap. */
        bool exposed = state->fleets != 0 && (state->owners & ~state->fleets) != 0;
        if (!exposed && !state->fought && state->sieges == 0) {
            continue;
        }
        const System *place = &world->galaxy.systems[system];
        for (int orbit = 0; orbit < place->planet_count; orbit++) {
            if (world->planets[place->planets[orbit]].owner != NONE) {
                press_siege(world, system, place->planets[orbit]);
            }
        }
        state->fought = false;
        for (int seat = 0; seat < MAX_EMPIRES; seat++) {
            state->presence[seat].forts_down = 0;
        }
    }
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat) && world->empires[seat].planet_count == 0) {
            eliminate(world, seat);
        }
    }
}
