#ifndef COSMOS_UI_UNDO_H
#define COSMOS_UI_UNDO_H

#include "ui/game.h"

/* Runs the handler of an order. If that changes the game, the order is autosaved and kept for
 * `undo`. */
void run_order(Game *game, void (*handler)(Game *game), const char *command);

#endif
