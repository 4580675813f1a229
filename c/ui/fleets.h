#ifndef COSMOS_UI_FLEETS_H
#define COSMOS_UI_FLEETS_H

#include "rules/world.h"
#include "ui/screen.h"

void show_orders(Screen *screen, const World *world);
void show_rally(Screen *screen, const World *world);
void show_fleets(Screen *screen, const World *world);

#endif
