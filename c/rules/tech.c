/* Research. Progress is one pool: it grows even with no project, and survives a change of
 * project.
 * Invariant: an empire knows every technology that its known ones and its project require.
 * Specification: docs/spec/rules.md, "Research" and "6. Production". */
#include "rules/tech.h"

bool knows_ship(const World *world, int seat, int kind) {
    int needed = world->edition->units[kind].needs;
    return needed == NONE || has(world->empires[seat].techs, needed);
}

int ship_unlocked_by(const Edition *edition, int tech) {
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (edition->units[kind].needs == tech) {
            return kind;
        }
    }
    return NONE;
}

int missing_techs(const World *world, int seat, int tech) {
    return world->edition->techs[tech].requires & ~world->empires[seat].techs;
}

int science_income(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int science = world->edition->base_science + (empire->flare ? 0 : empire->lab_science);
    return science * (100 + empire->bonus[EFFECT_SCIENCE]) / 100;
}

/* The progress that the empire keeps if it turns to this technology. Little may be carried into
 * the Stargate, or a hoard would win before anyone could heed the warning. */
static int progress_toward(const World *world, int seat, int tech) {
    const Empire *empire = &world->empires[seat];
    bool starts_stargate = tech == TECH_STARGATE && empire->researching != tech;
    return starts_stargate ? min(empire->progress, world->edition->stargate_head_start)
                           : empire->progress;
}

/* At today's income. Even what is paid for already is only learnt when a turn ends. */
int research_turns(const World *world, int seat, int tech) {
    int lacking = max(0, world->edition->techs[tech].cost - progress_toward(world, seat, tech));
    int income = science_income(world, seat);
    return max(1, (lacking + income - 1) / income);
}

/* Of an empire that is researching it. It reads 100 only once the game is won. */
int stargate_percent(const World *world, int seat) {
    return min(99, 100 * world->empires[seat].progress / world->edition->techs[TECH_STARGATE].cost);
}

Refusal check_research(const World *world, int seat, int tech) {
    if (has(world->empires[seat].techs, tech)) {
        return REFUSAL_TECH_KNOWN;
    }
    return missing_techs(world, seat, tech) != 0 ? REFUSAL_TECH_LOCKED : REFUSAL_NONE;
}

Refusal start_research(World *world, int seat, int tech) {
    Empire *empire = &world->empires[seat];
    Refusal refusal = check_research(world, seat, tech);
    if (refusal != REFUSAL_NONE || empire->researching == tech) {
        return refusal;
    }
    empire->progress = progress_toward(world, seat, tech);
    empire->researching = tech;
    if (tech == TECH_STARGATE) {
        announce(world,
                 (Fact){FACT_WARNING, .seat = seat, .other = NONE, .subject = VICTORY_SCIENCE});
    }
    return REFUSAL_NONE;
}

/* Publishes and counts nothing, because the loader uses it too. */
void learn_tech(World *world, int seat, int tech) {
    const TechRow *row = &world->edition->techs[tech];
    world->empires[seat].techs |= bit(tech);
    world->empires[seat].bonus[row->effect] += row->amount;
}

void finish_research(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    int tech = empire->researching;
    if (tech == NONE || empire->progress < world->edition->techs[tech].cost) {
        return;
    }
    empire->progress -= world->edition->techs[tech].cost;
    empire->researching = NONE;
    learn_tech(world, seat, tech);
    count_stat(world, STAT_TECHS, 1);
    announce(world, (Fact){FACT_TECH, .seat = seat, .other = NONE, .subject = tech});
}
