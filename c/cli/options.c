#include "cli/options.h"

#include "cli/paths.h"
#include "cli/stores.h"
#include "core/words.h"
#include "rules/world.h"

#include <string.h>

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_CHOICE, TAKES_PATH } Takes;

typedef struct {
    const char *name;
    Takes takes;
    int64_t lowest, highest;
    const char *const *choices;
} OptionRow;

enum { MAX_COUNT = 1000000000 };

static const char *const COLOR_IDS[] = {"auto", "always", "never"};
static const char *const FORMAT_IDS[] = {"table", "csv"};

static const OptionRow OPTIONS[OPTION_COUNT] = {
    {"--seed", TAKES_NUMBER, .highest = UINT32_MAX},
    {"--systems", TAKES_NUMBER, MIN_SYSTEMS, .highest = MAX_SYSTEMS},
    {"--empires", TAKES_NUMBER, MIN_EMPIRES, .highest = MAX_EMPIRES},
    {"--fog", TAKES_CHOICE, 0, FOG_COUNT - 1, FOG_IDS},
    {"--lang", TAKES_CHOICE, 0, LANGUAGE_COUNT - 1, LANGUAGE_IDS},
    {"--color", TAKES_CHOICE, 0, COLOR_NEVER, COLOR_IDS},
    {"--plain", .takes = TAKES_NOTHING},
    {"--saves", .takes = TAKES_PATH},
    {"--memory-saves", .takes = TAKES_NOTHING},
    {"--load", .takes = TAKES_PATH},
    {"--record", .takes = TAKES_PATH},
    {"--replay", .takes = TAKES_PATH},
    {"--format", TAKES_CHOICE, 0, FORMAT_CSV, FORMAT_IDS},
    {"--games", TAKES_NUMBER, 1, .highest = MAX_COUNT},
    {"--jobs", TAKES_NUMBER, 1, .highest = MAX_COUNT},
    {"--trace", .takes = TAKES_PATH},
    {"--trace-state", .takes = TAKES_NOTHING},
    {"--simulate", TAKES_NUMBER, 1, .highest = MAX_COUNT},
    {"--rng", TAKES_NUMBER, .highest = MAX_COUNT},
    {"--checksum", .takes = TAKES_NOTHING},
    {"--galaxy", .takes = TAKES_NOTHING},
    {"--battle", .takes = TAKES_NOTHING},
    {"--arena", .takes = TAKES_NOTHING},
    {"--verify-save", .takes = TAKES_NOTHING},
    {"--help", .takes = TAKES_NOTHING},
    {"--version", .takes = TAKES_NOTHING},
};

const char *option_name(Option option) {
    return OPTIONS[option].name;
}

const char *option_value(Screen *screen, const Options *options, Option option) {
    int64_t number = options->numbers[option];
    return OPTIONS[option].takes == TAKES_CHOICE ? OPTIONS[option].choices[number]
                                                 : numeral(screen, number);
}

uint32_t seed_or_default(const Options *options) {
    return options->given[OPTION_SEED] ? (uint32_t)options->numbers[OPTION_SEED] : DEFAULT_SEED;
}

const char *saves_directory(const Options *options) {
    return options->given[OPTION_SAVES] ? options->paths[OPTION_SAVES] : "saves";
}

static const char *refuse_choice(Screen *screen, const OptionRow *row, const char *value) {
    const char *choices = "";
    for (int index = 0; index <= row->highest; index++) {
        choices = extend_list(screen, choices, row->choices[index]);
    }
    return FILL(screen, MSG_USAGE_CHOICE, row->name, choices, printable(screen, value, MAX_QUOTED));
}

const char *set_option(Options *options, Screen *screen, Option option, const char *value) {
    const OptionRow *row = &OPTIONS[option];
    options->given[option] = true;
    if (row->takes == TAKES_NOTHING) {
        return value == NULL ? NULL : FILL(screen, MSG_USAGE_EXTRA_VALUE, row->name);
    }
    if (value == NULL || *value == '\0') {
        return FILL(screen, MSG_USAGE_NO_VALUE, row->name);
    }
    if (row->takes == TAKES_PATH) {
        options->paths[option] = value;
    } else if (row->takes == TAKES_CHOICE) {
        options->numbers[option] = find_name(value, row->choices, (int)row->highest + 1);
        return options->numbers[option] == NONE ? refuse_choice(screen, row, value) : NULL;
    } else if (!parse_number(value, row->lowest, row->highest, &options->numbers[option])) {
        return FILL(screen, MSG_USAGE_NUMBER, row->name, numeral(screen, row->lowest),
                    numeral(screen, row->highest), printable(screen, value, MAX_QUOTED));
    }
    return NULL;
}

static bool excludes(Option earlier, Option later) {
    bool sets_galaxy = earlier <= OPTION_EMPIRES;
    bool needs_player = earlier >= OPTION_LOAD && earlier <= OPTION_REPLAY;
    if (later == OPTION_LOAD || later == OPTION_REPLAY) {
        return sets_galaxy || earlier == OPTION_LOAD;
    }
    return later >= OPTION_SIMULATE && (needs_player || earlier >= OPTION_SIMULATE ||
                                        (earlier == OPTION_TRACE && later != OPTION_SIMULATE));
}

/* A file that is written may not be named by any other option. */
static bool would_overwrite(const Options *options, Option earlier, Option later) {
    const char *first = options->paths[earlier];
    const char *second = options->paths[later];
    return earlier >= OPTION_LOAD && first != NULL && second != NULL && is_same_file(first, second);
}

/* The name of the standard stream or slot that an output would destroy, or NULL. */
static const char *find_victim(const Options *options, Screen *screen, const char *output) {
    if (is_same_file(output, "/dev/stdin")) {
        return translate(screen, MSG_USAGE_STDIN);
    }
    if (is_regular_file(output) && is_same_file(output, "/dev/stdout")) {
        return translate(screen, MSG_USAGE_STDOUT);
    }
    if (is_regular_file(output) && is_same_file(output, "/dev/stderr")) {
        return translate(screen, MSG_USAGE_STDERR);
    }
    for (int slot = SLOT_AUTO; slot <= SLOT_BACKUP; slot++) {
        Text text = slot_path(saves_directory(options), slot);
        const char *path = keep(screen, &text);
        if (is_same_file(output, path)) {
            return printable(screen, path, MAX_LINE_BYTES);
        }
    }
    return NULL;
}

static const char *check_output(const Options *options, Screen *screen, Option option) {
    const char *path = options->paths[option];
    const char *victim = path == NULL ? NULL : find_victim(options, screen, path);
    return victim == NULL ? NULL : FILL(screen, MSG_USAGE_SAME_FILE, option_name(option), victim);
}

static const char *check_combination(const Options *options, Screen *screen) {
    for (Option later = 0; later < OPTION_HELP; later++) {
        for (Option earlier = 0; options->given[later] && earlier < later; earlier++) {
            if (options->given[earlier] && excludes(earlier, later)) {
                return FILL(screen, MSG_USAGE_CONFLICT, option_name(earlier), option_name(later));
            }
            if (would_overwrite(options, earlier, later)) {
                return FILL(screen, MSG_USAGE_SAME_FILE, option_name(earlier), option_name(later));
            }
        }
    }
    static const Option NEEDS[][2] = {{OPTION_FORMAT, OPTION_SIMULATE},
                                      {OPTION_GAMES, OPTION_ARENA},
                                      {OPTION_TRACE_STATE, OPTION_TRACE}};
    for (int index = 0; index < COUNT_OF(NEEDS); index++) {
        if (options->given[NEEDS[index][0]] && !options->given[NEEDS[index][1]]) {
            return FILL(screen, MSG_USAGE_NEEDS, option_name(NEEDS[index][0]),
                        option_name(NEEDS[index][1]));
        }
    }
    if (options->given[OPTION_ARENA] && options->file_count != 2) {
        return translate(screen, MSG_USAGE_TWO_FILES);
    }
    bool lacks_files = options->given[OPTION_VERIFY_SAVE] && options->file_count == 0;
    if (lacks_files) {
        return FILL(screen, MSG_USAGE_NO_VALUE, option_name(OPTION_VERIFY_SAVE));
    }
    const char *mistake = check_output(options, screen, OPTION_RECORD);
    return mistake != NULL ? mistake : check_output(options, screen, OPTION_TRACE);
}

static Option find_option(const char *argument) {
    size_t length = strcspn(argument, "=");
    Option option = 0;
    while (option < OPTION_COUNT && (strlen(OPTIONS[option].name) != length ||
                                     strncmp(OPTIONS[option].name, argument, length) != 0)) {
        option++;
    }
    return option;
}

static bool is_option(const char *argument) {
    return strncmp(argument, "--", 2) == 0;
}

const char *parse_options(Options *options, Screen *screen, int count, char **arguments) {
    options->files = (const char **)reallocate(NULL, ((size_t)count + 1) * sizeof(char *));
    for (int index = 0; index < count; index++) {
        const char *argument = arguments[index];
        bool takes_files = options->given[OPTION_VERIFY_SAVE] || options->given[OPTION_ARENA];
        if (takes_files && !is_option(argument)) {
            options->files[options->file_count++] = argument;
            continue;
        }
        Option option = find_option(argument);
        if (option == OPTION_COUNT) {
            return FILL(screen, MSG_USAGE_UNKNOWN, printable(screen, argument, MAX_QUOTED));
        }
        const char *equals = strchr(argument, '=');
        const char *value = equals == NULL ? NULL : equals + 1;
        if ((option == OPTION_VERIFY_SAVE || option == OPTION_ARENA) && value != NULL) {
            options->files[options->file_count++] = value;
            value = NULL;
        } else if (value == NULL && OPTIONS[option].takes != TAKES_NOTHING && index + 1 < count &&
                   !is_option(arguments[index + 1])) {
            value = arguments[++index];
        }
        const char *mistake = set_option(options, screen, option, value);
        if (mistake != NULL) {
            return mistake;
        }
        screen->language = (int)options->numbers[OPTION_LANG];
    }
    bool only_asks = options->given[OPTION_HELP] || options->given[OPTION_VERSION];
    return only_asks ? NULL : check_combination(options, screen);
}
