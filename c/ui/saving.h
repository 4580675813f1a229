#ifndef COSMOS_UI_SAVING_H
#define COSMOS_UI_SAVING_H

#include "ui/game.h"

/* Starts from a save instead of a new galaxy. Returns NULL, or why the file was refused. */
const char *resume_game(Game *game, const char *path);

void autosave(Game *game);

#endif
