#include "ui/research.h"

#include "rules/tech.h"
#include "ui/table.h"

int research_turns(const Empire *empire, int tech) {
    int progress = empire->progress;
    if (tech == TECH_STARGATE && empire->researching != tech) {
        progress = least(progress, STARGATE_HEAD_START);
    }
    int income = science_income(empire);
    return most(1, (most(0, TECH_TABLE[tech].cost - progress) + income - 1) / income);
}

static const char *describe_effect(Screen *screen, int tech) {
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (UNIT_TABLE[kind].needs == tech) {
            return FILL(screen, MSG_RESEARCH_UNLOCKS,
                        translate(screen, MSG_UNIT_INTERCEPTOR + kind));
        }
    }
    return FILL(screen, MSG_EFFECT_NONE + TECH_TABLE[tech].effect,
                numeral(screen, TECH_TABLE[tech].amount));
}

static const char *describe_progress(Screen *screen, const Empire *empire, int tech) {
    if (has(empire->techs, tech)) {
        return translate(screen, MSG_RESEARCH_KNOWN);
    }
    const char *missing = "";
    for (int other = 0; other < TECH_COUNT; other++) {
        if (has(TECH_TABLE[tech].requires & ~empire->techs, other)) {
            missing = extend_list(screen, missing, TECH_IDS[other]);
        }
    }
    if (*missing != '\0') {
        return FILL(screen, MSG_RESEARCH_NEEDS, missing);
    }
    int message = empire->researching == tech ? MSG_RESEARCH_CURRENT : MSG_RESEARCH_OPEN;
    return FILL(screen, message, numeral(screen, research_turns(empire, tech)));
}

void show_tech(Screen *screen, const World *world) {
    Table table = start_table(screen, MSG_RESEARCH_COLUMNS, "lrll");
    for (int branch = 0; branch < BRANCH_COUNT; branch++) {
        const char *name = translate(screen, MSG_BRANCH_INDUSTRY + branch);
        ADD_ROW(&table, paint(screen, STYLE_HEADING, name), "", "", "");
        for (int tech = 0; tech < TECH_COUNT; tech++) {
            if (TECH_TABLE[tech].branch == branch) {
                ADD_ROW(&table, CONCAT(screen, "  ", TECH_IDS[tech]),
                        numeral(screen, TECH_TABLE[tech].cost), describe_effect(screen, tech),
                        describe_progress(screen, &world->empires[PLAYER], tech));
            }
        }
    }
    print_table(&table);
}
