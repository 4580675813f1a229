#ifndef COSMOS_UI_PROTOCOL_H
#define COSMOS_UI_PROTOCOL_H

#include "ui/game.h"

/* Adds to the answer what `dump` shows, and the figures that a program needs in order to decide. */
void add_state_to_answer(Game *game);

/* Under --json, replaces all that is on the screen with one line for the step just taken. */
void finish_answer(Game *game);

#endif
