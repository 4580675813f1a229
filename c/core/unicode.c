#include "core/unicode.h"

#include <string.h>

int32_t next_character(const char **cursor) {
    static const int32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return NOT_UTF8;
    }
    int following = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    int32_t character = bytes[0] & (0x3F >> following);
    for (int index = 1; index <= following; index++) {
        if ((bytes[index] & 0xC0) != 0x80) {
            return NOT_UTF8;
        }
        character = character << 6 | (bytes[index] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < SMALLEST[following] || character > 0x10FFFF || surrogate) {
        return NOT_UTF8;
    }
    *cursor += following;
    return character;
}

bool is_text(const char *bytes, size_t length) {
    for (const char *cursor = bytes; cursor < bytes + length;) {
        if (next_character(&cursor) <= 0) {
            return false;
        }
    }
    return true;
}

/* A byte order mark of UTF-16, or a first character of which one byte is zero. */
bool looks_like_utf16(const char *bytes, size_t length) {
    return length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0 ||
                           (bytes[0] == '\0') != (bytes[1] == '\0'));
}

size_t byte_order_mark_length(const char *bytes, size_t length) {
    return length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

int width_of(const char *string) {
    int width = 0;
    bool in_colour_code = false;
    while (*string != '\0') {
        int32_t character = next_character(&string);
        in_colour_code = in_colour_code || character == '\x1B';
        width += !in_colour_code;
        in_colour_code = in_colour_code && character != 'm';
    }
    return width;
}

/* Control characters but the tab, line separators, and marks that reverse the text's direction. */
static bool is_unprintable(int32_t character) {
    return (character < 0x20 && character != '\t') || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void append_printable(Text *text, const char *string, int limit) {
    for (; *string != '\0' && limit > 0; limit--) {
        const char *start = string;
        if (is_unprintable(next_character(&string))) {
            append(text, "\xEF\xBF\xBD");
        } else {
            append_bytes(text, start, (size_t)(string - start));
        }
    }
    if (*string != '\0') {
        append(text, "...");
    }
}
