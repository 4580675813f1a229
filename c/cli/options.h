#ifndef COSMOS_CLI_OPTIONS_H
#define COSMOS_CLI_OPTIONS_H

#include "ui/screen.h"

typedef enum {
    OPTION_SEED,
    OPTION_SYSTEMS,
    OPTION_EMPIRES,
    OPTION_FOG,
    OPTION_LANG,
    OPTION_COLOR,
    OPTION_PLAIN,
    OPTION_SAVES,
    OPTION_MEMORY_SAVES,
    OPTION_LOAD,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_FORMAT,
    OPTION_GAMES,
    OPTION_JOBS,
    OPTION_TRACE,
    OPTION_TRACE_STATE,
    OPTION_SIMULATE, /* this and the next six each do something other than play */
    OPTION_RNG,
    OPTION_CHECKSUM,
    OPTION_GALAXY,
    OPTION_BATTLE,
    OPTION_ARENA,
    OPTION_VERIFY_SAVE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };
enum { FORMAT_TABLE, FORMAT_CSV };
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
const char *saves_directory(const Options *options);

#endif
