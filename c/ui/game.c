#include "ui/game.h"

#include "ui/alerts.h"
#include "ui/slots.h"
#include "ui/status.h"

#include <stdlib.h>

void start_game(Game *game, Setup setup) {
    World *world = reallocate(NULL, sizeof *world);
    create_world(world, setup);
    enter_world(game, world, &(Journal){0});
    show_welcome(game->screen, world);
    mention_unfinished_game(game->screen, &game->storage);
    show_status(game->screen, world);
}

void enter_world(Game *game, World *world, const Journal *journal) {
    free(game->world);
    game->world = world;
    game->journal = *journal;
    if (game->fog != NONE) {
        game->journal.fog = game->fog;
    }
    game->screen->edition = world->edition->number;
    game->screen->fog = game->journal.fog;
    game->reporter = (Reporter){game->screen, world, &game->journal};
    subscribe_alerts(world, &game->alerted);
    subscribe_news(&game->reporter);
}
