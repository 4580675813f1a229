#ifndef COSMOS_CLI_SIMULATE_H
#define COSMOS_CLI_SIMULATE_H

#include "cli/options.h"

int simulate(Screen *screen, const Options *options); /* returns an exit status */

#endif
