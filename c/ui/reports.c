/* Looking back: the player's last battle, and the scores over time. */
#include "ui/reports.h"

#include "ui/doctrines.h"
#include "ui/names.h"
#include "ui/table.h"

enum { CHART_WIDTH = 60, CHART_HEIGHT = 12, AXIS_WIDTH = 7 };

void show_forces(Screen *screen, const Battle *battle, int titles) {
    Table table = start_table(screen, titles, "rll");
    for (int round = 0; round <= battle->rounds; round++) {
        const Force *forces = battle->forces[round];
        ADD_ROW(&table, round == 0 ? translate(screen, MSG_REPORT_START) : numeral(screen, round),
                slashed(screen, forces[0].units, UNIT_COUNT),
                slashed(screen, forces[1].units, UNIT_COUNT));
    }
    print_table(&table);
    say(screen, MSG_REPORT_LEGEND);
}

void show_report(Screen *screen, const World *world, const Report *report) {
    if (report->turn == 0) {
        say(screen, MSG_REPORT_NONE);
        return;
    }
    const char *enemy = report->seats[1] == NONE ? translate(screen, MSG_REPORT_PIRATES)
                                                 : empire_name(screen, world, report->seats[1]);
    SAY(screen, MSG_REPORT_TITLE, system_name(screen, world, report->system),
        numeral(screen, report->turn), enemy);
    show_forces(screen, &report->battle, MSG_REPORT_COLUMNS);
    if (report->battle.has_tactics && report->battle.rounds > 0) {
        show_moves(screen, world->edition, &report->battle,
                   LIST(empire_name(screen, world, PLAYER), enemy));
    }
}

static int top_score(const World *world) {
    int top = 1;
    for (int index = 0; index < world->history_count; index++) {
        for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
            top = max(top, world->history[index][seat]);
        }
    }
    return top;
}

static const char *chart_mark(Screen *screen, const World *world, int index, int level, int top) {
    const char *mark = " ";
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (world->history[index][seat] * CHART_HEIGHT / top == level) {
            const char *letter = in_colours_of(screen, world, seat, capital_letter(world, seat));
            mark = same(mark, " ") ? letter : "*";
        }
    }
    return mark;
}

void show_history(Screen *screen, const World *world) {
    int turns = world->history_count;
    if (turns == 0) {
        say(screen, MSG_HISTORY_NONE);
        return;
    }
    int width = min(turns, CHART_WIDTH);
    int top = top_score(world);
    print_heading(screen, FILL(screen, MSG_HISTORY_TITLE, "1", numeral(screen, turns)));
    for (int level = CHART_HEIGHT; level >= 0; level--) {
        const char *label = level % 3 == 0 ? numeral(screen, top * level / CHART_HEIGHT) : "";
        const char *line = CONCAT(screen, pad_left(screen, label, AXIS_WIDTH), " |");
        for (int column = 1; column <= width; column++) {
            int index = column * turns / width - 1;
            line = CONCAT(screen, line, chart_mark(screen, world, index, level, top));
        }
        print_line(screen, line);
    }
    const char *axis = pad_left(screen, "+", AXIS_WIDTH + 2);
    for (int column = 0; column < width; column++) {
        axis = CONCAT(screen, axis, "-");
    }
    print_line(screen, axis);
}
