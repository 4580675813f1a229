#include "fuzz/support.h"

#include "cli/checks.h"
#include "core/unicode.h"
#include "ui/commands.h"

#include <stdio.h>
#include <stdlib.h>

void insist(bool holds, const char *claim) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", claim);
        abort();
    }
}

/* Without a journal the checker does not save and load, which is too slow for every turn here. */
static void check_phase(void *context, const World *world, int turn, int phase) {
    (void)context;
    (void)turn;
    check_invariants(world, NULL, phase);
}

void open_bench(Bench *bench, unsigned variant) {
    static const Observer CHECKER = {check_phase, NULL};
    bench->screen = (Screen){.language = (int)(variant % LANGUAGE_COUNT)};
    variant /= LANGUAGE_COUNT;
    bench->screen.colour = variant % 2 == 1;
    int fog = (int)(variant / 2 % (FOG_COUNT + 1)) - 1;
    bench->memory = empty_memory();
    bench->memory.holds_named = true; /* so that a fuzzed path never reaches the disk */
    bench->game = (Game){&bench->screen, memory_storage(&bench->memory), &CHECKER, .fog = fog};
}

void close_bench(Bench *bench) {
    close_game(&bench->game);
    free_memory(&bench->memory);
    clear_screen(&bench->screen);
}

void check_output(Bench *bench) {
    const Text *out = &bench->screen.out;
    insist(is_text(string_of(out), out->length), "the output is UTF-8");
    for (const char *cursor = string_of(out); *cursor != '\0';) {
        int32_t character = next_character(&cursor);
        bool control = character < ' ' || (character >= 0x7F && character <= 0x9F);
        bool own =
            character == '\n' || character == '\t' || (character == '\x1B' && bench->screen.colour);
        insist(!control || own, "the output has no control character");
    }
    clear_screen(&bench->screen);
}

void type_line(Bench *bench, const char *line) {
    const char *command = normalise_command(&bench->game, line);
    if (command != NULL) {
        run_command(&bench->game, command);
    }
    check_output(bench);
}
