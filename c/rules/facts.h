#ifndef COSMOS_RULES_FACTS_H
#define COSMOS_RULES_FACTS_H

#include "rules/limits.h"

#include <stdbool.h>

/* One side of a battle. */
typedef struct {
    int units[UNIT_COUNT];
    int weapons, armor; /* bonuses, in percent */
} Force;

/* What one side did in one round of a battle with tactics. */
typedef struct {
    int tactic; /* NONE if it had lost the round */
    int roll;   /* 0 if it did not strike */
    bool special;
    int overrun;
} Move;

/* forces[0] is how the two sides began, and forces[N] what was left after round N. */
typedef struct {
    int rounds;
    Force forces[MAX_ROUNDS + 1][2];
    bool has_tactics; /* only then does the rest mean anything */
    int openers[MAX_ROUNDS + 1];
    Move moves[MAX_ROUNDS + 1][2];
} Battle;

/* What the rules publish on the bus. Each kind fills these fields, and `other` is NONE in the rest:
 *
 *   battle      seat < other, system, battle
 *   colony      seat, system, subject: the planet
 *   tech        seat, subject: the technology
 *   war         seat declares it on other
 *   peace       seat proposed it to other
 *   offer       seat offers peace to other
 *   siege       seat besieges other, system, subject: the planet
 *   conquest    seat takes from other, system, subject: the planet
 *   eliminated  seat
 *   event       seat, event, system, subject: the planet or NONE, amount (see events.c)
 *   warning     seat, subject: VICTORY_SCIENCE or VICTORY_ECONOMY
 *   built       seat, system, subject: the planet, project, amount: the level or the ships */
typedef struct {
    FactId kind;
    int seat, other, system, subject, event, project, amount;
    const Battle *battle; /* also set for pirates; it lives only during the publication */
} Fact;

#endif
