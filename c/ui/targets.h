#ifndef COSMOS_UI_TARGETS_H
#define COSMOS_UI_TARGETS_H

#include "ui/game.h"

/* Whether an order could be given to this system, planet or seat. `detail` is the caller's own. */
typedef bool Fits(const World *world, int index, int detail);

/* Drops the words that only make an order read well, such as the `to` of `go Sol to Vega`. */
void drop_fillers(Game *game);

int system_argument(Game *game);
int seen_system_argument(Game *game);    /* refuses one that is not explored */
int only_system(Game *game, Fits *fits); /* for one that was left out */
int seat_argument(Game *game, Fits *fits);

/* Each planet is there once, in the order of its first mention. */
typedef struct {
    int count;
    int items[MAX_PLANETS];
    bool is_all;
} PlanetList;

/* Reads all the words that are left. The list is empty if they were refused. */
void planet_arguments(Game *game, Fits *fits, int detail, PlanetList *list);

#endif
