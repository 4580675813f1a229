#ifndef COSMOS_UI_DOCTRINES_H
#define COSMOS_UI_DOCTRINES_H

#include "rules/world.h"
#include "save/slots.h"
#include "ui/screen.h"

/* Compiles a file as it was read. Returns NULL, or the refusal, which starts with the path. */
const char *compile_file(Screen *screen, const char *path, ReadStatus status, const Text *file,
                         Doctrine *doctrine);

void show_doctrine(Screen *screen, const World *world);

/* What each side did in each round of a battle with tactics. */
void show_moves(Screen *screen, const Edition *edition, const Battle *battle,
                const char *const *side_names);

#endif
