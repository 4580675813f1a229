#ifndef COSMOS_UI_GAME_H
#define COSMOS_UI_GAME_H

#include "core/words.h"
#include "rules/setup.h"
#include "rules/turn.h"
#include "save/slots.h"
#include "ui/news.h"

/* An order of this turn, with the save that takes it back. */
typedef struct {
    Text command, before;
} PastOrder;

/* How the command being carried out has fared, for --json. */
typedef struct {
    const char *refusal; /* the id of the first one; NULL if there was none */
    bool partly_done;    /* some of its orders were carried out all the same */
    bool unsaved;        /* the autosave after it failed */
    bool has_state;      /* the members have the turn and the victory already */
    Text members;        /* that it adds to its answer */
} Result;

/* A person's game: the world, and what surrounds it while the program runs. */
typedef struct {
    Screen *screen;
    Storage storage;
    const Observer *observer;
    int fog; /* overrides that of every save; NONE if it does not */
    bool json;
    World *world;
    Journal journal;
    Reporter reporter;
    Text origin;        /* the save that the world was loaded from; empty in a new game */
    bool owns_autosave; /* slot 0 holds this game, so writing over it loses no other */
    bool alerted, finished;

    PastOrder past_orders[MAX_UNDO]; /* the oldest first */
    int past_count;
    bool answered; /* a rival's answer has made the orders before these final */

    /* The command being carried out. */
    int command;
    Words words;
    int place;        /* of the next word to read */
    const char *path; /* that it names, as it was typed; NULL if it names none */
    Result result;
} Game;

void start_game(Game *game, Setup setup);
void close_game(Game *game);

/* Takes the world over, and frees the one before. */
void enter_world(Game *game, World *world, const Journal *journal);

void forget_orders(Game *game); /* so that none can be undone */

/* Notes why the command is refused before it reaches the rules. The caller says it. */
void reject(Game *game, RejectionId rejection);

/* Whether the rules carried an order out. If they did not, it notes and says why. */
bool accepted(Game *game, Refusal refusal);

#endif
