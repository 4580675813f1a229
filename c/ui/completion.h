#ifndef COSMOS_UI_COMPLETION_H
#define COSMOS_UI_COMPLETION_H

#include "ui/game.h"

/* The words that could follow what is typed so far, one a line. They give away nothing hidden. */
void list_completions(Text *list, const Game *game, const char *typed);

#endif
