/* The commands for research, diplomacy and doctrines. Where an action publishes a fact, the news is
 * its only confirmation. */
#include "rules/diplomacy.h"
#include "rules/tech.h"
#include "ui/arguments.h"
#include "ui/doctrines.h"
#include "ui/handlers_generated.h"
#include "ui/research.h"
#include "ui/targets.h"

static void confirm_research(Game *game, int progress_before) {
    Screen *screen = game->screen;
    const World *world = game->world;
    const Empire *empire = &world->empires[PLAYER];
    int goal = world->research_goal;
    if (goal != NONE) {
        SAY(screen, MSG_ORDERS_GOAL, translate(screen, TECH_MESSAGES[goal]),
            list_techs(screen, techs_on_the_way(world, PLAYER, goal)),
            numeral(screen, turns_to_goal(world, goal)));
    }
    SAY(screen, MSG_RESEARCH_STARTED, translate(screen, TECH_MESSAGES[empire->researching]),
        numeral(screen, research_turns(world, PLAYER, empire->researching)));
    if (empire->progress < progress_before) {
        SAY(screen, MSG_RESEARCH_HEAD_START, numeral(screen, world->edition->stargate_head_start));
    }
}

void command_research(Game *game) {
    if (argument_count(game) == 0) {
        show_tech(game->screen, game->world);
        return;
    }
    int progress = game->world->empires[PLAYER].progress;
    join_arguments(game);
    int tech = choice_argument(game, TECH_CHOICES);
    if (tech != NONE && accepted(game, aim_research(game->world, tech))) {
        confirm_research(game, progress);
    }
}

static bool is_rival_at_peace(const World *world, int seat, int detail) {
    (void)detail;
    return seat != PLAYER && is_alive(world, seat) && !at_war(world, PLAYER, seat);
}

static bool is_enemy(const World *world, int seat, int detail) {
    (void)detail;
    return has(living_enemies(world, PLAYER), seat);
}

void command_war(Game *game) {
    int seat = seat_argument(game, is_rival_at_peace);
    if (seat != NONE) {
        accepted(game, declare_war(game->world, PLAYER, seat));
    }
}

void command_peace(Game *game) {
    int seat = seat_argument(game, is_enemy);
    if (seat != NONE) {
        accepted(game, propose_peace(game->world, PLAYER, seat));
    }
}

void command_doctrine(Game *game) {
    if (argument_count(game) == 0) {
        show_doctrine(game->screen, game->world);
        return;
    }
    Screen *screen = game->screen;
    if (game->path == NULL) {
        game->world->doctrine.in_force = false;
        say(screen, MSG_DOCTRINE_NONE);
        return;
    }
    Text file = {0};
    ReadStatus status = game->storage.read(game->storage.context, FILE_NAMED, game->path, &file);
    const char *refusal = compile_file(screen, game->path, status, &file, &game->world->doctrine);
    free_text(&file);
    if (refusal != NULL) {
        reject(game, REJECTION_BAD_DOCTRINE);
        print_line(screen, refusal);
    }
    say(screen, refusal == NULL ? MSG_DOCTRINE_SET : MSG_DOCTRINE_UNCHANGED);
}
