#ifndef COSMOS_UI_DOCTRINES_H
#define COSMOS_UI_DOCTRINES_H

#include "ui/game.h"

/* Compiles a file as it was read. Returns NULL, or the refusal, which starts with the path. */
const char *compile_file(Screen *screen, const char *path, ReadStatus status, const Text *file,
                         Doctrine *doctrine);

void show_doctrine(Screen *screen, const World *world);
void command_doctrine(Game *game);

/* What each side did in each round of a battle with tactics. */
void show_moves(Screen *screen, const Battle *battle, const char *const *side_names);

#endif
