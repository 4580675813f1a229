#ifndef COSMOS_UI_STATUS_H
#define COSMOS_UI_STATUS_H

#include "rules/world.h"
#include "ui/screen.h"

void show_welcome(Screen *screen, const World *world);
void show_status(Screen *screen, const World *world); /* or the ending, once there is one */

#endif
