#ifndef COSMOS_CORE_TEXT_H
#define COSMOS_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A growing run of bytes, kept NUL-terminated. A zeroed one is empty. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Like realloc, but a game cannot go on without memory, so failure ends the program. */
void *reallocate(void *memory, size_t size);

void append_bytes(Text *text, const char *bytes, size_t length);
void append(Text *text, const char *string);
void append_char(Text *text, char character);
void append_number(Text *text, int64_t number);
void append_spaces(Text *text, int count);
void append_numbers(Text *text, const int *numbers, int count, char separator);
void truncate_text(Text *text, size_t length);
void free_text(Text *text);
const char *string_of(const Text *text);
bool same_text(const Text *first, const Text *second);
bool same(const char *first, const char *second);

#endif
