/* Generated from data/messages by `make generate`. Do not edit. */
/* clang-format off */
#include "ui/catalogue_generated.h"

const char *const LANGUAGE_IDS[LANGUAGE_COUNT] = {"en", "de", "es", "bg"};

const char *const CATALOGUE[MSG_COUNT][LANGUAGE_COUNT] = {
    [MSG_GAME_TITLE] = {
        "EPIC COSMOS",
        "EPIC COSMOS",
        "EPIC COSMOS",
        "EPIC COSMOS",
    },
};
