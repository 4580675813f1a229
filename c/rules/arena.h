#ifndef COSMOS_RULES_ARENA_H
#define COSMOS_RULES_ARENA_H

#include "rules/doctrine.h"
#include "rules/facts.h"

/* How two doctrines did over many fights. Each array is by doctrine, not by side. */
typedef struct {
    int64_t wins[2];
    int64_t overruns[2];
} Contest;

/* Plays the fight of this number. Returns the side with more strength left, or NONE. */
int stage_fight(const Edition *edition, Battle *battle, const Doctrine *doctrines, uint32_t seed,
                int number);
Contest hold_contest(const Edition *edition, const Doctrine *doctrines, uint32_t seed, int fights);

#endif
