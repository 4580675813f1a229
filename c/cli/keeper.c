#include "cli/keeper.h"

#include "cli/files.h"
#include "save/lineage.h"

static bool set_aside(const char *directory, const Text *save) {
    int64_t seed = 0;
    bool settled = directory == NULL || !peek_seed(save, &seed);
    bool kept = settled;
    for (int number = 1; !settled; number++) {
        Text path = {0};
        Text held = {0};
        append(&path, directory);
        append(&path, "/game-");
        append_number(&path, seed);
        append_char(&path, '-');
        append_number(&path, number);
        append(&path, ".sav");
        ReadStatus status = read_file(path.bytes, &held);
        settled = status == READ_MISSING || continues(save, &held);
        kept = settled && replace_file(directory, path.bytes, save);
        free_text(&path);
        free_text(&held);
    }
    return kept;
}

static bool keep_save(const Keeper *keeper, const Text *save, const Text *running) {
    Text backup = {0};
    int64_t seed = 0;
    ReadStatus status = read_slot(&keeper->storage, SLOT_BACKUP, &backup);
    bool kept = status == READ_OK || status == READ_MISSING;
    if (kept && !(status == READ_OK && same_text(save, &backup))) {
        bool taken = peek_seed(&backup, &seed) && !same_text(&backup, keeper->origin);
        if (taken && is_same_galaxy(save, running)) {
            kept = set_aside(keeper->directory, save);
        } else {
            kept = (continues(running, &backup) || set_aside(keeper->directory, &backup)) &&
                   write_slot(&keeper->storage, SLOT_BACKUP, save);
        }
    }
    free_text(&backup);
    return kept;
}

/* In memory nothing can be set aside, so keeping one game would only cost another. */
static bool is_full(const Keeper *keeper) {
    Text backup = {0};
    bool full = keeper->directory == NULL &&
                read_slot(&keeper->storage, SLOT_BACKUP, &backup) != READ_MISSING;
    free_text(&backup);
    return full;
}

/* The running game may replace a later turn of its own, or the same turn with fewer orders. */
static bool make_room(const Keeper *keeper, const Text *running) {
    Text held = {0};
    ReadStatus status = read_slot(&keeper->storage, SLOT_AUTO, &held);
    bool room = status == READ_MISSING;
    if (status == READ_OK) {
        bool is_own = same_text(&held, keeper->origin) ||
                      (same_text(&held, &keeper->autosaved) &&
                       (is_same_game(&held, keeper->origin) || is_same_game(&held, running)));
        room = is_own || continues(running, &held) || is_full(keeper) ||
               keep_save(keeper, &held, running);
    }
    free_text(&held);
    return room;
}

static ReadStatus read_kept(void *context, int file, const char *path, Text *content) {
    const Keeper *keeper = context;
    return keeper->storage.read(keeper->storage.context, file, path, content);
}

static bool write_autosave(Keeper *keeper, const Text *content) {
    if (!make_room(keeper, content) || !write_slot(&keeper->storage, SLOT_AUTO, content)) {
        return false;
    }
    truncate_text(&keeper->autosaved, 0);
    append_bytes(&keeper->autosaved, content->bytes, content->length);
    return true;
}

static bool write_kept(void *context, int slot, const Text *content) {
    Keeper *keeper = context;
    if (slot == SLOT_AUTO) {
        return write_autosave(keeper, content);
    }
    return slot == SLOT_BACKUP ? keep_save(keeper, content, keeper->origin)
                               : write_slot(&keeper->storage, slot, content);
}

Storage keeping_storage(Keeper *keeper) {
    return (Storage){read_kept, write_kept, keeper};
}
