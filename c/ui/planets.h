#ifndef COSMOS_UI_PLANETS_H
#define COSMOS_UI_PLANETS_H

#include "rules/world.h"
#include "ui/screen.h"

void show_system(Screen *screen, const World *world, int system);
void show_planets(Screen *screen, const World *world);
void show_free_planets(Screen *screen, const World *world);

#endif
