/* Who fights whom, and what a battle leaves behind in the world. combat.c and tactics.c have the
 * fighting itself.
 * Invariant: ships that are lost stay lost, while a fort is only knocked out until the sieges of
 * that turn are decided.
 * Specification: docs/spec/rules.md, "4. Battles". */
#include "rules/battle.h"

#include "rules/compiler.h"
#include "rules/holdings.h"
#include "rules/tactics.h"

#include <stddef.h>

/* The caller says how many forts fight, because pirates meet those knocked out too. */
Force gather_force(const World *world, int seat, int system, int forts) {
    const Empire *empire = &world->empires[seat];
    Force force = {.weapons = empire->bonus[EFFECT_WEAPONS], .armor = empire->bonus[EFFECT_ARMOR]};
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        force.units[kind] = world->systems[system].presence[seat].ships[kind];
    }
    force.units[UNIT_FORT] = forts;
    return force;
}

/* Returns whether the rival has a doctrine. */
static bool compile_rival_doctrine(const World *world, int seat, Doctrine *doctrine) {
    const char *source = world->edition->personalities[world->empires[seat].personality].doctrine;
    return world->edition->rival_doctrines &&
           compile_doctrine(doctrine, source).kind == MISTAKE_NONE;
}

/* Fights with tactics if the first side, `seat`, is a player with a doctrine. The player is
 * never the second side, because the lower seat comes first. `other` is NONE for pirates. */
void engage(World *world, Battle *battle, int seat, int other, Force first, Force second) {
    if (seat == PLAYER && world->doctrine.in_force) {
        Doctrine answer;
        bool answers = other != NONE && compile_rival_doctrine(world, other, &answer);
        const Doctrine *doctrines[2] = {&world->doctrine, answers ? &answer : NULL};
        fight_with_tactics(world->edition, battle, first, second, doctrines, &world->dice);
    } else {
        fight(world->edition, battle, first, second);
    }
}

static int kind_lost(const Battle *battle, int side, int kind) {
    return battle->forces[0][side].units[kind] - battle->forces[battle->rounds][side].units[kind];
}

void lose_ships(World *world, int seat, int system, const Battle *battle, int side) {
    int lost[SHIP_COUNT];
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        lost[kind] = kind_lost(battle, side, kind);
    }
    remove_ships(world, seat, system, lost);
}

void count_battle(World *world, const Battle *battle) {
    count_stat(world, STAT_BATTLES, 1);
    count_stat(world, STAT_LOSSES, units_lost(battle, 0) + units_lost(battle, 1));
}

static bool can_fight(const Presence *presence) {
    return presence->strength > 0 || standing_forts(presence) > 0;
}

static void resolve_battle(World *world, int system, int first, int second) {
    Presence *presence = world->systems[system].presence;
    Battle battle;
    engage(world, &battle, first, second,
           gather_force(world, first, system, standing_forts(&presence[first])),
           gather_force(world, second, system, standing_forts(&presence[second])));
    lose_ships(world, first, system, &battle, 0);
    lose_ships(world, second, system, &battle, 1);
    presence[first].forts_down += kind_lost(&battle, 0, UNIT_FORT);
    presence[second].forts_down += kind_lost(&battle, 1, UNIT_FORT);
    world->systems[system].fought = true;
    count_battle(world, &battle);
    announce(world, (Fact){FACT_BATTLE, .seat = first, .other = second, .system = system,
                           .battle = &battle});
}

/* Pairs fight in seat order, and the survivors of one battle go on to the next. */
void resolve_battles(World *world) {
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const SystemState *state = &world->systems[system];
        int present = state->fleets | state->owners;
        if (!has_several(present)) {
            continue;
        }
        for (int first = 0; present >> (first + 1) != 0; first++) {
            int foes = has(present, first) ? world->empires[first].enemies & present : 0;
            for (int second = first + 1; foes >> second != 0; second++) {
                if (has(foes, second) && can_fight(&state->presence[first]) &&
                    can_fight(&state->presence[second])) {
                    resolve_battle(world, system, first, second);
                }
            }
        }
    }
}
