#ifndef COSMOS_UI_RESEARCH_H
#define COSMOS_UI_RESEARCH_H

#include "rules/world.h"
#include "ui/screen.h"

void show_tech(Screen *screen, const World *world);

#endif
