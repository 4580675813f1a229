#include "cli/stores.h"

#include "cli/files.h"

Text slot_path(const char *directory, int slot) {
    static const char *const NAMES[] = {"/slot0.sav", "/slot1.sav", "/slot2.sav", "/slot3.sav",
                                        "/backup.sav"};
    Text path = {0};
    append(&path, directory);
    append(&path, NAMES[slot]);
    return path;
}

static ReadStatus read_disk(void *directory, int file, const char *named, Text *content) {
    if (file == FILE_NAMED) {
        return read_file(named, content);
    }
    Text path = slot_path(directory, file);
    ReadStatus status = read_file(path.bytes, content);
    free_text(&path);
    return status;
}

static bool write_disk(void *directory, int slot, const Text *content) {
    Text path = slot_path(directory, slot);
    bool written = replace_file(directory, path.bytes, content);
    free_text(&path);
    return written;
}

Storage disk_storage(const char *directory) {
    return (Storage){read_disk, write_disk, (void *)directory};
}

Memory empty_memory(void) {
    Memory memory = {0};
    for (int file = 0; file < FILE_COUNT; file++) {
        memory.statuses[file] = READ_MISSING;
    }
    return memory;
}

void remember(Memory *memory, int file, ReadStatus status, const Text *content) {
    memory->statuses[file] = status;
    truncate_text(&memory->contents[file], 0);
    append_bytes(&memory->contents[file], string_of(content), content->length);
}

static ReadStatus read_memory(void *context, int file, const char *named, Text *content) {
    const Memory *memory = context;
    if (file == FILE_NAMED && !memory->holds_named) {
        return read_file(named, content);
    }
    append_bytes(content, string_of(&memory->contents[file]), memory->contents[file].length);
    return memory->statuses[file];
}

static bool write_memory(void *context, int slot, const Text *content) {
    Memory *memory = context;
    if (!memory->unwritable[slot]) {
        remember(memory, slot, READ_OK, content);
    }
    return !memory->unwritable[slot];
}

Storage memory_storage(Memory *memory) {
    return (Storage){read_memory, write_memory, memory};
}

void copy_slots(Memory *memory, const Storage *source) {
    for (int slot = SLOT_AUTO; slot <= SLOT_BACKUP; slot++) {
        memory->statuses[slot] = read_slot(source, slot, &memory->contents[slot]);
    }
}

void free_memory(Memory *memory) {
    for (int file = 0; file < FILE_COUNT; file++) {
        free_text(&memory->contents[file]);
    }
}
