/* Two doctrines, A and B, fight with equal fleets. B is the first side of every second fight. */
#include "cli/arena.h"

#include "cli/console.h"
#include "cli/files.h"
#include "rules/tactics.h"
#include "ui/doctrines.h"
#include "ui/reports.h"
#include "ui/table.h"

static const char *const LETTERS[2] = {"A", "B"};

/* One kind makes up most of the fleet, so that there is a situation to read. */
static Force draw_fleet(Dice *dice) {
    Force fleet = {0};
    int main_kind = below(dice, UNIT_COUNT);
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        fleet.units[kind] = below(dice, ARENA_UNITS[kind] / 3 + 1);
    }
    fleet.units[main_kind] += ARENA_UNITS[main_kind];
    return fleet;
}

/* Returns the side with more strength left, or NONE. */
static int stage_fight(Battle *battle, const Doctrine *doctrines, uint32_t seed, int game) {
    Dice dice = {seed + (uint32_t)game};
    Force fleet = draw_fleet(&dice);
    const Doctrine *sides[2] = {&doctrines[game % 2], &doctrines[1 - game % 2]};
    fight_with_tactics(battle, fleet, fleet, sides, &dice);
    const Force *left = battle->forces[battle->rounds];
    int lead = force_strength(&left[0]) - force_strength(&left[1]);
    return lead == 0 ? NONE : lead < 0;
}

static void show_fight(Screen *screen, const Doctrine *doctrines, uint32_t seed) {
    Battle battle;
    int winner = stage_fight(&battle, doctrines, seed, 0);
    show_forces(screen, &battle, MSG_ARENA_FORCE_COLUMNS);
    show_moves(screen, &battle, LETTERS);
    if (winner == NONE) {
        say(screen, MSG_ARENA_DRAWN);
    } else {
        SAY(screen, MSG_ARENA_WON, LETTERS[winner]);
    }
}

static void show_wins(Screen *screen, const Doctrine *doctrines, uint32_t seed, int games) {
    int64_t wins[2] = {0};
    int64_t overruns[2] = {0};
    for (int game = 0; game < games; game++) {
        Battle battle;
        int winner = stage_fight(&battle, doctrines, seed, game);
        for (int side = 0; side < 2; side++) {
            wins[(side + game) % 2] += winner == side;
            for (int round = 1; round <= battle.rounds; round++) {
                overruns[(side + game) % 2] += battle.moves[round][side].overrun != OVERRUN_NONE;
            }
        }
    }
    Table table = start_table(screen, MSG_ARENA_COLUMNS, "lrrr");
    for (int index = 0; index < 2; index++) {
        ADD_ROW(&table, LETTERS[index], numeral(screen, wins[index]),
                CONCAT(screen, numeral(screen, 100 * wins[index] / games), "%"),
                numeral(screen, overruns[index]));
    }
    print_table(&table);
    SAY(screen, MSG_ARENA_DRAWS, numeral(screen, games - wins[0] - wins[1]));
}

static int read_doctrine(Screen *screen, const char *path, Doctrine *doctrine) {
    Text file = {0};
    ReadStatus status = read_file(path, &file);
    const char *refusal = compile_file(screen, path, status, &file, doctrine);
    free_text(&file);
    if (refusal != NULL) {
        complain(screen, refusal);
    }
    return refusal == NULL ? EXIT_DONE : EXIT_REFUSED;
}

int run_arena(Screen *screen, const Options *options) {
    Doctrine doctrines[2];
    int status = read_doctrine(screen, options->files[0], &doctrines[0]);
    status |= read_doctrine(screen, options->files[1], &doctrines[1]);
    if (status != EXIT_DONE) {
        return status;
    }
    int games = most(1, (int)options->numbers[OPTION_GAMES]);
    uint32_t seed = seed_or_default(options);
    print_line(screen,
               FILL(screen, MSG_ARENA_TITLE, numeral(screen, games), numeral(screen, seed)));
    for (int index = 0; index < 2; index++) {
        print_line(screen, CONCAT(screen, LETTERS[index], ": ",
                                  printable(screen, options->files[index], MAX_LINE_BYTES)));
    }
    if (games == 1) {
        show_fight(screen, doctrines, seed);
    } else {
        show_wins(screen, doctrines, seed, games);
    }
    return EXIT_DONE;
}
