#ifndef COSMOS_UI_COMMANDS_H
#define COSMOS_UI_COMMANDS_H

#include "ui/game.h"

/* The line as it is echoed and recorded, or NULL for a comment. */
const char *normalise_command(Game *game, const char *line);

/* The line is UTF-8 text of at most MAX_LINE_BYTES, and no comment. */
void run_command(Game *game, const char *line);

/* Answers a line that could not be read as a command. */
void skip_line(Game *game, RejectionId reason);

/* Under --json, puts the first answer in the place of the opening screen. */
void answer_start(Game *game);

#endif
