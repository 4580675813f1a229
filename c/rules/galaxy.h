#ifndef COSMOS_RULES_GALAXY_H
#define COSMOS_RULES_GALAXY_H

#include "core/dice.h"
#include "rules/limits.h"

/* Systems lie on a grid, numbered in reading order, and lanes join neighbouring cells without
 * crossing, so that the map can be drawn as text. Nothing here changes during a game. */
typedef struct {
    int column, row;
    const char *name;
    int lane_count, lanes[MAX_LANES];
    int planet_count, planets[MAX_ORBITS];
} System;

typedef struct {
    int kind;
    int richness[RESOURCE_COUNT]; /* as generated; a vein raises the planet's own copy */
    int system, orbit;
} Site;

typedef struct {
    int identity, personality, home;
} Seat;

typedef struct {
    uint32_t seed;
    int columns, rows;
    int system_count, planet_count, empire_count;
    Seat seats[MAX_EMPIRES];
    System systems[MAX_SYSTEMS];
    Site sites[MAX_PLANETS]; /* seat N's homeworld is planet N */
    uint8_t distance[MAX_SYSTEMS][MAX_SYSTEMS];
    uint8_t nearest[MAX_SYSTEMS][MAX_SYSTEMS]; /* from each system, all in breadth-first order */
} Galaxy;

/* A size of 0 leaves the choice to the seed, which is the state that the dice start in. */
void generate_galaxy(Galaxy *galaxy, Dice *dice, int systems, int empires);
int next_step(const Galaxy *galaxy, int from, int destination);

#endif
