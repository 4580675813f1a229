#ifndef COSMOS_CORE_DICE_H
#define COSMOS_CORE_DICE_H

#include <stdbool.h>
#include <stdint.h>

/* Mulberry32. C leaves the order of a call's arguments open, so no expression draws twice. */
typedef struct {
    uint32_t state;
} Dice;

uint32_t draw(Dice *dice);
int below(Dice *dice, int bound);
bool chance(Dice *dice, int percent);
int pick_weighted(Dice *dice, const int *weights, int count);
void shuffle(Dice *dice, int *items, int count);

#endif
