#include "ui/research.h"

#include "rules/tech.h"
#include "ui/table.h"

const char *list_techs(Screen *screen, int techs) {
    const char *list = "";
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (has(techs, tech)) {
            list = extend_list(screen, list, TECH_IDS[tech]);
        }
    }
    return list;
}

static const char *describe_effect(Screen *screen, const Edition *edition, int tech) {
    int ship = ship_unlocked_by(edition, tech);
    if (ship != NONE) {
        return FILL(screen, MSG_RESEARCH_UNLOCKS, translate(screen, UNIT_MESSAGES[ship]));
    }
    const TechRow *row = &edition->techs[tech];
    return FILL(screen, EFFECT_MESSAGES[row->effect], numeral(screen, row->amount));
}

static const char *describe_progress(Screen *screen, const World *world, int tech) {
    const Empire *empire = &world->empires[PLAYER];
    if (has(empire->techs, tech)) {
        return translate(screen, MSG_RESEARCH_KNOWN);
    }
    int missing = missing_techs(world, PLAYER, tech);
    if (missing != 0) {
        return FILL(screen, MSG_RESEARCH_NEEDS, list_techs(screen, missing));
    }
    int message = empire->researching == tech ? MSG_RESEARCH_CURRENT : MSG_RESEARCH_OPEN;
    return FILL(screen, message, numeral(screen, research_turns(world, PLAYER, tech)));
}

void explain_tech(Screen *screen, const World *world, int tech) {
    const TechRow *row = &world->edition->techs[tech];
    print_heading(screen, translate(screen, TECH_MESSAGES[tech]));
    SAY(screen, MSG_ABOUT_TECH, translate(screen, BRANCH_MESSAGES[row->branch]),
        numeral(screen, tech_cost(world, tech)), describe_effect(screen, world->edition, tech),
        describe_progress(screen, world, tech), TECH_IDS[tech]);
}

void show_tech(Screen *screen, const World *world) {
    Table table = start_table(screen, MSG_RESEARCH_COLUMNS, "lrll");
    for (int branch = 0; branch < BRANCH_COUNT; branch++) {
        const char *name = translate(screen, BRANCH_MESSAGES[branch]);
        ADD_ROW(&table, paint(screen, STYLE_HEADING, name), "", "", "");
        for (int tech = 0; tech < TECH_COUNT; tech++) {
            if (world->edition->techs[tech].branch == branch) {
                ADD_ROW(&table, CONCAT(screen, "  ", TECH_IDS[tech]),
                        numeral(screen, tech_cost(world, tech)),
                        describe_effect(screen, world->edition, tech),
                        describe_progress(screen, world, tech));
            }
        }
    }
    print_table(&table);
}
