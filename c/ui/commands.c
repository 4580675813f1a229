/* Which command a line asks for, and the help. The edition has the table of commands. */
#include "ui/commands.h"

#include "rules/victory.h"
#include "ui/arguments.h"
#include "ui/handlers_generated.h"
#include "ui/table.h"

enum { MAX_COMMAND_WORDS = COMMAND_COUNT * COUNT_OF(EDITIONS[0].commands[0].words) };

static const char *usage_of(Screen *screen, const CommandRow *row) {
    return CONCAT(screen, row->words[0], *row->parameters == '\0' ? "" : " ", row->parameters);
}

static int find_command(const Edition *edition, const char *word) {
    for (int command = 0; command < COMMAND_COUNT; command++) {
        for (const char *const *name = edition->commands[command].words; *name != NULL; name++) {
            if (same(*name, word)) {
                return command;
            }
        }
    }
    return NONE;
}

static void refuse_command(Screen *screen, const Edition *edition, const char *word) {
    const char *names[MAX_COMMAND_WORDS];
    int count = 0;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        for (const char *const *name = edition->commands[command].words; *name != NULL; name++) {
            names[count++] = *name;
        }
    }
    SAY(screen, MSG_INPUT_UNKNOWN_COMMAND, printable(screen, word, MAX_QUOTED));
    suggest_nearest(screen, word, names, count);
}

static int command_argument(Game *game, int place) {
    int command = find_command(game->world->edition, game->words.items[place]);
    if (command == NONE) {
        refuse_command(game->screen, game->world->edition, game->words.items[place]);
    }
    return command;
}

static void show_commands(Screen *screen, const Edition *edition) {
    Table table = start_table(screen, NONE, "ll");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const CommandRow *row = &edition->commands[command];
        if (row->words[0] != NULL) {
            ADD_ROW(&table, usage_of(screen, row), translate(screen, HELP_MESSAGES[command]));
        }
    }
    print_table(&table);
}

void command_help(Game *game) {
    const Edition *edition = game->world->edition;
    if (argument_count(game) == 0) {
        show_commands(game->screen, edition);
        return;
    }
    int command = command_argument(game, 1);
    if (command != NONE) {
        print_heading(game->screen, usage_of(game->screen, &edition->commands[command]));
        say(game->screen, MANUAL_MESSAGES[command]);
    }
}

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
    return arguments >= row->required &&
           (extra <= 0 || (row->repeats > 0 && extra % row->repeats == 0));
}

void run_command(Game *game, const char *line) {
    split_command(game, line);
    int for_empty_line = is_over(game->world) ? COMMAND_QUIT : COMMAND_MAP;
    int command = game->words.count == 0 ? for_empty_line : command_argument(game, 0);
    if (command == NONE) {
        return;
    }
    const CommandRow *row = &game->world->edition->commands[command];
    int arguments = argument_count(game);
    bool only_shows = row->shows && arguments == 0;
    if (row->acts && !only_shows && is_over(game->world)) {
        say(game->screen, MSG_ENDING_OVER);
    } else if (only_shows || takes(row, arguments)) {
        HANDLERS[command](game);
    } else {
        SAY(game->screen, MSG_INPUT_USAGE, usage_of(game->screen, row));
    }
}
