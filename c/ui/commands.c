/* Which command a line asks for. The edition has the table of commands. */
#include "ui/commands.h"

#include "rules/victory.h"
#include "ui/arguments.h"
#include "ui/handlers_generated.h"
#include "ui/help.h"
#include "ui/protocol.h"
#include "ui/targets.h"
#include "ui/undo.h"

void command_quit(Game *game) {
    say(game->screen, MSG_ENDING_GOODBYE);
    game->finished = true;
}

/* The word `off` alone is no path. */
static bool names_path(const Edition *edition, const Words *words) {
    int command = words->count > 1 ? find_command(edition, words->items[0]) : NONE;
    return command != NONE && edition->commands[command].path &&
           (words->count > 2 || !same(words->items[1], "off"));
}

/* A path counts as one word, whatever it holds. */
static void split_command(Game *game, const char *line) {
    Words *words = &game->words;
    split_words(words, line);
    game->place = 1;
    game->path = NULL;
    if (names_path(game->world->edition, words)) {
        Text path = {0};
        append_without_last_spaces(&path, after_first_word(line));
        game->path = keep(game->screen, &path);
        words->items[1] = game->path;
        words->count = 2;
    }
}

const char *normalise_command(Game *game, const char *line) {
    split_command(game, line);
    if (is_comment(&game->words)) {
        return NULL;
    }
    Text command = {0};
    append_words(&command, &game->words, 0);
    return keep(game->screen, &command);
}

static bool takes(const CommandRow *row, int arguments) {
    int extra = arguments - row->required - row->optional;
    return (row->shows && arguments == 0) ||
           (arguments >= row->required &&
            (extra <= 0 || (row->repeats > 0 && extra % row->repeats == 0)));
}

static void dispatch(Game *game, const char *line) {
    const Edition *edition = game->world->edition;
    const CommandRow *row = &edition->commands[game->command];
    if (edition->plain_arguments && game->path == NULL && argument_count(game) > 1) {
        drop_fillers(game);
    }
    int arguments = argument_count(game);
    bool gives_order = row->acts && !(row->shows && arguments == 0);
    if (gives_order && is_over(game->world)) {
        reject(game, REJECTION_GAME_OVER);
        say(game->screen, MSG_ENDING_OVER);
    } else if (!takes(row, arguments)) {
        refuse_usage(game);
    } else if (gives_order && !row->ends_turn && edition->keeps_orders) {
        run_order(game, HANDLERS[game->command], line);
    } else {
        HANDLERS[game->command](game);
    }
}

void run_command(Game *game, const char *line) {
    split_command(game, line);
    int for_empty_line = is_over(game->world) ? COMMAND_QUIT : COMMAND_MAP;
    const Words *words = &game->words;
    game->command =
        words->count == 0 ? for_empty_line : find_command(game->world->edition, words->items[0]);
    if (game->command == NONE) {
        refuse_command(game, words->items[0]);
    } else {
        dispatch(game, line);
    }
    finish_answer(game);
}

void skip_line(Game *game, RejectionId reason) {
    reject(game, reason);
    say(game->screen, reason == REJECTION_TOO_LONG ? MSG_INPUT_TOO_LONG : MSG_INPUT_NOT_TEXT);
    finish_answer(game);
}

void answer_start(Game *game) {
    game->command = NONE;
    if (game->json) {
        add_state_to_answer(game);
    }
    finish_answer(game);
}
