#ifndef COSMOS_UI_DUMP_H
#define COSMOS_UI_DUMP_H

#include "rules/world.h"
#include "ui/screen.h"

/* These append members to an object that is open. */
void dump_victory(Text *json, const World *world);
void dump_world(Text *json, const World *world, int fog);

void show_dump(Screen *screen, const World *world);

#endif
