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

void close_game(Game *game) {
    forget_orders(game);
    free(game->world);
    free_text(&game->origin);
    free_text(&game->result.members);
    free_text(&game->reporter.published);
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
    game->reporter =
        (Reporter){game->screen, world, &game->journal, game->json, game->reporter.published};
    subscribe_alerts(world, &game->alerted);
    subscribe_news(&game->reporter);
}

void forget_orders(Game *game) {
    while (game->past_count > 0) {
        PastOrder *order = &game->past_orders[--game->past_count];
        free_text(&order->command);
        free_text(&order->before);
    }
    game->answered = false;
}

static void note_refusal(Game *game, const char *id) {
    if (game->result.refusal == NULL) {
        game->result.refusal = id;
    }
}

void reject(Game *game, RejectionId rejection) {
    note_refusal(game, REJECTION_IDS[rejection]);
}

bool accepted(Game *game, Refusal refusal) {
    if (refusal == REFUSAL_NONE) {
        game->result.partly_done = true;
    } else {
        note_refusal(game, REFUSAL_IDS[refusal]);
        say(game->screen, REFUSAL_MESSAGES[refusal]);
    }
    return refusal == REFUSAL_NONE;
}
