/* The words of the commands, and the help on commands and things. */
#include "ui/help.h"

#include "ui/arguments.h"
#include "ui/handlers_generated.h"
#include "ui/research.h"
#include "ui/shop.h"
#include "ui/table.h"

enum { MAX_COMMAND_WORDS = COMMAND_COUNT * COUNT_OF(EDITIONS[0].commands[0].words) };

static int count_words(const CommandRow *row) {
    int count = 0;
    while (count < COUNT_OF(row->words) && row->words[count] != NULL) {
        count++;
    }
    return count;
}

int find_command(const Edition *edition, const char *word) {
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const CommandRow *row = &edition->commands[command];
        if (find_name(word, row->words, count_words(row)) != NONE) {
            return command;
        }
    }
    return NONE;
}

/* A wrong guess that ends the turn could not be taken back, so a careful edition never makes one.
 */
static void suggest_command(Game *game, const char *word) {
    const Edition *edition = game->world->edition;
    const char *names[MAX_COMMAND_WORDS];
    int count = 0;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const CommandRow *row = &edition->commands[command];
        bool offered = !(row->ends_turn && edition->plain_arguments);
        for (int index = 0; offered && index < count_words(row); index++) {
            names[count++] = row->words[index];
        }
    }
    suggest_nearest(game, word, names, count);
}

void refuse_command(Game *game, const char *word) {
    reject(game, REJECTION_UNKNOWN_COMMAND);
    SAY(game->screen, MSG_INPUT_UNKNOWN_COMMAND, printable(game->screen, word, MAX_QUOTED));
    suggest_command(game, word);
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

static void explain_command(Screen *screen, const Edition *edition, int command) {
    const CommandRow *row = &edition->commands[command];
    print_heading(screen, usage_of(screen, row));
    say(screen, MANUAL_MESSAGES[command]);
    const char *others = "";
    for (int index = 1; index < count_words(row); index++) {
        others = extend_list(screen, others, CONCAT(screen, "`", row->words[index], "`"));
    }
    if (*others != '\0') {
        SAY(screen, MSG_INPUT_OTHER_WORDS, others);
    }
}

/* Buildings, ships and technologies are one list, so that a name must be clear among them all. */
static void explain_thing(Game *game) {
    enum { FIRST_TECH = PROJECT_COUNT, THING_COUNT = FIRST_TECH + TECH_COUNT };
    const Choices kinds[] = {BUILDING_CHOICES, SHIP_CHOICES, TECH_CHOICES};
    const char *ids[THING_COUNT];
    int messages[THING_COUNT];
    Choices things = {ids, messages, 0};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int index = 0; index < kinds[kind].count; index++) {
            ids[things.count] = kinds[kind].ids[index];
            messages[things.count++] = kinds[kind].messages[index];
        }
    }
    if (!names_choice(game, things)) {
        reject(game, REJECTION_UNKNOWN_NAME);
        SAY(game->screen, MSG_INPUT_UNKNOWN_TOPIC,
            printable(game->screen, peek_word(game), MAX_QUOTED));
        suggest_nearest(game, peek_word(game), ids, things.count);
        return;
    }
    int thing = choice_argument(game, things);
    if (thing >= FIRST_TECH) {
        explain_tech(game->screen, game->world, thing - FIRST_TECH);
    } else if (thing >= BUILDING_COUNT) {
        explain_ship(game->screen, game->world, thing - BUILDING_COUNT);
    } else if (thing != NONE) {
        explain_building(game->screen, game->world, thing);
    }
}

void command_help(Game *game) {
    const Edition *edition = game->world->edition;
    join_arguments(game);
    int command = find_command(edition, peek_word(game));
    if (argument_count(game) == 0) {
        show_commands(game->screen, edition);
    } else if (command != NONE) {
        explain_command(game->screen, edition, command);
    } else if (edition->plain_arguments) {
        explain_thing(game);
    } else {
        refuse_command(game, peek_word(game));
    }
}
