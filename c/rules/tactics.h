#ifndef COSMOS_RULES_TACTICS_H
#define COSMOS_RULES_TACTICS_H

#include "rules/doctrine.h"
#include "rules/facts.h"

int force_strength(const Force *force);
bool is_foiled(const Battle *battle, int round, int side);

/* A side whose doctrine is NULL uses the first tactic. */
void fight_with_tactics(Battle *battle, Force first, Force second, const Doctrine *const *doctrines,
                        Dice *dice);

#endif
