/* The arena, where two doctrines fight outside any game.
 * Invariant: both get the same fleet, and they change sides with every fight, so only the
 * doctrines decide who wins more often.
 * Specification: docs/spec/doctrines.md, "The arena". */
#include "rules/arena.h"

#include "rules/combat.h"
#include "rules/tactics.h"

/* One kind makes up most of the fleet, so that there is a situation to read. */
static Force draw_fleet(const Edition *edition, Dice *dice) {
    Force fleet = {0};
    int main_kind = below(dice, UNIT_COUNT);
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        fleet.units[kind] = below(dice, edition->arena_units[kind] / 3 + 1);
    }
    fleet.units[main_kind] += edition->arena_units[main_kind];
    return fleet;
}

int stage_fight(const Edition *edition, Battle *battle, const Doctrine *doctrines, uint32_t seed,
                int number) {
    Dice dice = {seed + (uint32_t)number};
    Force fleet = draw_fleet(edition, &dice);
    const Doctrine *sides[2] = {&doctrines[number % 2], &doctrines[1 - number % 2]};
    fight_with_tactics(edition, battle, fleet, fleet, sides, &dice);
    const Force *left = battle->forces[battle->rounds];
    int lead = force_strength(edition, &left[0]) - force_strength(edition, &left[1]);
    return lead == 0 ? NONE : lead < 0;
}

Contest hold_contest(const Edition *edition, const Doctrine *doctrines, uint32_t seed, int fights) {
    Contest contest = {0};
    for (int number = 0; number < fights; number++) {
        Battle battle;
        int winner = stage_fight(edition, &battle, doctrines, seed, number);
        for (int side = 0; side < 2; side++) {
            int doctrine = (side + number) % 2;
            contest.wins[doctrine] += winner == side;
            for (int round = 1; round <= battle.rounds; round++) {
                contest.overruns[doctrine] += battle.moves[round][side].overrun != OVERRUN_NONE;
            }
        }
    }
    return contest;
}
