/* Reads the command line by the table in options_generated.h. */
#include "cli/options.h"

#include "cli/paths.h"
#include "cli/stores.h"
#include "core/words.h"
#include "rules/edition.h"

#include <string.h>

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

const Edition *chosen_edition(const Options *options) {
    return &EDITIONS[options->numbers[OPTION_EDITION]];
}

void choose_edition(Options *options, const Edition *edition) {
    options->numbers[OPTION_EDITION] = edition - EDITIONS;
}

Setup chosen_setup(const Options *options) {
    int difficulty = options->given[OPTION_DIFFICULTY] ? (int)options->numbers[OPTION_DIFFICULTY]
                                                       : DIFFICULTY_NORMAL;
    return (Setup){chosen_edition(options),
                   seed_or_default(options),
                   (int)options->numbers[OPTION_SYSTEMS],
                   (int)options->numbers[OPTION_EMPIRES],
                   .has_human = false,
                   .difficulty = difficulty};
}

const char *saves_directory(const Options *options) {
    return options->given[OPTION_SAVES] ? options->paths[OPTION_SAVES] : "saves";
}

static const char *refuse_choice(Screen *screen, const OptionRow *row, const char *value) {
    if (row == &OPTIONS[OPTION_EDITION]) {
        /* The editions are not listed, so that adding one changes no output. */
        return FILL(screen, MSG_FAULT_EDITION, printable(screen, value, MAX_QUOTED));
    }
    const char *choices = "";
    for (int index = 0; index < row->choice_count; index++) {
        choices = extend_list(screen, choices, row->choices[index]);
    }
    return FILL(screen, MSG_USAGE_CHOICE, row->name, choices, printable(screen, value, MAX_QUOTED));
}

static bool takes_value(const OptionRow *row) {
    return row->takes != TAKES_NOTHING && row->takes != TAKES_FILES;
}

const char *set_option(Options *options, Screen *screen, Option option, const char *value) {
    const OptionRow *row = &OPTIONS[option];
    options->given[option] = true;
    if (!takes_value(row)) {
        return value == NULL ? NULL : FILL(screen, MSG_USAGE_EXTRA_VALUE, row->name);
    }
    if (value == NULL || *value == '\0') {
        return FILL(screen, MSG_USAGE_NO_VALUE, row->name);
    }
    if (row->takes == TAKES_PATH) {
        options->paths[option] = value;
    } else if (row->takes == TAKES_CHOICE) {
        options->numbers[option] = find_name(value, row->choices, row->choice_count);
        return options->numbers[option] == NONE ? refuse_choice(screen, row, value) : NULL;
    } else if (!parse_number(value, row->lowest, row->highest, &options->numbers[option])) {
        return FILL(screen, MSG_USAGE_NUMBER, row->name, numeral(screen, row->lowest),
                    numeral(screen, row->highest), printable(screen, value, MAX_QUOTED));
    }
    return NULL;
}

/* A file that is written may not be named by any other option. */
static bool would_overwrite(const Options *options, Option earlier, Option later) {
    const char *first = options->paths[earlier];
    const char *second = options->paths[later];
    return OPTIONS[earlier].role != ROLE_DIRECTORY && first != NULL && second != NULL &&
           is_same_file(first, second);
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

/* A save or a recording has its own, and a game that picks its seed is of the newest edition. */
static bool lacks_difficulties(const Options *options) {
    const bool *given = options->given;
    bool is_chosen = given[OPTION_EDITION] || given[OPTION_SEED];
    for (Option option = 0; option < OPTION_COUNT; option++) {
        is_chosen = is_chosen || (given[option] && OPTIONS[option].mode);
    }
    const Edition *edition = is_chosen ? chosen_edition(options) : newest_edition();
    return !given[OPTION_LOAD] && !given[OPTION_REPLAY] && !edition->skilled_rivals;
}

static const char *check_combination(const Options *options, Screen *screen) {
    for (Option later = 0; later < OPTION_COUNT; later++) {
        for (Option earlier = 0; options->given[later] && earlier < later; earlier++) {
            if (options->given[earlier] && OPTIONS[earlier].conflicts[later]) {
                return FILL(screen, MSG_USAGE_CONFLICT, option_name(earlier), option_name(later));
            }
            if (would_overwrite(options, earlier, later)) {
                return FILL(screen, MSG_USAGE_SAME_FILE, option_name(earlier), option_name(later));
            }
        }
    }
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (options->given[option] && !options->given[OPTIONS[option].needs]) {
            return FILL(screen, MSG_USAGE_NEEDS, option_name(option),
                        option_name(OPTIONS[option].needs));
        }
    }
    if (options->given[OPTION_DIFFICULTY] && lacks_difficulties(options)) {
        return translate(screen, MSG_USAGE_NO_DIFFICULTY);
    }
    if (options->given[OPTION_ARENA] && options->file_count != 2) {
        return translate(screen, MSG_USAGE_TWO_FILES);
    }
    bool lacks_files = options->given[OPTION_VERIFY_SAVE] && options->file_count == 0;
    if (lacks_files) {
        return FILL(screen, MSG_USAGE_NO_VALUE, option_name(OPTION_VERIFY_SAVE));
    }
    const char *mistake = NULL;
    for (Option option = 0; mistake == NULL && option < OPTION_COUNT; option++) {
        mistake =
            OPTIONS[option].role == ROLE_OUTPUT ? check_output(options, screen, option) : NULL;
    }
    return mistake;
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
    bool takes_files = false;
    for (int index = 0; index < count; index++) {
        const char *argument = arguments[index];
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
        if (OPTIONS[option].takes == TAKES_FILES && value != NULL) {
            options->files[options->file_count++] = value;
            value = NULL;
        } else if (value == NULL && takes_value(&OPTIONS[option]) && index + 1 < count &&
                   !is_option(arguments[index + 1])) {
            value = arguments[++index];
        }
        const char *mistake = set_option(options, screen, option, value);
        if (mistake != NULL) {
            return mistake;
        }
        takes_files = takes_files || OPTIONS[option].takes == TAKES_FILES;
        screen->language = (int)options->numbers[OPTION_LANG];
    }
    bool only_asks = options->given[OPTION_HELP] || options->given[OPTION_VERSION];
    return only_asks ? NULL : check_combination(options, screen);
}
