#ifndef COSMOS_SAVE_SLOTS_H
#define COSMOS_SAVE_SLOTS_H

#include "core/text.h"

/* The files that a game can reach. FILE_NAMED is one that the user gave by its path. */
enum { SLOT_AUTO, SLOT_LAST = 3, SLOT_BACKUP, FILE_NAMED, FILE_COUNT };

typedef enum { READ_OK, READ_MISSING, READ_UNREADABLE, READ_TOO_LARGE, READ_COUNT } ReadStatus;

/* Where the files live is the caller's affair: on disk, in memory or in a recording. */
typedef struct {
    ReadStatus (*read)(void *context, int file, const char *path, Text *content);
    bool (*write)(void *context, int slot, const Text *content);
    void *context;
} Storage;

ReadStatus read_slot(const Storage *storage, int slot, Text *content);
bool write_slot(const Storage *storage, int slot, const Text *content);

/* Copies the autosave, if there is one, to the backup. False if that would lose it. */
bool back_up_autosave(const Storage *storage);

/* The summary line of a file that has not been validated. False if it has none. */
bool peek_summary(const Text *file, Text *summary);

#endif
