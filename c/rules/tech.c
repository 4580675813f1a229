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

int tech_cost(const World *world, int tech) {
    return tech == TECH_STARGATE ? world->goals.stargate : world->edition->techs[tech].cost;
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
    int lacking = max(0, tech_cost(world, tech) - progress_toward(world, seat, tech));
    int income = science_income(world, seat);
    return max(1, (lacking + income - 1) / income);
}

/* Of an empire that is researching it. It reads 100 only once the game is won. */
int stargate_percent(const World *world, int seat) {
    return min(99, 100 * world->empires[seat].progress / world->goals.stargate);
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

/* Everything unknown that the goal needs, directly or through others. */
int techs_on_the_way(const World *world, int seat, int goal) {
    int way = missing_techs(world, seat, goal);
    for (int before = 0; way != before;) {
        before = way;
        for (int tech = 0; tech < TECH_COUNT; tech++) {
            way |= has(way, tech) ? missing_techs(world, seat, tech) : 0;
        }
    }
    return way;
}

/* For the player, at today's income. At most one technology is learnt in a turn. */
int turns_to_goal(const World *world, int goal) {
    int way = techs_on_the_way(world, PLAYER, goal) | bit(goal);
    int lacking = -world->empires[PLAYER].progress;
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        lacking += has(way, tech) ? tech_cost(world, tech) : 0;
    }
    int income = science_income(world, PLAYER);
    return max(count_members(way), (max(0, lacking) + income - 1) / income);
}

/* The project stays if it leads to the goal. Otherwise the cheapest open step is taken. */
static void pursue_goal(World *world) {
    int goal = world->research_goal;
    int way = techs_on_the_way(world, PLAYER, goal);
    int project = world->empires[PLAYER].researching;
    if (way == 0) {
        world->research_goal = NONE;
        start_research(world, PLAYER, goal);
    } else if (project == NONE || !has(way, project)) {
        const TechRow *techs = world->edition->techs;
        int step = NONE;
        for (int tech = 0; tech < TECH_COUNT; tech++) {
            if (has(way, tech) && missing_techs(world, PLAYER, tech) == 0 &&
                (step == NONE || techs[tech].cost < techs[step].cost)) {
                step = tech;
            }
        }
        start_research(world, PLAYER, step);
    }
}

/* The player's choice of research. With standing orders it may be a distant technology, which is
 * then the goal until it can be started itself. */
Refusal aim_research(World *world, int goal) {
    if (!world->edition->standing_orders || has(world->empires[PLAYER].techs, goal)) {
        return start_research(world, PLAYER, goal);
    }
    world->research_goal = goal;
    pursue_goal(world);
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
    if (tech == NONE || empire->progress < tech_cost(world, tech)) {
        return;
    }
    empire->progress -= tech_cost(world, tech);
    empire->researching = NONE;
    learn_tech(world, seat, tech);
    count_stat(world, STAT_TECHS, 1);
    announce(world, (Fact){FACT_TECH, .seat = seat, .other = NONE, .subject = tech});
    if (seat == PLAYER && world->research_goal != NONE) {
        pursue_goal(world);
    }
}
