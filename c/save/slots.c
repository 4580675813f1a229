#include "save/slots.h"

#include "core/unicode.h"
#include "save/document.h"

#include <string.h>

ReadStatus read_slot(const Storage *storage, int slot, Text *content) {
    return storage->read(storage->context, slot, NULL, content);
}

bool write_slot(const Storage *storage, int slot, const Text *content) {
    return storage->write(storage->context, slot, content);
}

bool back_up_autosave(const Storage *storage) {
    Text content = {0};
    ReadStatus status = read_slot(storage, SLOT_AUTO, &content);
    bool kept =
        status == READ_MISSING || (status == READ_OK && write_slot(storage, SLOT_BACKUP, &content));
    free_text(&content);
    return kept;
}

bool peek_summary(const Text *file, Text *summary) {
    static const char KEY[] = "summary=";
    Text text = {0};
    normalise_save(&text, file);
    bool found = false;
    const char *end = string_of(&text) + text.length;
    for (const char *line = string_of(&text); !found && line < end;) {
        size_t length = (size_t)((const char *)memchr(line, '\n', (size_t)(end - line)) - line);
        found = strncmp(line, KEY, strlen(KEY)) == 0 && is_text(line, length);
        if (found) {
            append_bytes(summary, line + strlen(KEY), length - strlen(KEY));
        }
        line += length + 1;
    }
    free_text(&text);
    return found;
}
