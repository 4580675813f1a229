#ifndef COSMOS_CLI_PATHS_H
#define COSMOS_CLI_PATHS_H

#include <stdbool.h>

/* Where a path leads, found without touching any file. */

/* Also for a file that does not exist yet. Never for a device, which holds nothing to lose. */
bool is_same_file(const char *first, const char *second);

bool is_regular_file(const char *path);
bool can_write(const char *path);

#endif
