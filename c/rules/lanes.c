/* The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops.
 * Invariant: every system can be reached, and no two lanes cross, so the map can be drawn as
 * text.
 * Specification: docs/spec/galaxy.md. */
#include "rules/lanes.h"

#include "core/numbers.h"

#include <assert.h>
#include <string.h>

enum { MAX_CELLS = 15 * 15, UNREACHED = 255 };

/* In reading order, so that direction 7 - d is the opposite of d and lanes come out sorted. */
enum { NORTH_WEST, NORTH, NORTH_EAST, WEST, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST, DIRECTIONS };
static const int COLUMN_STEP[DIRECTIONS] = {-1, 0, 1, -1, 1, -1, 0, 1};
static const int ROW_STEP[DIRECTIONS] = {-1, -1, -1, 0, 0, 1, 1, 1};

typedef struct {
    int columns, rows;
    bool filled[MAX_CELLS];
    int exits[MAX_CELLS]; /* the set of directions in which a lane leaves */
} Grid;

/* At most nine cells in ten are filled, which leaves the galaxy a ragged edge. */
static void size_grid(Grid *grid, int systems) {
    grid->columns = 5;
    grid->rows = 4;
    while (grid->columns * grid->rows * 9 < systems * 10) {
        if (grid->columns > grid->rows) {
            grid->rows++;
        } else {
            grid->columns++;
        }
    }
}

static int neighbour_cell(const Grid *grid, int cell, int direction) {
    int column = cell % grid->columns + COLUMN_STEP[direction];
    int row = cell / grid->columns + ROW_STEP[direction];
    bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? row * grid->columns + column : NONE;
}

/* Only a diagonal can cross another lane: the other diagonal of the same square. */
static bool would_cross(const Grid *grid, int cell, int direction) {
    if (COLUMN_STEP[direction] == 0 || ROW_STEP[direction] == 0) {
        return false;
    }
    int mirrored = direction - 2 * COLUMN_STEP[direction];
    return has(grid->exits[cell + COLUMN_STEP[direction]], mirrored);
}

static void join_cells(Grid *grid, int cell, int direction, int other) {
    grid->exits[cell] |= bit(direction);
    grid->exits[other] |= bit(DIRECTIONS - 1 - direction);
}

/* Each new system hangs on a lane that is drawn from all those that lead to an empty cell. */
static void grow_tree(Grid *grid, Dice *dice, int systems) {
    int frontier[MAX_SYSTEMS * DIRECTIONS]; /* cell * DIRECTIONS + direction */
    int frontier_count = 0;
    int newest = below(dice, grid->columns * grid->rows);
    grid->filled[newest] = true;
    for (int placed = 1; placed < systems; placed++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int other = neighbour_cell(grid, newest, direction);
            if (other != NONE && !grid->filled[other]) {
                frontier[frontier_count++] = newest * DIRECTIONS + direction;
            }
        }
        int cell = 0;
        int direction = 0;
        do {
            int picked = below(dice, frontier_count);
            cell = frontier[picked] / DIRECTIONS;
            direction = frontier[picked] % DIRECTIONS;
            frontier[picked] = frontier[--frontier_count];
            newest = neighbour_cell(grid, cell, direction);
        } while (grid->filled[newest] || would_cross(grid, cell, direction));
        grid->filled[newest] = true;
        join_cells(grid, cell, direction, newest);
    }
}

static bool wants_lane(const Grid *grid, const Edition *edition, int cell) {
    return cell != NONE && grid->filled[cell] &&
           count_members(grid->exits[cell]) < edition->extra_lane_limit;
}

/* Only east and south: straight lanes read better than diagonal ones, and never cross. */
static void add_loops(Grid *grid, const Edition *edition, Dice *dice) {
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        for (int direction = EAST; direction <= SOUTH; direction += SOUTH - EAST) {
            int other = neighbour_cell(grid, cell, direction);
            if (wants_lane(grid, edition, cell) && wants_lane(grid, edition, other) &&
                !has(grid->exits[cell], direction) && chance(dice, edition->extra_lane_chance)) {
                join_cells(grid, cell, direction, other);
            }
        }
    }
}

static void number_systems(Galaxy *galaxy, const Grid *grid) {
    int numbers[MAX_CELLS] = {0};
    int count = 0;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        numbers[cell] = grid->filled[cell] ? count++ : NONE;
    }
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        if (!grid->filled[cell]) {
            continue;
        }
        System *system = &galaxy->systems[numbers[cell]];
        *system = (System){.column = cell % grid->columns, .row = cell / grid->columns};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (has(grid->exits[cell], direction)) {
                int other = neighbour_cell(grid, cell, direction);
                assert(other >= 0 && other < MAX_CELLS);
                system->lanes[system->lane_count++] = numbers[other];
            }
        }
    }
}

/* A breadth-first search. Its queue is kept as the list of systems from nearest to farthest. */
static void measure_distances(Galaxy *galaxy, int origin) {
    uint8_t *distance = galaxy->distance[origin];
    uint8_t *nearest = galaxy->nearest[origin];
    int count = galaxy->system_count;
    memset(distance, UNREACHED, (size_t)count);
    distance[origin] = 0;
    nearest[0] = (uint8_t)origin;
    for (int visited = 0, reached = 1; reached < count; visited++) {
        const System *system = &galaxy->systems[nearest[visited]];
        uint8_t further = (uint8_t)(distance[nearest[visited]] + 1);
        for (int index = 0; index < system->lane_count; index++) {
            int other = system->lanes[index];
            if (distance[other] == UNREACHED) {
                distance[other] = further;
                nearest[reached++] = (uint8_t)other;
            }
        }
    }
}

void lay_out_systems(Galaxy *galaxy, const Edition *edition, Dice *dice) {
    Grid grid = {0};
    size_grid(&grid, galaxy->system_count);
    grow_tree(&grid, dice, galaxy->system_count);
    add_loops(&grid, edition, dice);
    galaxy->columns = grid.columns;
    galaxy->rows = grid.rows;
    number_systems(galaxy, &grid);
    for (int origin = 0; origin < galaxy->system_count; origin++) {
        measure_distances(galaxy, origin);
    }
}
