#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *reallocate(void *memory, size_t size) {
    void *moved = realloc(memory, size);
    if (moved == NULL) {
        fputs("cosmos: out of memory\n", stderr);
        _Exit(1);
    }
    return moved;
}

void append_bytes(Text *text, const char *bytes, size_t length) {
    if (text->bytes == NULL || text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length) + 32;
        text->bytes = reallocate(text->bytes, text->capacity);
    }
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void append(Text *text, const char *string) {
    append_bytes(text, string, strlen(string));
}

void append_char(Text *text, char character) {
    append_bytes(text, &character, 1);
}

void append_number(Text *text, int64_t number) {
    char digits[24];
    size_t start = sizeof digits;
    int64_t rest = number < 0 ? -number : number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    if (number < 0) {
        digits[--start] = '-';
    }
    append_bytes(text, digits + start, sizeof digits - start);
}

void append_spaces(Text *text, int count) {
    for (; count > 0; count--) {
        append_char(text, ' ');
    }
}

void append_numbers(Text *text, const int *numbers, int count, char separator) {
    for (int index = 0; index < count; index++) {
        if (index > 0) {
            append_char(text, separator);
        }
        append_number(text, numbers[index]);
    }
}

void truncate_text(Text *text, size_t length) {
    if (text->bytes != NULL) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void free_text(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

const char *string_of(const Text *text) {
    return text->bytes != NULL ? text->bytes : "";
}

bool same_text(const Text *first, const Text *second) {
    return first->length == second->length &&
           memcmp(string_of(first), string_of(second), first->length) == 0;
}

bool same(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}
