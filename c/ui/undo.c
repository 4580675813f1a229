/* Taking orders back. The game before each order is kept as a save, which also shows whether the
 * order changed anything. */
#include "ui/undo.h"

#include "save/reader.h"
#include "save/writer.h"
#include "ui/handlers_generated.h"
#include "ui/saving.h"

#include <assert.h>
#include <string.h>

static Text snapshot(const Game *game) {
    Text save = {0};
    write_save(&save, game->world, &game->journal, "-");
    return save;
}

static void keep_order(Game *game, const char *command, const Text *before) {
    if (game->past_count == MAX_UNDO) {
        free_text(&game->past_orders[0].command);
        free_text(&game->past_orders[0].before);
        memmove(game->past_orders, game->past_orders + 1, --game->past_count * sizeof(PastOrder));
    }
    PastOrder *order = &game->past_orders[game->past_count++];
    *order = (PastOrder){0};
    append(&order->command, command);
    append_bytes(&order->before, before->bytes, before->length);
}

void run_order(Game *game, void (*handler)(Game *game), const char *command) {
    Text before = snapshot(game);
    handler(game);
    Text after = snapshot(game);
    if (!same_text(&before, &after)) {
        if (game->world->edition->commands[game->command].answered) {
            forget_orders(game);
            game->answered = true;
        } else if (game->command != COMMAND_UNDO) {
            keep_order(game, command, &before);
        }
        autosave(game);
    }
    free_text(&before);
    free_text(&after);
}

void command_undo(Game *game) {
    Screen *screen = game->screen;
    if (game->past_count == 0) {
        reject(game, game->answered ? REJECTION_CANNOT_UNDO : REJECTION_NOTHING_TO_UNDO);
        say(screen, game->answered ? MSG_ORDERS_CANNOT_UNDO : MSG_ORDERS_NOTHING_TO_UNDO);
        return;
    }
    PastOrder *order = &game->past_orders[--game->past_count];
    Journal journal;
    Fault fault;
    World *world = read_save(&order->before, &journal, &fault);
    assert(world != NULL); /* the loader accepts whatever the game writes */
    enter_world(game, world, &journal);
    SAY(screen, MSG_ORDERS_UNDONE, printable(screen, string_of(&order->command), MAX_QUOTED));
    free_text(&order->command);
    free_text(&order->before);
}
