/* The mode --arena: reads two doctrines, A and B, and shows how they fare. */
#include "cli/arena.h"

#include "cli/console.h"
#include "cli/files.h"
#include "rules/arena.h"
#include "ui/doctrines.h"
#include "ui/reports.h"
#include "ui/table.h"

static const char *const LETTERS[2] = {"A", "B"};

static void show_fight(Screen *screen, const Edition *edition, const Doctrine *doctrines,
                       uint32_t seed) {
    Battle battle;
    int winner = stage_fight(edition, &battle, doctrines, seed, 0);
    show_forces(screen, &battle, MSG_ARENA_FORCE_COLUMNS);
    show_moves(screen, edition, &battle, LETTERS);
    if (winner == NONE) {
        say(screen, MSG_ARENA_DRAWN);
    } else {
        SAY(screen, MSG_ARENA_WON, LETTERS[winner]);
    }
}

static void show_wins(Screen *screen, const Edition *edition, const Doctrine *doctrines,
                      uint32_t seed, int games) {
    Contest contest = hold_contest(edition, doctrines, seed, games);
    const int64_t *wins = contest.wins;
    Table table = start_table(screen, MSG_ARENA_COLUMNS, "lrrr");
    for (int index = 0; index < 2; index++) {
        ADD_ROW(&table, LETTERS[index], numeral(screen, wins[index]),
                CONCAT(screen, numeral(screen, 100 * wins[index] / games), "%"),
                numeral(screen, contest.overruns[index]));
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
    int games = max(1, (int)options->numbers[OPTION_GAMES]);
    uint32_t seed = seed_or_default(options);
    print_line(screen,
               FILL(screen, MSG_ARENA_TITLE, numeral(screen, games), numeral(screen, seed)));
    for (int index = 0; index < 2; index++) {
        print_line(screen, CONCAT(screen, LETTERS[index], ": ",
                                  printable(screen, options->files[index], MAX_LINE_BYTES)));
    }
    if (games == 1) {
        show_fight(screen, chosen_edition(options), doctrines, seed);
    } else {
        show_wins(screen, chosen_edition(options), doctrines, seed, games);
    }
    return EXIT_DONE;
}
