#ifndef COSMOS_UI_REPORTS_H
#define COSMOS_UI_REPORTS_H

#include "save/journal.h"
#include "ui/screen.h"

void show_forces(Screen *screen, const Battle *battle, int titles);
void show_report(Screen *screen, const World *world, const Report *report);
void show_history(Screen *screen, const World *world);

#endif
