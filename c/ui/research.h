#ifndef COSMOS_UI_RESEARCH_H
#define COSMOS_UI_RESEARCH_H

#include "rules/world.h"
#include "ui/screen.h"

const char *list_techs(Screen *screen, int techs); /* the ids in a set */
void explain_tech(Screen *screen, const World *world, int tech);
void show_tech(Screen *screen, const World *world);

#endif
