/* What the slots hold, and why a file was refused, in words. */
#include "ui/slots.h"

#include "rules/victory.h"
#include "save/reader.h"

#include <stdlib.h>

const char *describe_read(const Screen *screen, ReadStatus status) {
    static const int MESSAGES[READ_COUNT] = {
        [READ_OK] = MSG_FILE_OK,
        [READ_MISSING] = MSG_FILE_MISSING,
        [READ_UNREADABLE] = MSG_FILE_UNREADABLE,
        [READ_TOO_LARGE] = MSG_FILE_TOO_LARGE,
    };
    return translate(screen, MESSAGES[status]);
}

const char *describe_fault(Screen *screen, const Fault *fault) {
    static const int MESSAGES[] = {
        [FAULT_NONE] = MSG_FILE_OK,
        [FAULT_UTF16] = MSG_FAULT_UTF16,
        [FAULT_HEADER] = MSG_FAULT_HEADER,
        [FAULT_ENCODING] = MSG_FAULT_ENCODING,
        [FAULT_SHAPE] = MSG_FAULT_SHAPE,
        [FAULT_REPEATED] = MSG_FAULT_REPEATED,
        [FAULT_VERSION] = MSG_FAULT_VERSION,
        [FAULT_LATER_VERSION] = MSG_FAULT_LATER_VERSION,
        [FAULT_EDITION] = MSG_FAULT_EDITION,
        [FAULT_MISSING] = MSG_FAULT_MISSING,
        [FAULT_CHECKSUM] = MSG_FAULT_CHECKSUM,
        [FAULT_VALUE] = MSG_FAULT_VALUE,
    };
    return FILL(screen, MESSAGES[fault->kind], fault->details[0], fault->details[1]);
}

const char *slot_name(Screen *screen, int slot) {
    if (slot == SLOT_AUTO || slot == SLOT_BACKUP) {
        return translate(screen, slot == SLOT_AUTO ? MSG_SLOT_AUTO : MSG_SLOT_BACKUP);
    }
    return FILL(screen, MSG_SLOT_NAME, numeral(screen, slot));
}

static const char *summary_of(Screen *screen, const Text *file) {
    Text summary = {0};
    if (!peek_summary(file, &summary)) {
        return translate(screen, MSG_SLOT_NO_SUMMARY);
    }
    return printable(screen, keep(screen, &summary), MAX_SUMMARY);
}

void mention_unfinished_game(Screen *screen, const Storage *storage) {
    Text file = {0};
    Fault fault;
    Journal journal;
    bool found = read_slot(storage, SLOT_AUTO, &file) == READ_OK;
    World *world = found ? read_save(&file, &journal, &fault) : NULL;
    if (world != NULL && !is_over(world)) {
        print_line(screen, "");
        SAY(screen, MSG_WELCOME_UNFINISHED, summary_of(screen, &file));
    }
    free(world);
    free_text(&file);
}

void show_slots(Screen *screen, const Storage *storage) {
    for (int slot = SLOT_AUTO; slot <= SLOT_BACKUP; slot++) {
        Text file = {0};
        ReadStatus status = read_slot(storage, slot, &file);
        const char *content = describe_read(screen, status);
        if (status == READ_OK) {
            content = summary_of(screen, &file);
        } else if (status == READ_MISSING) {
            content = translate(screen, MSG_SLOT_EMPTY);
        }
        if (status != READ_MISSING || (slot != SLOT_AUTO && slot != SLOT_BACKUP)) {
            print_line(screen, CONCAT(screen, slot_name(screen, slot), ": ", content));
        }
        free_text(&file);
    }
}
