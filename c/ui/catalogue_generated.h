/* Generated from data/messages by `make generate`. Do not edit. */
/* clang-format off */
#ifndef COSMOS_UI_CATALOGUE_GENERATED_H
#define COSMOS_UI_CATALOGUE_GENERATED_H

enum {
    MSG_GAME_TITLE,
    MSG_COUNT
};

enum { LANGUAGE_COUNT = 4 };

extern const char *const LANGUAGE_IDS[LANGUAGE_COUNT];
extern const char *const CATALOGUE[MSG_COUNT][LANGUAGE_COUNT];

#endif
