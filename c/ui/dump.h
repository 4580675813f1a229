#ifndef COSMOS_UI_DUMP_H
#define COSMOS_UI_DUMP_H

#include "rules/world.h"
#include "ui/screen.h"

void show_dump(Screen *screen, const World *world);

#endif
