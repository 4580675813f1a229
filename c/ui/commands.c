/* The table of commands, the help made from it, and the choice of which one a line asks for. */
#include "ui/commands.h"

#include "rules/sight.h"
#include "rules/victory.h"
#include "ui/actions.h"
#include "ui/arguments.h"
#include "ui/doctrines.h"
#include "ui/dump.h"
#include "ui/empires.h"
#include "ui/map.h"
#include "ui/news.h"
#include "ui/planets.h"
#include "ui/reports.h"
#include "ui/research.h"
#include "ui/saving.h"
#include "ui/shop.h"
#include "ui/status.h"
#include "ui/table.h"

typedef struct {
    const char *name, *parameters;
    void (*view)(Screen *screen, const World *world); /* what the name alone shows, if anything */
    void (*run)(Game *game);
    int arguments; /* how many `run` takes */
    bool repeats;  /* and then any number of pairs */
    bool acts;     /* refused once the game is over */
} Command;

static void show_commands(Screen *screen, const World *world);
static void command_help(Game *game);

static void show_home(Screen *screen, const World *world) {
    show_map(screen, world, world->galaxy.seats[PLAYER].home);
    if (!is_over(world)) {
        show_status(screen, world);
    }
}

static void look_at_system(Game *game, void (*view)(Screen *, const World *, int)) {
    int system = system_argument(game, 1);
    if (system == NONE) {
        return;
    }
    if (sees_system(game->world, game->world->journal.fog, system)) {
        view(game->screen, game->world, system);
    } else {
        SAY(game->screen, MSG_SYSTEM_UNKNOWN, numeral(game->screen, system + 1));
    }
}

static void command_map(Game *game) {
    look_at_system(game, show_map);
}

static void command_system(Game *game) {
    look_at_system(game, show_system);
}

static void command_quit(Game *game) {
    say(game->screen, MSG_ENDING_GOODBYE);
    game->finished = true;
}

/* In the order of the catalogue's sections `help` and `manual`. */
static const Command COMMANDS[] = {
    {"help", " [COMMAND]", show_commands, command_help, .arguments = 1},
    {"map", " [N]", show_home, command_map, .arguments = 1},
    {"sys", " N", .run = command_system, .arguments = 1},
    {"planets", "", .view = show_planets},
    {"tech", "", .view = show_tech},
    {"r", " TECH", show_tech, command_research, 1, .acts = true},
    {"b", " mine|lab|yard|fort PLANET", show_buildings, command_build, 2, .acts = true},
    {"ship", " KIND COUNT PLANET", show_ships, command_ship, 3, .acts = true},
    {"go", " FROM TO [KIND COUNT]...", NULL, command_go, 2, .repeats = true, .acts = true},
    {"stop", " N", NULL, command_stop, 1, .acts = true},
    {"col", " PLANET", show_free_planets, command_colonise, 1, .acts = true},
    {"emp", "", .view = show_empires},
    {"war", " LETTER", NULL, command_war, 1, .acts = true},
    {"peace", " LETTER", NULL, command_peace, 1, .acts = true},
    {"end", "", NULL, command_end, 0, .acts = true},
    {"wait", " N", NULL, command_wait, 1, .acts = true},
    {"auto", " N", NULL, command_auto, 1, .acts = true},
    {"battle", "", .view = show_report},
    {"doctrine", " FILE|off", show_doctrine, command_doctrine, 1, .acts = true},
    {"news", "", .view = show_news},
    {"history", "", .view = show_history},
    {"save", " N", .run = command_save, .arguments = 1},
    {"load", " N|backup", .run = command_load, .arguments = 1},
    {"slots", "", .run = command_slots},
    {"dump", "", .view = show_dump},
    {"quit", "", .run = command_quit},
};

enum { COMMAND_COUNT = COUNT_OF(COMMANDS) };
_Static_assert(COMMAND_COUNT == MSG_MANUAL_HELP - MSG_HELP_HELP, "every command has its help");

static const char *usage_of(Screen *screen, int index) {
    return CONCAT(screen, COMMANDS[index].name, COMMANDS[index].parameters);
}

static int command_argument(Game *game, int place) {
    const char *word = game->words.items[place];
    const char *names[COMMAND_COUNT];
    for (int index = 0; index < COMMAND_COUNT; index++) {
        names[index] = COMMANDS[index].name;
    }
    int found = find_name(word, names, COMMAND_COUNT);
    if (found == NONE) {
        SAY(game->screen, MSG_INPUT_UNKNOWN_COMMAND, printable(game->screen, word, MAX_QUOTED));
        suggest_nearest(game->screen, word, names, COMMAND_COUNT);
    }
    return found;
}

static void show_commands(Screen *screen, const World *world) {
    (void)world;
    Table table = start_table(screen, NONE, "ll");
    for (int index = 0; index < COMMAND_COUNT; index++) {
        ADD_ROW(&table, usage_of(screen, index), translate(screen, MSG_HELP_HELP + index));
    }
    print_table(&table);
}

static void command_help(Game *game) {
    int index = command_argument(game, 1);
    if (index != NONE) {
        print_heading(game->screen, usage_of(game->screen, index));
        say(game->screen, MSG_MANUAL_HELP + index);
    }
}

/* A path counts as one word, whatever it holds. */
static void split_command(Game *game, const char *line) {
    Words *words = &game->words;
    split_words(words, line);
    game->path = NULL;
    if (words->count > 1 && same(words->items[0], "doctrine") &&
        (words->count > 2 || !same(words->items[1], "off"))) {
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

static bool takes(const Command *command, int arguments) {
    int extra = arguments - command->arguments;
    return command->run != NULL && (command->repeats ? extra >= 0 && extra % 2 == 0 : extra == 0);
}

void run_command(Game *game, const char *line) {
    split_command(game, line);
    if (game->words.count == 0) {
        split_words(&game->words, is_over(game->world) ? "quit" : "map");
    }
    int index = command_argument(game, 0);
    if (index == NONE) {
        return;
    }
    const Command *command = &COMMANDS[index];
    if (game->words.count == 1 && command->view != NULL) {
        command->view(game->screen, game->world);
    } else if (command->acts && is_over(game->world)) {
        say(game->screen, MSG_ENDING_OVER);
    } else if (takes(command, game->words.count - 1)) {
        command->run(game);
    } else {
        SAY(game->screen, MSG_INPUT_USAGE, usage_of(game->screen, index));
    }
}
