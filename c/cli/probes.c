#include "cli/probes.h"

#include "cli/console.h"
#include "cli/files.h"
#include "cli/lines.h"
#include "core/checksum.h"
#include "core/words.h"
#include "rules/combat.h"
#include "save/reader.h"
#include "ui/slots.h"

#include <stdlib.h>
#include <unistd.h>

enum { DRAWS_PER_FLUSH = 4096, FORCE_WORDS = UNIT_COUNT + 2 };

int print_draws(Screen *screen, const Options *options) {
    Dice dice = {seed_or_default(options)};
    for (int count = 1; count <= options->numbers[OPTION_RNG]; count++) {
        append_number(&screen->out, draw(&dice));
        append_char(&screen->out, '\n');
        if (count % DRAWS_PER_FLUSH == 0) {
            flush_screen(screen);
        }
    }
    return EXIT_DONE;
}

/* Returns NONE, or the message that refuses the line. */
typedef int Answer(Screen *screen, const Edition *edition, const char *line);

/* The lines after a refused one are still read. */
static int answer_lines(Screen *screen, const Options *options, Answer *answer) {
    LineReader reader = {STDIN_FILENO, .limit = MAX_LINE_BYTES};
    const char *name = translate(screen, MSG_USAGE_STDIN);
    int exit_status = EXIT_DONE;
    LineStatus status = LINE_OK;
    while ((status = read_line(&reader)) < LINE_END) {
        int refusal = status == LINE_TOO_LONG ? MSG_INPUT_TOO_LONG : MSG_INPUT_NOT_TEXT;
        if (status == LINE_OK) {
            refusal = answer(screen, chosen_edition(options), string_of(&reader.line));
        }
        if (refusal != NONE) {
            const char *place = FILL(screen, MSG_USAGE_LINE, numeral(screen, reader.number));
            exit_status =
                refuse_file(screen, name, CONCAT(screen, place, ": ", translate(screen, refusal)));
        }
        flush_screen(screen);
    }
    free_text(&reader.line);
    return exit_status | finish_reading(screen, name, status);
}

static int answer_checksum(Screen *screen, const Edition *edition, const char *line) {
    (void)edition;
    if (*line != '\0') {
        print_line(screen, CONCAT(screen, printable(screen, line, MAX_LINE_BYTES), " ",
                                  numeral(screen, checksum(line))));
    }
    return NONE;
}

int print_checksums(Screen *screen, const Options *options) {
    return answer_lines(screen, options, answer_checksum);
}

static const char *listed(Screen *screen, const int *numbers, int count) {
    Text text = {0};
    append_numbers(&text, numbers, count, ',');
    return keep(screen, &text);
}

static void print_entry(Screen *screen, const char *name, int index, const char *value) {
    print_line(screen, CONCAT(screen, name, ".", numeral(screen, index), "=", value));
}

static void print_layout(Screen *screen, const Galaxy *galaxy) {
    for (int index = 0; index < galaxy->system_count; index++) {
        const System *system = &galaxy->systems[index];
        const char *cell = listed(screen, (int[]){system->column, system->row}, 2);
        print_entry(screen, "system", index, CONCAT(screen, system->name, ",", cell));
        print_entry(screen, "lanes", index, listed(screen, system->lanes, system->lane_count));
    }
    for (int index = 0; index < galaxy->planet_count; index++) {
        const GeneratedPlanet *generated = &galaxy->planets[index];
        print_entry(screen, "planet", index,
                    CONCAT(screen, PLANET_KIND_IDS[generated->kind], ",",
                           listed(screen, (int[]){generated->system, generated->orbit}, 2), ",",
                           listed(screen, generated->richness, RESOURCE_COUNT)));
    }
    for (int index = 0; index < galaxy->empire_count; index++) {
        const Seat *seat = &galaxy->seats[index];
        print_entry(screen, "seat", index,
                    CONCAT(screen, EMPIRE_IDS[seat->identity], ",",
                           PERSONALITY_IDS[seat->personality], ",", numeral(screen, seat->home)));
    }
}

int print_galaxy(Screen *screen, const Options *options) {
    Galaxy *galaxy = reallocate(NULL, sizeof *galaxy);
    Dice dice = {seed_or_default(options)};
    generate_galaxy(galaxy, chosen_edition(options), &dice, (int)options->numbers[OPTION_SYSTEMS],
                    (int)options->numbers[OPTION_EMPIRES]);
    print_line(screen, CONCAT(screen, "seed=", numeral(screen, galaxy->seed)));
    print_line(screen, CONCAT(screen, "systems=", numeral(screen, galaxy->system_count)));
    print_line(screen, CONCAT(screen, "planets=", numeral(screen, galaxy->planet_count)));
    print_line(screen, CONCAT(screen, "empires=", numeral(screen, galaxy->empire_count)));
    print_layout(screen, galaxy);
    print_line(screen, CONCAT(screen, "rng=", numeral(screen, dice.state)));
    free(galaxy);
    return EXIT_DONE;
}

static bool parse_force(const char *const *words, Force *force) {
    for (int place = 0; place < FORCE_WORDS; place++) {
        int highest = place == UNIT_FORT ? MAX_PROBE_FORTS : MAX_SHIPS;
        int64_t number = 0;
        if (!parse_number(words[place], 0, place < UNIT_COUNT ? highest : MAX_PROBE_BONUS,
                          &number)) {
            return false;
        }
        int *bonus = place == UNIT_COUNT ? &force->weapons : &force->armor;
        *(place < UNIT_COUNT ? &force->units[place] : bonus) = (int)number;
    }
    return true;
}

static void print_battle(Screen *screen, const Battle *battle) {
    static const char *const WINNERS[] = {"none", "first", "second"};
    for (int round = 0; round <= battle->rounds; round++) {
        const Force *forces = battle->forces[round];
        print_line(screen, CONCAT(screen, "round ", numeral(screen, round), ": ",
                                  listed(screen, forces[0].units, UNIT_COUNT), " vs ",
                                  listed(screen, forces[1].units, UNIT_COUNT)));
    }
    print_line(screen, CONCAT(screen, "winner: ", WINNERS[battle_winner(battle) + 1]));
}

static int answer_battle(Screen *screen, const Edition *edition, const char *line) {
    Words words;
    Force first = {0};
    Force second = {0};
    split_words(&words, line);
    if (is_comment(&words)) {
        Text comment = {0};
        append_words(&comment, &words, 0);
        print_line(screen, printable(screen, keep(screen, &comment), MAX_LINE_BYTES));
    } else if (words.count == 2 * FORCE_WORDS + 1 && same(words.items[FORCE_WORDS], "vs") &&
               parse_force(words.items, &first) &&
               parse_force(words.items + FORCE_WORDS + 1, &second)) {
        Battle battle;
        fight(edition, &battle, first, second);
        print_battle(screen, &battle);
    } else if (words.count > 0) {
        return MSG_USAGE_BATTLE;
    }
    return NONE;
}

int print_battles(Screen *screen, const Options *options) {
    return answer_lines(screen, options, answer_battle);
}

static bool verify_save(Screen *screen, const char *path) {
    Text file = {0};
    Fault fault;
    Journal journal;
    ReadStatus status = read_file(path, &file);
    World *world = status == READ_OK ? read_save(&file, &journal, &fault) : NULL;
    bool accepted = world != NULL;
    const char *verdict = status == READ_OK && !accepted ? describe_fault(screen, &fault)
                                                         : describe_read(screen, status);
    print_line(screen, CONCAT(screen, printable(screen, path, MAX_LINE_BYTES), ": ", verdict));
    free(world);
    free_text(&file);
    return accepted;
}

int verify_saves(Screen *screen, const Options *options) {
    int status = EXIT_DONE;
    for (int index = 0; index < options->file_count; index++) {
        status |= verify_save(screen, options->files[index]) ? EXIT_DONE : EXIT_REFUSED;
        flush_screen(screen);
    }
    return status;
}
