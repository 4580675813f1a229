#ifndef COSMOS_CLI_ARENA_H
#define COSMOS_CLI_ARENA_H

#include "cli/options.h"

int run_arena(Screen *screen, const Options *options); /* returns an exit status */

#endif
