/* What a skilled AI works out before it moves: where its ships are, where the danger lies, what is
 * worth fighting for, and how a battle would end.
 * Invariant: it changes nothing, draws no dice, and reads no other empire's orders.
 * Specification: docs/spec/rivals.md, "The survey". */
#include "rules/survey.h"

#include "rules/battle.h"
#include "rules/outlook.h"

#include <string.h>

int fort_might(const World *world, int seat, int system) {
    int forts = world->systems[system].presence[seat].forts;
    return with_technology(&world->empires[seat],
                           forts * world->edition->units[UNIT_FORT].strength);
}

static int fleet_might(const World *world, int seat, int system) {
    return with_technology(&world->empires[seat], world->systems[system].presence[seat].strength);
}

static void note_squadron(const World *world, Survey *survey, int system) {
    const Presence *presence = &world->systems[system].presence[survey->seat];
    Squadron *squadron = &survey->squadrons[survey->squadron_count];
    squadron->system = system;
    memcpy(squadron->ships, presence->ships, sizeof squadron->ships);
    const SystemState *flagship = &world->systems[survey->squadrons[survey->flagship].system];
    if (presence->strength > flagship->presence[survey->seat].strength) {
        survey->flagship = survey->squadron_count;
    }
    survey->squadron_count++;
}

/* A fleet may stay or cross one lane, so it endangers the neighbours too. */
static void note_enemy(const World *world, Survey *survey, int system, int enemy) {
    int might = fleet_might(world, enemy, system);
    survey->danger[system] += might + fort_might(world, enemy, system);
    survey->greatest_enemy = max(survey->greatest_enemy, might);
    const System *place = &world->galaxy.systems[system];
    for (int lane = 0; might > 0 && lane < place->lane_count; lane++) {
        survey->danger[place->lanes[lane]] += might;
    }
}

/* The strongest fleet near the base that is hostile or parked, if it outweighs the forts there and
 * is no mere decoy. */
static int find_intruder(const World *world, const Survey *survey) {
    const Galaxy *galaxy = &world->galaxy;
    int intruder = NONE;
    int flagship = fleet_might(world, survey->seat, survey->squadrons[survey->flagship].system);
    int greatest = max(fort_might(world, survey->seat, survey->base),
                       flagship / world->edition->ai_decoy_divisor);
    for (int rank = 0; rank < galaxy->system_count; rank++) {
        int system = galaxy->nearest[survey->base][rank];
        if (galaxy->distance[survey->base][system] > world->edition->ai_home_lanes) {
            break;
        }
        const SystemState *state = &world->systems[system];
        int strangers = state->fleets & ~bit(survey->seat);
        for (int other = 0; strangers >> other != 0; other++) {
            bool hostile = has(survey->enemies & state->fleets & ~state->owners, other);
            if ((hostile || is_parked(state, survey->seat, other)) &&
                fleet_might(world, other, system) > greatest) {
                intruder = system;
                greatest = fleet_might(world, other, system);
            }
        }
    }
    return intruder;
}

/* It fights for its own systems and for its enemies', or only the leader's if that is one. */
void survey_map(const World *world, int seat, Survey *survey) {
    int enemies = living_enemies(world, seat);
    survey->seat = seat;
    survey->enemies = enemies;
    survey->base = find_base(world, seat);
    survey->greatest_enemy = survey->flagship = survey->squadron_count = survey->front_count = 0;
    memset(survey->danger, 0, (size_t)world->galaxy.system_count * sizeof(int));
    int leader = has_several(enemies) ? find_leader(world, seat) : NONE;
    int at_stake = bit(seat) | (leader != NONE && has(enemies, leader) ? bit(leader) : enemies);
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const SystemState *state = &world->systems[system];
        if (state->presence[seat].strength > 0) {
            note_squadron(world, survey, system);
        }
        int foes = enemies & (state->fleets | state->owners);
        if (foes == 0) {
            continue;
        }
        for (int other = 0; foes >> other != 0; other++) {
            if (has(foes, other)) {
                note_enemy(world, survey, system, other);
            }
        }
        if ((state->owners & at_stake) != 0) {
            survey->fronts[survey->front_count++] = system;
        }
    }
    survey->intruder = enemies == 0 ? NONE : find_intruder(world, survey);
}

/* Plays the battles that these ships and its own forts would fight there today. */
bool would_win(const World *world, const Survey *survey, int system, const int *ships) {
    const SystemState *state = &world->systems[system];
    Force own = gather_force(world, survey->seat, system, state->presence[survey->seat].forts);
    memcpy(own.units, ships, SHIP_COUNT * sizeof *ships);
    for (int other = 0; survey->enemies >> other != 0; other++) {
        const Presence *presence = &state->presence[other];
        if (has(survey->enemies, other) && presence->strength + presence->forts > 0) {
            Battle battle;
            fight(world->edition, &battle, own,
                  gather_force(world, other, system, presence->forts));
            if (battle_winner(&battle) != 0) {
                return false;
            }
            own = battle.forces[battle.rounds][0];
        }
    }
    return true;
}
