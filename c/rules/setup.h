#ifndef COSMOS_RULES_SETUP_H
#define COSMOS_RULES_SETUP_H

#include "rules/world.h"

/* What decides a new game. A size of 0 leaves the choice to the seed. */
typedef struct {
    const Edition *edition;
    uint32_t seed;
    int systems, empires;
    bool has_human;
    int difficulty; /* means nothing without skilled rivals */
} Setup;

/* The galaxy with nothing owned and nothing flying: where a new game and a load both start. */
void create_empty_world(World *world, Setup setup);
void create_world(World *world, Setup setup);

/* Playing the copy neither changes the original nor reaches those who listen to it. */
void copy_world(World *copy, const World *original);

#endif
