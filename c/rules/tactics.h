#ifndef COSMOS_RULES_TACTICS_H
#define COSMOS_RULES_TACTICS_H

#include "rules/doctrine.h"
#include "rules/facts.h"

bool is_foiled(const Edition *edition, const Battle *battle, int round, int side);

/* A side whose doctrine is NULL uses the first tactic. */
void fight_with_tactics(const Edition *edition, Battle *battle, Force first, Force second,
                        const Doctrine *const *doctrines, Dice *dice);

#endif
