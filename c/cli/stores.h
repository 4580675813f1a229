#ifndef COSMOS_CLI_STORES_H
#define COSMOS_CLI_STORES_H

#include "save/slots.h"

Text slot_path(const char *directory, int slot);

/* Slots in a directory. A named file is read from its own path. */
Storage disk_storage(const char *directory);

typedef struct {
    ReadStatus statuses[FILE_COUNT];
    Text contents[FILE_COUNT];
    bool unwritable[FILE_COUNT]; /* only a replay sets these */
    bool holds_named;            /* or else a named file is read from its path */
} Memory;

Memory empty_memory(void);
Storage memory_storage(Memory *memory);
void remember(Memory *memory, int file, ReadStatus status, const Text *content);
void copy_slots(Memory *memory, const Storage *source);
void free_memory(Memory *memory);

#endif
