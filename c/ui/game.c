#include "ui/game.h"

#include "rules/victory.h"
#include "ui/news.h"
#include "ui/saving.h"
#include "ui/status.h"

#include <stdlib.h>

void start_game(Game *game, uint32_t seed, int systems, int empires) {
    World *world = reallocate(NULL, sizeof *world);
    create_world(world, seed, systems, empires, true);
    enter_world(game, world);
    show_welcome(game->screen, world);
    mention_unfinished_game(game);
    show_status(game->screen, world);
}

void enter_world(Game *game, World *world) {
    free(game->world);
    game->world = world;
    if (game->fog != NONE) {
        world->journal.fog = game->fog;
    }
    subscribe_alerts(game);
    subscribe_news(game);
}

void advance_turns(Game *game, int turns, bool autopilot) {
    game->alerted = false;
    for (; turns > 0 && !is_over(game->world); turns--) {
        if (game->alerted && !autopilot) {
            say(game->screen, MSG_INPUT_INTERRUPTED);
            break;
        }
        play_turn(game->world, autopilot, game->observer);
    }
    autosave(game);
    show_status(game->screen, game->world);
}
