/* Doctrines on the screen: why a file is refused, the table of tactics, and the moves of a
 * battle. */
#include "ui/doctrines.h"

#include "core/unicode.h"
#include "rules/compiler.h"
#include "rules/tactics.h"
#include "ui/slots.h"
#include "ui/table.h"

#include <string.h>

/* The number of the first line that is not text, or 0. */
static int find_garbled_line(const Text *source) {
    const char *end = string_of(source) + source->length;
    int number = 1;
    for (const char *line = string_of(source); line < end; number++) {
        const char *stop = memchr(line, '\n', (size_t)(end - line));
        if (!is_text(line, (size_t)(stop - line))) {
            return number;
        }
        line = stop + 1;
    }
    return 0;
}

static const char *describe_mistake(Screen *screen, const Mistake *mistake) {
    Text word = {0};
    append_bytes(&word, mistake->token.start, mistake->token.length);
    const char *quoted = printable(screen, keep(screen, &word), MAX_QUOTED);
    return CONCAT(screen, ":", numeral(screen, mistake->token.line), ":",
                  numeral(screen, mistake->token.column), ": ",
                  FILL(screen, MISTAKE_MESSAGES[mistake->kind], quoted));
}

const char *compile_file(Screen *screen, const char *path, ReadStatus status, const Text *file,
                         Doctrine *doctrine) {
    const char *name = printable(screen, path, MAX_LINE_BYTES);
    if (status != READ_OK) {
        return CONCAT(screen, name, ": ", describe_read(screen, status));
    }
    if (looks_like_utf16(string_of(file), file->length)) {
        return CONCAT(screen, name, ": ", translate(screen, MSG_FAULT_UTF16));
    }
    Text source = {0};
    normalise_save(&source, file);
    int garbled = find_garbled_line(&source);
    const char *text = keep(screen, &source);
    if (garbled != 0) {
        return CONCAT(screen, name, ": ",
                      FILL(screen, MSG_FAULT_ENCODING, numeral(screen, garbled)));
    }
    Mistake mistake = compile_doctrine(doctrine, text);
    return mistake.kind == MISTAKE_NONE ? NULL
                                        : CONCAT(screen, name, describe_mistake(screen, &mistake));
}

static void show_tactics(Screen *screen, const Edition *edition) {
    Table table = start_table(screen, MSG_DOCTRINE_COLUMNS, "rlllrll");
    for (int index = 0; index < TACTIC_COUNT; index++) {
        const TacticRow *tactic = &edition->tactics[index];
        const char *bonus =
            tactic->roll[2] == 0 ? "" : CONCAT(screen, "+", numeral(screen, tactic->roll[2]));
        ADD_ROW(&table, numeral(screen, index), TACTIC_IDS[index],
                CONCAT(screen, numeral(screen, tactic->roll[0]), "d",
                       numeral(screen, tactic->roll[1]), bonus),
                slashed(screen, edition->damage_types[tactic->damage_type].percents, UNIT_COUNT),
                numeral(screen, tactic->speed), TACTIC_IDS[tactic->foils],
                FILL(screen, SPECIAL_MESSAGES[tactic->special], numeral(screen, tactic->chance)));
    }
    print_table(&table);
    SAY(screen, MSG_DOCTRINE_LEGEND, numeral(screen, edition->plain_roll),
        numeral(screen, edition->foiled_percent));
}

void show_doctrine(Screen *screen, const World *world) {
    show_tactics(screen, world->edition);
    if (world->doctrine.in_force) {
        print_prose(screen, FILL(screen, MSG_DOCTRINE_CURRENT, world->doctrine.source), 2);
    } else {
        say(screen, MSG_DOCTRINE_NONE);
    }
}

static const char *describe_outcome(Screen *screen, const Edition *edition, const Battle *battle,
                                    int round, int side) {
    const Move *move = &battle->moves[round][side];
    if (move->tactic == NONE) {
        return translate(screen, MSG_MOVES_STUNNED);
    }
    if (move->roll == 0) {
        return translate(screen, MSG_MOVES_TOO_LATE);
    }
    const char *notes =
        is_foiled(edition, battle, round, side) ? translate(screen, MSG_MOVES_FOILED) : "";
    if (move->special) {
        bool stuns = edition->tactics[move->tactic].special == SPECIAL_STUN;
        notes = extend_list(screen, notes,
                            translate(screen, stuns ? MSG_MOVES_STUNS : MSG_MOVES_KNOCKS_OUT));
    }
    return notes;
}

static void show_overruns(Screen *screen, const Battle *battle, const char *const *side_names) {
    for (int round = 1; round <= battle->rounds; round++) {
        for (int side = 0; side < 2; side++) {
            int overrun = battle->moves[round][side].overrun;
            if (overrun != OVERRUN_NONE) {
                SAY(screen, MSG_MOVES_OVERRUN, numeral(screen, round), side_names[side],
                    translate(screen, OVERRUN_MESSAGES[overrun]), TACTIC_IDS[0]);
            }
        }
    }
}

void show_moves(Screen *screen, const Edition *edition, const Battle *battle,
                const char *const *side_names) {
    Table table = start_table(screen, MSG_MOVES_COLUMNS, "rllrl");
    for (int round = 1; round <= battle->rounds; round++) {
        for (int turn = 0; turn < 2; turn++) {
            int side = (battle->openers[round] + turn) % 2;
            const Move *move = &battle->moves[round][side];
            ADD_ROW(&table, turn == 0 ? numeral(screen, round) : "", side_names[side],
                    move->tactic == NONE ? "-" : TACTIC_IDS[move->tactic],
                    move->roll == 0 ? "-" : numeral(screen, move->roll),
                    describe_outcome(screen, edition, battle, round, side));
        }
    }
    print_table(&table);
    show_overruns(screen, battle, side_names);
}
