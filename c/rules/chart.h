#ifndef COSMOS_RULES_CHART_H
#define COSMOS_RULES_CHART_H

#include "rules/limits.h"

#include <stdint.h>

/* Systems lie on a grid, numbered in reading order, and lanes join neighbouring cells without
 * crossing, so that the map can be drawn as text. Nothing here changes during a game. */
typedef struct {
    int column, row;
    const char *name;
    int lane_count, lanes[MAX_LANES];
    int planet_count, planets[MAX_ORBITS];
} System;

/* A planet as the seed made it. The world has what can change. */
typedef struct {
    int kind;
    int richness[RESOURCE_COUNT]; /* as generated; a vein raises the planet's own copy */
    int system, orbit;
} GeneratedPlanet;

/* A place at the table: which empire plays there, in what manner, and from which system. */
typedef struct {
    int identity, personality, home;
} Seat;

typedef struct {
    uint32_t seed;
    int columns, rows;
    int system_count, planet_count, empire_count;
    Seat seats[MAX_EMPIRES];
    System systems[MAX_SYSTEMS];
    GeneratedPlanet planets[MAX_PLANETS]; /* seat N's homeworld is planet N */
    uint8_t distance[MAX_SYSTEMS][MAX_SYSTEMS];
    uint8_t nearest[MAX_SYSTEMS][MAX_SYSTEMS]; /* from each system, all in breadth-first order */
} Galaxy;

#endif
