#ifndef COSMOS_UI_GAME_H
#define COSMOS_UI_GAME_H

#include "core/words.h"
#include "rules/setup.h"
#include "rules/turn.h"
#include "save/slots.h"
#include "ui/news.h"

/* A person's game: the world, and what surrounds it while the program runs. */
typedef struct {
    Screen *screen;
    Storage storage;
    const Observer *observer;
    int fog; /* overrides that of every save; NONE if it does not */
    World *world;
    Journal journal;
    Reporter reporter;
    Words words;      /* of the command being carried out */
    const char *path; /* that it names, as it was typed; NULL if it names none */
    Text origin;      /* the save that the world was loaded from; empty in a new game */
    bool alerted;
    bool owns_autosave; /* slot 0 holds this game, so writing over it loses no other */
    bool finished;
} Game;

void start_game(Game *game, Setup setup);

/* Takes the world over, and frees the one before. */
void enter_world(Game *game, World *world, const Journal *journal);

#endif
