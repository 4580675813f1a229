/* The doctrine compiler. Whatever it accepts must fight, be shown, and survive a save. */
#include "fuzz/support.h"
#include "rules/compiler.h"
#include "rules/edition.h"
#include "rules/tactics.h"
#include "ui/doctrines.h"

#include <string.h>

static void try_doctrine(Screen *screen, const Doctrine *doctrine, uint32_t seed) {
    Doctrine again;
    insist(compile_doctrine(&again, doctrine->source).kind == MISTAKE_NONE, "its source compiles");
    insist(same(again.source, doctrine->source) && again.length == doctrine->length &&
               memcmp(again.code, doctrine->code, sizeof again.code) == 0,
           "its source compiles to the same doctrine");
    Dice dice = {seed};
    Force largest = {{MAX_SHIPS, MAX_SHIPS, MAX_SHIPS, MAX_SHIPS, 9}, 100, 100};
    Battle battle;
    fight_with_tactics(newest_edition(), &battle, largest, largest,
                       (const Doctrine *[]){doctrine, &again}, &dice);
    show_moves(screen, newest_edition(), &battle, LIST("A", "B"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = {0};
    append_bytes(&file, (const char *)data, size);
    Bench bench;
    open_bench(&bench, (unsigned)size);
    Doctrine doctrine = {0};
    const char *refusal = compile_file(&bench.screen, "input", READ_OK, &file, &doctrine);
    insist((refusal == NULL) == doctrine.in_force, "only an accepted doctrine is put in force");
    if (refusal == NULL) {
        try_doctrine(&bench.screen, &doctrine, (uint32_t)size);
    } else {
        print_line(&bench.screen, refusal);
    }
    check_output(&bench);
    close_bench(&bench);
    free_text(&file);
    return 0;
}
