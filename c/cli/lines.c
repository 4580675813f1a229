#include "cli/lines.h"

#include "cli/console.h"
#include "core/unicode.h"
#include "core/words.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

_Static_assert(MAX_LINE_BYTES + 2 < 2 * MAX_WORDS,
               "the words of the longest line fit, also in a recording");

enum { NO_BYTE = -1 };

static int next_byte(LineReader *reader) {
    while (reader->position == reader->filled && !reader->ended) {
        ssize_t length = read(reader->descriptor, reader->buffer, sizeof reader->buffer);
        if (length < 0 && (errno == EAGAIN || errno == EINTR)) {
            poll(&(struct pollfd){reader->descriptor, POLLIN, 0}, 1, -1);
            continue;
        }
        reader->position = 0;
        reader->filled = length < 0 ? 0 : (size_t)length;
        reader->ended = length <= 0;
        reader->failed = length < 0;
    }
    return reader->ended ? NO_BYTE : (unsigned char)reader->buffer[reader->position++];
}

/* Gives every line end as LF. It never waits to see what follows a CR. */
static int next_folded_byte(LineReader *reader) {
    int byte = next_byte(reader);
    if (byte == '\n' && reader->after_return) {
        byte = next_byte(reader);
    }
    reader->after_return = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

LineStatus read_line(LineReader *reader) {
    Text *line = &reader->line;
    int byte = 0;
    while (reader->skipping && byte != '\n' && byte != NO_BYTE) {
        byte = next_folded_byte(reader);
    }
    truncate_text(line, 0);
    bool may_have_mark = ++reader->number == 1;
    while (line->length <= reader->limit && (byte = next_folded_byte(reader)) != '\n' &&
           byte != NO_BYTE) {
        append_char(line, (char)byte);
        if (may_have_mark && byte_order_mark_length(line->bytes, line->length) > 0) {
            truncate_text(line, 0);
            may_have_mark = false;
        }
    }
    reader->skipping = line->length > reader->limit;
    if (reader->failed || (byte == NO_BYTE && line->length == 0)) {
        return reader->failed ? LINE_UNREADABLE : LINE_END;
    }
    if (may_have_mark && looks_like_utf16(string_of(line), line->length)) {
        return LINE_UTF16;
    }
    if (reader->skipping) {
        return LINE_TOO_LONG;
    }
    return is_text(string_of(line), line->length) ? LINE_OK : LINE_NOT_TEXT;
}

int finish_reading(Screen *screen, const char *name, LineStatus status) {
    if (status != LINE_UTF16 && status != LINE_UNREADABLE) {
        return EXIT_DONE;
    }
    int message = status == LINE_UTF16 ? MSG_FAULT_UTF16 : MSG_FILE_UNREADABLE;
    return refuse_file(screen, name, translate(screen, message));
}
