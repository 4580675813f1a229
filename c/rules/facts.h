#ifndef COSMOS_RULES_FACTS_H
#define COSMOS_RULES_FACTS_H

#include "rules/limits.h"

#include <stdbool.h>

#include <stdbool.h>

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

/* What the rules publish, and which fields of a Fact each kind fills. */
typedef enum {
    FACT_BATTLE,     /* seat < other, system, battle */
    FACT_COLONY,     /* seat, system, subject: the planet */
    FACT_TECH,       /* seat, subject: the technology */
    FACT_WAR,        /* seat declares it on other */
    FACT_PEACE,      /* seat proposed it to other */
    FACT_OFFER,      /* seat offers peace to other */
    FACT_SIEGE,      /* seat besieges other, system, subject: the planet */
    FACT_CONQUEST,   /* seat takes from other, system, subject: the planet */
    FACT_ELIMINATED, /* seat */
    FACT_EVENT,      /* seat, event, subject: the planet or NONE, amount (see events.c) */
    FACT_WARNING,    /* seat, subject: VICTORY_SCIENCE or VICTORY_ECONOMY */
    FACT_BUILT,      /* seat, system, subject: the planet, project, amount: level or ships */
    FACT_COUNT
} FactKind;

typedef struct {
    FactKind kind;
    int seat, other, system, subject, event, project, amount;
    const Battle *battle; /* also set for pirates; it lives only during the publication */
} Fact;

#endif
