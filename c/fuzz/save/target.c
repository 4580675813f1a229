/* The save reader. Nearly every input would fail at its checksum, so each is also tried resealed.
 * A save that is accepted must show every screen, play on, and survive a save and a load. */
#include "cli/checks.h"
#include "core/checksum.h"
#include "fuzz/support.h"
#include "save/document.h"

static Text resealed(const Text *file) {
    Text text = {0};
    normalise_save(&text, file);
    size_t last_line = text.length > 0 ? text.length - 1 : 0;
    while (last_line > 0 && text.bytes[last_line - 1] != '\n') {
        last_line--;
    }
    truncate_text(&text, last_line);
    uint32_t sum = checksum(string_of(&text));
    append(&text, "checksum=");
    append_number(&text, sum);
    return text;
}

static void look_around(Bench *bench) {
    static const char *const SCREENS[] = {"map",  "sys 1", "sys 8",   "planets", "tech",
                                          "b",    "ship",  "col",     "emp",     "battle",
                                          "news", "dump",  "history", "slots"};
    check_invariants(bench->game.world, &bench->game.journal, PHASE_UPKEEP);
    for (int index = 0; index < COUNT_OF(SCREENS); index++) {
        type_line(bench, SCREENS[index]);
    }
}

static void play_on(Bench *bench, bool to_the_end) {
    look_around(bench);
    type_line(bench, "end");
    type_line(bench, to_the_end ? "auto 150" : "auto 3");
    type_line(bench, "save 2");
    type_line(bench, "load 2");
    type_line(bench, "save 3");
    const Text *slots = bench->memory.contents;
    insist(slots[2].length > 0 && same_text(&slots[2], &slots[3]), "a reloaded game is the same");
    look_around(bench);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = {0};
    append_bytes(&file, (const char *)data, size);
    Text sealed = resealed(&file);
    unsigned variant = checksum(sealed.bytes);
    Bench bench;
    open_bench(&bench, variant);
    start_game(&bench.game, (Setup){first_edition(), .has_human = true});
    remember(&bench.memory, SLOT_BACKUP, READ_OK, &file);
    remember(&bench.memory, 1, READ_OK, &sealed);
    type_line(&bench, "slots");
    type_line(&bench, "load backup");
    type_line(&bench, "load 1");
    if (bench.game.origin.length > 0) {
        play_on(&bench, variant % 7 == 0);
    }
    close_bench(&bench);
    free_text(&file);
    free_text(&sealed);
    return 0;
}
