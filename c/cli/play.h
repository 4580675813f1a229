#ifndef COSMOS_CLI_PLAY_H
#define COSMOS_CLI_PLAY_H

#include "cli/options.h"

int play(Screen *screen, Options *options); /* returns an exit status */

#endif
