#ifndef COSMOS_SAVE_ROUND_TRIP_H
#define COSMOS_SAVE_ROUND_TRIP_H

#include "save/journal.h"

/* Saves, loads and saves again. Returns what should hold of that and does not, or NULL. */
const char *broken_round_trip(const World *world, const Journal *journal);

#endif
