#ifndef COSMOS_UI_SHOP_H
#define COSMOS_UI_SHOP_H

#include "rules/world.h"
#include "ui/screen.h"

void explain_building(Screen *screen, const World *world, int building);
void explain_ship(Screen *screen, const World *world, int kind);
void show_buildings(Screen *screen, const World *world);
void show_ships(Screen *screen, const World *world);

#endif
