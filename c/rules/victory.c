/* Scores, and the check at the end of each turn for whether the game is over.
 * Invariant: `judge` changes nothing, so that the loader can ask it whether a saved ending is
 * true.
 * Specification: docs/spec/rules.md, "9. Victory". */
#include "rules/victory.h"

#include "rules/holdings.h"

int score(const Edition *edition, int planets, int techs, int power, int produced) {
    return edition->score_per_planet * planets + edition->score_per_tech * techs +
           power / edition->score_power_divisor + produced / edition->score_produced_divisor;
}

int empire_score(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    return score(world->edition, empire->planet_count, count_members(empire->techs),
                 empire_power(world, seat), empire->produced);
}

/* How near the empire is to the economic goal, in percent. */
int economic_percent(const World *world, int seat) {
    return 100 * world->empires[seat].produced / world->goals.economy;
}

bool nears_economic_goal(const World *world, int seat) {
    return world->empires[seat].produced >= world->goals.warning;
}

/* Among the living. A tie goes to the earlier seat. */
static int best_scorer(const World *world) {
    int best = NONE;
    int best_score = NONE;
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat) && empire_score(world, seat) > best_score) {
            best = seat;
            best_score = empire_score(world, seat);
        }
    }
    return best;
}

/* The ending that holds at the end of this turn, of kind NONE if none does. */
Victory judge(const World *world, int turn) {
    if (!has_several(world->living)) {
        return (Victory){VICTORY_CONQUEST, best_scorer(world), turn};
    }
    if (world->has_human && !is_alive(world, PLAYER)) {
        return (Victory){VICTORY_LOST, best_scorer(world), turn};
    }
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat) && has(world->empires[seat].techs, TECH_STARGATE)) {
            return (Victory){VICTORY_SCIENCE, seat, turn};
        }
    }
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat) && world->empires[seat].produced >= world->goals.economy) {
            return (Victory){VICTORY_ECONOMY, seat, turn};
        }
    }
    if (turn >= world->edition->turn_limit) {
        return (Victory){VICTORY_POINTS, best_scorer(world), turn};
    }
    return (Victory){NONE, NONE, 0};
}

static void record_scores(World *world) {
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        world->history[world->history_count][seat] = empire_score(world, seat);
    }
    world->history_count++;
}

void check_victory(World *world) {
    if (world->has_human) {
        record_scores(world);
    }
    world->victory = judge(world, world->turn);
}

bool is_over(const World *world) {
    return world->victory.kind != NONE;
}
