#ifndef COSMOS_CLI_TERMINAL_H
#define COSMOS_CLI_TERMINAL_H

#include "cli/lines.h"

/* Prompts for a line and lets it be edited, if the program was built with libedit. */
LineStatus prompt_line(Screen *screen, LineReader *reader);

#endif
