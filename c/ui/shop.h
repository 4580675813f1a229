#ifndef COSMOS_UI_SHOP_H
#define COSMOS_UI_SHOP_H

#include "rules/world.h"
#include "ui/screen.h"

void show_buildings(Screen *screen, const World *world);
void show_ships(Screen *screen, const World *world);

#endif
