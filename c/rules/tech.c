/* Progress is one pool: it grows even with no project, and survives a change of project. */
#include "rules/tech.h"

bool knows_ship(const Empire *empire, int kind) {
    return UNIT_TABLE[kind].needs == NONE || has(empire->techs, UNIT_TABLE[kind].needs);
}

int science_income(const Empire *empire) {
    int science = BASE_SCIENCE + (empire->flare ? 0 : empire->lab_science);
    return science * (100 + empire->bonus[EFFECT_SCIENCE]) / 100;
}

Refusal check_research(const Empire *empire, int tech) {
    if (has(empire->techs, tech)) {
        return REFUSAL_TECH_KNOWN;
    }
    return (TECH_TABLE[tech].requires & ~empire->techs) != 0 ? REFUSAL_TECH_LOCKED : REFUSAL_NONE;
}

Refusal start_research(World *world, int seat, int tech) {
    Empire *empire = &world->empires[seat];
    Refusal refusal = check_research(empire, tech);
    if (refusal != REFUSAL_NONE || empire->researching == tech) {
        return refusal;
    }
    empire->researching = tech;
    if (tech == TECH_STARGATE) {
        /* Otherwise a hoard of progress would win before anyone could heed the warning. */
        empire->progress = least(empire->progress, STARGATE_HEAD_START);
        announce(world, (Fact){FACT_WARNING, .seat = seat, .subject = VICTORY_SCIENCE});
    }
    return REFUSAL_NONE;
}

void learn_tech(Empire *empire, int tech) {
    empire->techs |= bit(tech);
    empire->bonus[TECH_TABLE[tech].effect] += TECH_TABLE[tech].amount;
}

void finish_research(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    int tech = empire->researching;
    if (tech == NONE || empire->progress < TECH_TABLE[tech].cost) {
        return;
    }
    empire->progress -= TECH_TABLE[tech].cost;
    empire->researching = NONE;
    learn_tech(empire, tech);
    count_stat(world, STAT_TECHS, 1);
    announce(world, (Fact){FACT_TECH, .seat = seat, .subject = tech});
}
