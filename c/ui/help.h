#ifndef COSMOS_UI_HELP_H
#define COSMOS_UI_HELP_H

#include "ui/game.h"

int find_command(const Edition *edition, const char *word); /* or NONE */

/* Says that there is no such command, and suggests one. */
void refuse_command(Game *game, const char *word);

#endif
