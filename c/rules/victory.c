#include "rules/victory.h"

#include "rules/holdings.h"

int score(int planets, int techs, int power, int produced) {
    return 10 * planets + 6 * techs + power / 10 + produced / 40;
}

int empire_score(const Empire *empire) {
    return score(empire->planet_count, count_members(empire->techs), empire_power(empire),
                 empire->produced);
}

static int best_scorer(const World *world) {
    int best = NONE;
    int best_score = NONE;
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat) && empire_score(&world->empires[seat]) > best_score) {
            best = seat;
            best_score = empire_score(&world->empires[seat]);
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
        if (is_alive(world, seat) && world->empires[seat].produced >= ECONOMIC_GOAL) {
            return (Victory){VICTORY_ECONOMY, seat, turn};
        }
    }
    if (turn >= TURN_LIMIT) {
        return (Victory){VICTORY_POINTS, best_scorer(world), turn};
    }
    return (Victory){NONE, NONE, 0};
}

static void record_scores(World *world) {
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        world->history[world->history_count][seat] = empire_score(&world->empires[seat]);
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
