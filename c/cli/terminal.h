#ifndef COSMOS_CLI_TERMINAL_H
#define COSMOS_CLI_TERMINAL_H

#include "cli/lines.h"
#include "ui/game.h"

/* Prompts for a line and offers editing, history and completion, if built with libedit. */
LineStatus prompt_line(const Game *game, LineReader *reader);

#endif
