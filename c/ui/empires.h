#ifndef COSMOS_UI_EMPIRES_H
#define COSMOS_UI_EMPIRES_H

#include "rules/world.h"
#include "ui/screen.h"

void show_difficulty(Screen *screen, const World *world); /* nothing in an edition without one */
void show_empires(Screen *screen, const World *world);
void show_ending(Screen *screen, const World *world);

#endif
