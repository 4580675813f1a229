#ifndef COSMOS_UI_REPORTS_H
#define COSMOS_UI_REPORTS_H

#include "rules/world.h"
#include "ui/screen.h"

void show_forces(Screen *screen, const Battle *battle, int titles);
void show_report(Screen *screen, const World *world);
void show_history(Screen *screen, const World *world);

#endif
