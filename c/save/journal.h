#ifndef COSMOS_SAVE_JOURNAL_H
#define COSMOS_SAVE_JOURNAL_H

#include "rules/world.h"
#include "save/document.h"

/* What a save keeps beside the world for the player to read. It is all numbers, so that any
 * language can show it. A zeroed journal is that of a new game. */

enum { MAX_NEWS_ARGUMENTS = COUNT_OF(NEWS_TABLE[0].arguments) };

typedef struct {
    int turn;
    int kind;   /* a row of NEWS_TABLE */
    int hidden; /* the set of fog modes that hide this line */
    int arguments[MAX_NEWS_ARGUMENTS];
} NewsLine;

typedef struct {
    int turn; /* 0 before the player's first battle */
    int system;
    int seats[2];
    Battle battle;
} Report;

typedef struct {
    int fog;
    int news_count;
    NewsLine news[MAX_NEWS]; /* oldest first */
    Report report;
} Journal;

void read_journal(Document *document, const World *world, Journal *journal);

#endif
