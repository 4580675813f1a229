#ifndef COSMOS_UI_ACTIONS_H
#define COSMOS_UI_ACTIONS_H

#include "ui/game.h"

/* The commands that change the world. Each has been given the right number of words. */
void command_research(Game *game);
void command_build(Game *game);
void command_ship(Game *game);
void command_go(Game *game);
void command_stop(Game *game);
void command_colonise(Game *game);
void command_war(Game *game);
void command_peace(Game *game);
void command_end(Game *game);
void command_wait(Game *game);
void command_auto(Game *game);

#endif
