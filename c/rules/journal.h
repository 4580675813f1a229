#ifndef COSMOS_RULES_JOURNAL_H
#define COSMOS_RULES_JOURNAL_H

#include "rules/facts.h"

/* What a save keeps for the player to read, as numbers, so that any language can show it. The
 * rules never look at it. */

enum { MAX_NEWS_ARGUMENTS = 5 };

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

#endif
