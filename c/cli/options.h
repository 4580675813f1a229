#ifndef COSMOS_CLI_OPTIONS_H
#define COSMOS_CLI_OPTIONS_H

#include "cli/options_generated.h"
#include "rules/setup.h"
#include "ui/screen.h"

enum { DEFAULT_SEED = 7 };

typedef struct {
    bool given[OPTION_COUNT];
    int64_t numbers[OPTION_COUNT];   /* a number, or the place of a choice; 0 if not given */
    const char *paths[OPTION_COUNT]; /* NULL if not given */
    const char **files;              /* for --verify-save and --arena; the caller frees the list */
    int file_count;
} Options;

/* Returns NULL, or what is wrong. The screen takes each --lang as it is met. */
const char *parse_options(Options *options, Screen *screen, int count, char **arguments);

/* The same for one option, whose value is NULL if it takes none. */
const char *set_option(Options *options, Screen *screen, Option option, const char *value);

const char *option_name(Option option);
const char *option_value(Screen *screen, const Options *options, Option option);
uint32_t seed_or_default(const Options *options);
const Edition *chosen_edition(const Options *options);
void choose_edition(Options *options, const Edition *edition);
Setup chosen_setup(const Options *options); /* of a game without a human */
const char *saves_directory(const Options *options);

#endif
