/* What Tab offers. Only the reference has line editing, so the ports have no such file. */
#include "ui/completion.h"

#include "rules/sight.h"
#include "ui/help.h"

static void add_words(Text *list, const char *const *words, int count) {
    for (int index = 0; index < count && words[index] != NULL; index++) {
        append_folded(list, words[index]);
        append_char(list, '\n');
    }
}

static void add_commands(Text *list, const Edition *edition) {
    for (int command = 0; command < COMMAND_COUNT; command++) {
        add_words(list, edition->commands[command].words, COUNT_OF(edition->commands[0].words));
    }
}

static void add_systems(Text *list, const Game *game) {
    const World *world = game->world;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        if (world->edition->plain_arguments && sees_system(world, game->screen->fog, system)) {
            add_words(list, &world->galaxy.systems[system].name, 1);
        }
    }
}

static void add_rivals(Text *list, const World *world) {
    for (int seat = PLAYER + 1; seat < world->galaxy.empire_count; seat++) {
        if (world->edition->plain_arguments && is_alive(world, seat)) {
            add_words(list, &EMPIRE_IDS[world->empires[seat].identity], 1);
        }
    }
}

static void add_arguments(Text *list, const Game *game, int command, int place) {
    const Edition *edition = game->world->edition;
    bool explains = command == COMMAND_HELP && edition->plain_arguments;
    bool names_project = place == 1 && (command == COMMAND_BUILD || command == COMMAND_CANCEL);
    if (command == COMMAND_HELP) {
        add_commands(list, edition);
    }
    if (explains || command == COMMAND_RESEARCH) {
        add_words(list, TECH_IDS, TECH_COUNT);
    }
    if (explains || names_project) {
        add_words(list, BUILDING_IDS, BUILDING_COUNT);
    }
    if (explains || (command == COMMAND_SHIP && place == 1) ||
        (command == COMMAND_GO && place > 2) || (names_project && edition->plain_arguments)) {
        add_words(list, UNIT_IDS, SHIP_COUNT);
    } else if (command == COMMAND_WAR || command == COMMAND_PEACE) {
        add_rivals(list, game->world);
    } else if (command != COMMAND_RESEARCH && command != NONE &&
               edition->commands[command].repeats > 0) {
        add_systems(list, game);
    }
}

void list_completions(Text *list, const Game *game, const char *typed) {
    Words words;
    split_words(&words, typed);
    if (words.count == 0) {
        add_commands(list, game->world->edition);
    } else {
        add_arguments(list, game, find_command(game->world->edition, words.items[0]), words.count);
    }
}
