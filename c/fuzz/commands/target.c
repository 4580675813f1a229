/* The line reader and the command parser. The first byte picks the galaxy and the display, and
 * the whole input is then typed into a new game. */
#include "cli/checks.h"
#include "cli/lines.h"
#include "fuzz/support.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_LINES = 64 }; /* longer games would only slow the fuzzer down */

static void type_file(Bench *bench, FILE *file) {
    LineReader reader = {fileno(file), .limit = MAX_LINE_BYTES};
    LineStatus status = LINE_OK;
    while (reader.number < MAX_LINES && !bench->game.finished &&
           (status = read_line(&reader)) < LINE_END) {
        if (status == LINE_OK) {
            type_line(bench, string_of(&reader.line));
        }
    }
    free_text(&reader.line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = tmpfile();
    if (file == NULL || fwrite(data, 1, size, file) != size || fseek(file, 0, SEEK_SET) != 0) {
        perror("a temporary file for the input");
        abort();
    }
    unsigned variant = size > 0 ? data[0] : 0;
    Bench bench;
    open_bench(&bench, variant);
    start_game(&bench.game,
               (Setup){&EDITIONS[variant % EDITION_COUNT], variant, .has_human = true});
    check_output(&bench);
    type_file(&bench, file);
    check_invariants(bench.game.world, &bench.game.journal, PHASE_UPKEEP);
    close_bench(&bench);
    fclose(file);
    return 0;
}
