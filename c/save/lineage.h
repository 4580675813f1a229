#ifndef COSMOS_SAVE_LINEAGE_H
#define COSMOS_SAVE_LINEAGE_H

#include "core/text.h"

/* A save names no game, so these tell from its lines, without validation, how two are related. */

/* False if the file has no seed or no turn, and so holds no game. */
bool peek_seed(const Text *file, int64_t *seed);

bool is_same_galaxy(const Text *first, const Text *second);

/* Whether the two are turns of one game: the same galaxy, and the same scores as far as both go. */
bool is_same_game(const Text *first, const Text *second);

/* Whether the earlier save is the same file, or a past turn of the later one's game. */
bool continues(const Text *later, const Text *earlier);

#endif
