#ifndef COSMOS_UI_MAP_H
#define COSMOS_UI_MAP_H

#include "rules/world.h"
#include "ui/screen.h"

void show_map(Screen *screen, const World *world, int centre, bool by_strength);

#endif
