/* The commands that end turns. */
#include "rules/victory.h"
#include "ui/alerts.h"
#include "ui/arguments.h"
#include "ui/handlers_generated.h"
#include "ui/saving.h"
#include "ui/status.h"

static void advance_turns(Game *game, int turns, bool autopilot) {
    forget_orders(game);
    game->alerted = false;
    for (; turns > 0 && !is_over(game->world); turns--) {
        if (game->alerted && !autopilot) {
            say(game->screen, MSG_INPUT_INTERRUPTED);
            break;
        }
        play_turn(game->world, autopilot, game->observer);
        game->alerted |= !autopilot && needs_attention(game->world, game->screen->fog);
    }
    autosave(game);
    show_status(game->screen, game->world);
}

static void advance_by_argument(Game *game, bool autopilot) {
    int turns = number_argument(game, 1, game->world->edition->turn_limit);
    if (turns != NONE) {
        advance_turns(game, turns, autopilot);
    }
}

void command_end(Game *game) {
    advance_turns(game, 1, false);
}

void command_wait(Game *game) {
    advance_by_argument(game, false);
}

void command_auto(Game *game) {
    advance_by_argument(game, true);
}
