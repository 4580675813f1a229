#ifndef COSMOS_UI_SAVING_H
#define COSMOS_UI_SAVING_H

#include "save/document.h"
#include "ui/game.h"

const char *describe_read(const Screen *screen, ReadStatus status);
const char *describe_fault(Screen *screen, const Fault *fault);

/* Starts from a save instead of a new galaxy. Returns NULL, or why the file was refused. */
const char *resume_game(Game *game, const char *path);

void mention_unfinished_game(Game *game);
void autosave(Game *game);
void command_save(Game *game);
void command_load(Game *game);
void command_slots(Game *game);

#endif
