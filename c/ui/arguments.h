#ifndef COSMOS_UI_ARGUMENTS_H
#define COSMOS_UI_ARGUMENTS_H

#include "ui/game.h"

int argument_count(const Game *game);

/* Each reads the word at one place of the command. If that is wrong, it says why and returns NONE.
 */
int number_argument(Game *game, int place, int lowest, int highest);
int name_argument(Game *game, int place, const char *const *names, int count);
int system_argument(Game *game, int place);
int planet_argument(Game *game, int place);
int seat_argument(Game *game, int place);

void suggest_nearest(Screen *screen, const char *word, const char *const *names, int count);

#endif
