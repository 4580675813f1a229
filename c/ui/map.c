/* A system is a cell of 16 columns and four lines. It draws its own end of each of its lanes,
 * and the two ends meet. */
#include "ui/map.h"

#include "core/unicode.h"
#include "rules/forecast.h"
#include "rules/sight.h"
#include "ui/names.h"

enum { WINDOW = 5, BOX_WIDTH = 14, CELL_WIDTH = 16 };
typedef enum { STRIP_ABOVE, STRIP_BOX, STRIP_HOLDINGS, STRIP_BELOW, STRIP_COUNT } Strip;

static bool sees_lane(const Screen *screen, const World *world, int system, int other) {
    return sees_system(world, screen->fog, system) || sees_system(world, screen->fog, other);
}

/* Under fog, the far end of a known lane is on the map too, without its name. */
static int charted_system(const Screen *screen, const World *world, int column, int row) {
    for (int index = 0; index < world->galaxy.system_count; index++) {
        const System *system = &world->galaxy.systems[index];
        for (int lane = 0; lane < system->lane_count; lane++) {
            if (system->column == column && system->row == row &&
                sees_lane(screen, world, index, system->lanes[lane])) {
                return index;
            }
        }
    }
    return NONE;
}

static const char *lane_end(const Screen *screen, const World *world, int index, int across,
                            int down, const char *mark) {
    const System *system = &world->galaxy.systems[index];
    for (int lane = 0; lane < system->lane_count; lane++) {
        const System *other = &world->galaxy.systems[system->lanes[lane]];
        if (other->column == system->column + across && other->row == system->row + down &&
            sees_lane(screen, world, index, system->lanes[lane])) {
            return mark;
        }
    }
    return " ";
}

static const char *draw_box(Screen *screen, const World *world, int system) {
    const char *label =
        CONCAT(screen, numeral(screen, system + 1), " ", star_name(screen, world, system));
    return CONCAT(screen, lane_end(screen, world, system, -1, 0, "-"), "[",
                  pad_right(screen, label, BOX_WIDTH - 2), "]",
                  lane_end(screen, world, system, 1, 0, "-"));
}

static const char *draw_lanes(Screen *screen, const World *world, int system, int down) {
    return CONCAT(screen, lane_end(screen, world, system, -1, down, down < 0 ? "\\" : "/"),
                  "      ", lane_end(screen, world, system, 0, down, "|"), "       ",
                  lane_end(screen, world, system, 1, down, down < 0 ? "/" : "\\"));
}

static const char *draw_planets(Screen *screen, const World *world, int index) {
    const System *system = &world->galaxy.systems[index];
    const char *marks = "";
    for (int orbit = 0; orbit < system->planet_count; orbit++) {
        int owner = world->planets[system->planets[orbit]].owner;
        const char *mark =
            owner == NONE ? "o" : in_colours_of(screen, world, owner, capital_letter(world, owner));
        marks = CONCAT(screen, marks, mark);
    }
    return marks;
}

static int count_seen_ships(const World *world, int fog, int seat, int system) {
    int count = 0;
    for (int kind = 0; sees_fleets(world, fog, system) && kind < SHIP_COUNT; kind++) {
        count += world->systems[system].presence[seat].ships[kind];
    }
    return count;
}

static const char *draw_holdings(Screen *screen, const World *world, int system, bool by_strength) {
    if (!sees_system(world, screen->fog, system)) {
        return "";
    }
    const char *marks = CONCAT(screen, "  ", draw_planets(screen, world, system));
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        int count = by_strength ? known_strength(world, screen->fog, seat, system)
                                : count_seen_ships(world, screen->fog, seat, system);
        if (count == 0) {
            continue;
        }
        const char *fleet = CONCAT(screen, small_letter(world, seat), numeral(screen, count));
        if (width_of(marks) + 1 + width_of(fleet) >= CELL_WIDTH) {
            return CONCAT(screen, marks, "+");
        }
        marks = CONCAT(screen, marks, " ", in_colours_of(screen, world, seat, fleet));
    }
    return marks;
}

static const char *draw_strip(Screen *screen, const World *world, int system, Strip strip,
                              bool by_strength) {
    switch (strip) {
    case STRIP_BOX:
        return draw_box(screen, world, system);
    case STRIP_HOLDINGS:
        return draw_holdings(screen, world, system, by_strength);
    default:
        return draw_lanes(screen, world, system, strip == STRIP_ABOVE ? -1 : 1);
    }
}

static void draw_row(Screen *screen, const World *world, int left, int row, bool by_strength) {
    for (Strip strip = 0; strip < STRIP_COUNT; strip++) {
        const char *line = "";
        bool blank = true;
        for (int column = left; column < left + WINDOW; column++) {
            int system = charted_system(screen, world, column, row);
            const char *cell =
                system == NONE ? "" : draw_strip(screen, world, system, strip, by_strength);
            line = CONCAT(screen, line, pad_right(screen, cell, CELL_WIDTH));
        }
        for (const char *cursor = line; *cursor != '\0'; cursor++) {
            blank = blank && *cursor == ' ';
        }
        if (!blank) {
            print_line(screen, line);
        }
    }
}

static int window_start(int centre, int size) {
    return max(0, min(centre - WINDOW / 2, size - WINDOW));
}

void show_map(Screen *screen, const World *world, int centre, bool by_strength) {
    const Galaxy *galaxy = &world->galaxy;
    int left = window_start(galaxy->systems[centre].column, galaxy->columns);
    int top = window_start(galaxy->systems[centre].row, galaxy->rows);
    for (int row = top; row < top + WINDOW; row++) {
        draw_row(screen, world, left, row, by_strength);
    }
    say(screen, by_strength ? MSG_MAP_STRENGTH_LEGEND : MSG_MAP_LEGEND);
    if (galaxy->columns > WINDOW || galaxy->rows > WINDOW) {
        SAY(screen, MSG_MAP_PARTIAL, system_name(screen, world, centre));
    }
}
