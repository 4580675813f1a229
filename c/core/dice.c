#include "core/dice.h"

#include <assert.h>

uint32_t draw(Dice *dice) {
    dice->state += 0x6D2B79F5U;
    uint32_t mixed = dice->state;
    mixed = (mixed ^ (mixed >> 15)) * (mixed | 1U);
    mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61U);
    return mixed ^ (mixed >> 14);
}

int below(Dice *dice, int bound) {
    assert(bound > 0);
    return (int)(draw(dice) % (uint32_t)bound);
}

bool chance(Dice *dice, int percent) {
    return below(dice, 100) < percent;
}

int pick_weighted(Dice *dice, const int *weights, int count) {
    int total = 0;
    for (int index = 0; index < count; index++) {
        total += weights[index];
    }
    int roll = below(dice, total);
    int picked = 0;
    while (picked < count - 1 && roll >= weights[picked]) {
        roll -= weights[picked++];
    }
    return picked;
}

void shuffle(Dice *dice, int *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = below(dice, last + 1);
        int item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}
