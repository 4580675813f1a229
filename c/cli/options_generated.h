/* Generated from data/options.toml by `make generate`. Do not edit. */
/* clang-format off */
#ifndef COSMOS_CLI_OPTIONS_GENERATED_H
#define COSMOS_CLI_OPTIONS_GENERATED_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OPTION_EDITION,
    OPTION_SEED,
    OPTION_SYSTEMS,
    OPTION_EMPIRES,
    OPTION_DIFFICULTY,
    OPTION_FOG,
    OPTION_LANG,
    OPTION_COLOR,
    OPTION_PLAIN,
    OPTION_JSON,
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
    OPTION_SIMULATE,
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

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_CHOICE, TAKES_PATH, TAKES_FILES } Takes;
typedef enum { ROLE_NONE, ROLE_INPUT, ROLE_OUTPUT, ROLE_DIRECTORY } FileRole;

typedef struct {
    const char *name;
    Takes takes;
    int64_t lowest, highest;
    int choice_count;
    const char *choices[4];
    bool conflicts[OPTION_COUNT];
    Option needs; /* itself, if it needs no other */
    bool mode, recorded;
    FileRole role;
} OptionRow;

static const OptionRow OPTIONS[OPTION_COUNT] = {
    {
        .name = "--edition",
        .takes = TAKES_CHOICE,
        .choice_count = 2, .choices = {"1", "2"},
        .needs = OPTION_EDITION,
    },
    {
        .name = "--seed",
        .takes = TAKES_NUMBER,
        .lowest = 0, .highest = 4294967295,
        .conflicts = {
            [OPTION_LOAD] = true, [OPTION_REPLAY] = true,
        },
        .needs = OPTION_SEED,
        .recorded = true,
    },
    {
        .name = "--systems",
        .takes = TAKES_NUMBER,
        .lowest = 8, .highest = 200,
        .conflicts = {
            [OPTION_LOAD] = true, [OPTION_REPLAY] = true,
        },
        .needs = OPTION_SYSTEMS,
        .recorded = true,
    },
    {
        .name = "--empires",
        .takes = TAKES_NUMBER,
        .lowest = 2, .highest = 4,
        .conflicts = {
            [OPTION_LOAD] = true, [OPTION_REPLAY] = true,
        },
        .needs = OPTION_EMPIRES,
        .recorded = true,
    },
    {
        .name = "--difficulty",
        .takes = TAKES_CHOICE,
        .choice_count = 3, .choices = {"easy", "normal", "hard"},
        .needs = OPTION_DIFFICULTY,
        .recorded = true,
    },
    {
        .name = "--fog",
        .takes = TAKES_CHOICE,
        .choice_count = 4, .choices = {"off", "fleets", "explore", "full"},
        .needs = OPTION_FOG,
        .recorded = true,
    },
    {
        .name = "--lang",
        .takes = TAKES_CHOICE,
        .choice_count = 4, .choices = {"en", "de", "es", "bg"},
        .needs = OPTION_LANG,
        .recorded = true,
    },
    {
        .name = "--color",
        .takes = TAKES_CHOICE,
        .choice_count = 3, .choices = {"auto", "always", "never"},
        .needs = OPTION_COLOR,
        .recorded = true,
    },
    {
        .name = "--plain",
        .takes = TAKES_NOTHING,
        .needs = OPTION_PLAIN,
    },
    {
        .name = "--json",
        .takes = TAKES_NOTHING,
        .conflicts = {
            [OPTION_SIMULATE] = true, [OPTION_RNG] = true, [OPTION_CHECKSUM] = true,
            [OPTION_GALAXY] = true, [OPTION_BATTLE] = true, [OPTION_ARENA] = true,
            [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_JSON,
    },
    {
        .name = "--saves",
        .takes = TAKES_PATH,
        .needs = OPTION_SAVES,
        .role = ROLE_DIRECTORY,
    },
    {
        .name = "--memory-saves",
        .takes = TAKES_NOTHING,
        .needs = OPTION_MEMORY_SAVES,
    },
    {
        .name = "--load",
        .takes = TAKES_PATH,
        .conflicts = {
            [OPTION_SEED] = true, [OPTION_SYSTEMS] = true, [OPTION_EMPIRES] = true,
            [OPTION_REPLAY] = true, [OPTION_SIMULATE] = true, [OPTION_RNG] = true,
            [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true, [OPTION_BATTLE] = true,
            [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_LOAD,
        .role = ROLE_INPUT,
    },
    {
        .name = "--record",
        .takes = TAKES_PATH,
        .conflicts = {
            [OPTION_SIMULATE] = true, [OPTION_RNG] = true, [OPTION_CHECKSUM] = true,
            [OPTION_GALAXY] = true, [OPTION_BATTLE] = true, [OPTION_ARENA] = true,
            [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_RECORD,
        .role = ROLE_OUTPUT,
    },
    {
        .name = "--replay",
        .takes = TAKES_PATH,
        .conflicts = {
            [OPTION_SEED] = true, [OPTION_SYSTEMS] = true, [OPTION_EMPIRES] = true,
            [OPTION_LOAD] = true, [OPTION_SIMULATE] = true, [OPTION_RNG] = true,
            [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true, [OPTION_BATTLE] = true,
            [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_REPLAY,
        .role = ROLE_INPUT,
    },
    {
        .name = "--format",
        .takes = TAKES_CHOICE,
        .choice_count = 2, .choices = {"table", "csv"},
        .needs = OPTION_SIMULATE,
    },
    {
        .name = "--games",
        .takes = TAKES_NUMBER,
        .lowest = 1, .highest = 1000000000,
        .needs = OPTION_ARENA,
    },
    {
        .name = "--jobs",
        .takes = TAKES_NUMBER,
        .lowest = 1, .highest = 1000000000,
        .needs = OPTION_JOBS,
    },
    {
        .name = "--trace",
        .takes = TAKES_PATH,
        .conflicts = {
            [OPTION_RNG] = true, [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true,
            [OPTION_BATTLE] = true, [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_TRACE,
        .role = ROLE_OUTPUT,
    },
    {
        .name = "--trace-state",
        .takes = TAKES_NOTHING,
        .needs = OPTION_TRACE,
    },
    {
        .name = "--simulate",
        .takes = TAKES_NUMBER,
        .lowest = 1, .highest = 1000000000,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_RNG] = true, [OPTION_CHECKSUM] = true,
            [OPTION_GALAXY] = true, [OPTION_BATTLE] = true, [OPTION_ARENA] = true,
            [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_SIMULATE,
        .mode = true,
    },
    {
        .name = "--rng",
        .takes = TAKES_NUMBER,
        .lowest = 0, .highest = 1000000000,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_TRACE] = true, [OPTION_SIMULATE] = true,
            [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true, [OPTION_BATTLE] = true,
            [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_RNG,
        .mode = true,
    },
    {
        .name = "--checksum",
        .takes = TAKES_NOTHING,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_TRACE] = true, [OPTION_SIMULATE] = true,
            [OPTION_RNG] = true, [OPTION_GALAXY] = true, [OPTION_BATTLE] = true,
            [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_CHECKSUM,
        .mode = true,
    },
    {
        .name = "--galaxy",
        .takes = TAKES_NOTHING,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_TRACE] = true, [OPTION_SIMULATE] = true,
            [OPTION_RNG] = true, [OPTION_CHECKSUM] = true, [OPTION_BATTLE] = true,
            [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_GALAXY,
        .mode = true,
    },
    {
        .name = "--battle",
        .takes = TAKES_NOTHING,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_TRACE] = true, [OPTION_SIMULATE] = true,
            [OPTION_RNG] = true, [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true,
            [OPTION_ARENA] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_BATTLE,
        .mode = true,
    },
    {
        .name = "--arena",
        .takes = TAKES_FILES,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_TRACE] = true, [OPTION_SIMULATE] = true,
            [OPTION_RNG] = true, [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true,
            [OPTION_BATTLE] = true, [OPTION_VERIFY_SAVE] = true,
        },
        .needs = OPTION_ARENA,
        .mode = true,
        .role = ROLE_INPUT,
    },
    {
        .name = "--verify-save",
        .takes = TAKES_FILES,
        .conflicts = {
            [OPTION_JSON] = true, [OPTION_LOAD] = true, [OPTION_RECORD] = true,
            [OPTION_REPLAY] = true, [OPTION_TRACE] = true, [OPTION_SIMULATE] = true,
            [OPTION_RNG] = true, [OPTION_CHECKSUM] = true, [OPTION_GALAXY] = true,
            [OPTION_BATTLE] = true, [OPTION_ARENA] = true,
        },
        .needs = OPTION_VERIFY_SAVE,
        .mode = true,
        .role = ROLE_INPUT,
    },
    {
        .name = "--help",
        .takes = TAKES_NOTHING,
        .needs = OPTION_HELP,
    },
    {
        .name = "--version",
        .takes = TAKES_NOTHING,
        .needs = OPTION_VERSION,
    },
};

#endif
