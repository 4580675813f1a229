#include "cli/recording.h"

#include "rules/edition.h"

enum { BYTES_PER_LINE = 36 };

const char *const FILE_IDS[FILE_COUNT] = {"0", "1", "2", "3", "backup", "named"};
const char *const READ_IDS[READ_COUNT] = {"ok", "missing", "unreadable", "too_large"};
const char *const SKIP_IDS[2] = {"too_long", "not_text"};

static void record_line(Recorder *recorder, const char *const *words) {
    Text *text = &recorder->log.pending;
    for (int index = 0; words[index] != NULL; index++) {
        append(text, index > 0 && *words[index] != '\0' ? " " : "");
        append(text, words[index]);
    }
    append_char(text, '\n');
}

/* In hexadecimal, so that the bytes survive whatever an editor does to the recording. */
static void record_content(Recorder *recorder, const Text *content) {
    static const char DIGITS[] = "0123456789abcdef";
    Text *text = &recorder->log.pending;
    for (size_t index = 0; index < content->length; index++) {
        unsigned char byte = (unsigned char)content->bytes[index];
        append(text, index % BYTES_PER_LINE == 0 ? "data " : "");
        append_char(text, DIGITS[byte >> 4]);
        append_char(text, DIGITS[byte & 15]);
        append(text, (index + 1) % BYTES_PER_LINE == 0 || index + 1 == content->length ? "\n" : "");
    }
}

static ReadStatus read_recorded(void *context, int file, const char *path, Text *content) {
    Recorder *recorder = context;
    ReadStatus status = recorder->storage.read(recorder->storage.context, file, path, content);
    if (status != recorder->replayed.statuses[file] ||
        !same_text(content, &recorder->replayed.contents[file])) {
        record_line(recorder, LIST("file", FILE_IDS[file], READ_IDS[status]));
        record_content(recorder, content);
        remember(&recorder->replayed, file, status, content);
    }
    return status;
}

static bool write_recorded(void *context, int slot, const Text *content) {
    Recorder *recorder = context;
    bool written = write_slot(&recorder->storage, slot, content);
    if (written) {
        remember(&recorder->replayed, slot, READ_OK, content);
    } else {
        record_line(recorder, LIST("unwritable", FILE_IDS[slot]));
    }
    return written;
}

Storage start_recording(Recorder *recorder, Screen *screen, const Options *options,
                        Storage storage) {
    recorder->storage = storage;
    recorder->replayed = empty_memory();
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (OPTIONS[option].recorded && options->given[option]) {
            record_line(recorder,
                        LIST(option_name(option) + 2, option_value(screen, options, option)));
        }
    }
    return (Storage){read_recorded, write_recorded, recorder};
}

void record_header(Recorder *recorder, Screen *screen, const Edition *edition) {
    Text body = recorder->log.pending;
    recorder->log.pending = (Text){0};
    record_line(recorder, LIST(RECORDING_HEADER, numeral(screen, format_version(edition))));
    if (format_version(edition) > 1) {
        record_line(recorder, LIST("edition", numeral(screen, edition->number)));
    }
    append_bytes(&recorder->log.pending, string_of(&body), body.length);
    free_text(&body);
}

/* Written before the command runs, so that a recording holds the command that broke a port. */
void record_command(Recorder *recorder, const char *command) {
    record_line(recorder, LIST(">", command));
    flush_log(&recorder->log);
}

void record_skip(Recorder *recorder, LineStatus status) {
    record_line(recorder, LIST("skipped", SKIP_IDS[status - LINE_TOO_LONG]));
}
