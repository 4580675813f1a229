#include "save/round_trip.h"

#include "save/reader.h"
#include "save/writer.h"

#include <stdlib.h>

const char *broken_round_trip(const World *world, const Journal *journal) {
    Text written = {0};
    Text rewritten = {0};
    Journal loaded_journal;
    Fault fault;
    write_save(&written, world, journal, "-");
    World *loaded = read_save(&written, &loaded_journal, &fault);
    const char *broken = "the loader accepts what the game writes";
    if (loaded != NULL) {
        write_save(&rewritten, loaded, &loaded_journal, "-");
        broken = same_text(&written, &rewritten) ? NULL : "a loaded game is written back the same";
    }
    free(loaded);
    free_text(&written);
    free_text(&rewritten);
    return broken;
}
