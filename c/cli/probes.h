#ifndef COSMOS_CLI_PROBES_H
#define COSMOS_CLI_PROBES_H

#include "cli/options.h"

/* The options that show one part of the game alone. Each returns an exit status. */
int print_draws(Screen *screen, const Options *options);
int print_checksums(Screen *screen, const Options *options);
int print_galaxy(Screen *screen, const Options *options);
int print_battles(Screen *screen, const Options *options);
int verify_saves(Screen *screen, const Options *options);

#endif
