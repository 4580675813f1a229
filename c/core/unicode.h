#ifndef COSMOS_CORE_UNICODE_H
#define COSMOS_CORE_UNICODE_H

#include "core/text.h"

enum { NOT_UTF8 = -1 };

/* Reads one character of a NUL-terminated string and steps past it, or past one bad byte. */
int32_t next_character(const char **cursor);

bool is_text(const char *bytes, size_t length); /* well-formed UTF-8 without NUL */
bool looks_like_utf16(const char *bytes, size_t length);
size_t byte_order_mark_length(const char *bytes, size_t length);

/* Characters, not bytes; the game's own colour codes take no room. */
int width_of(const char *string);

/* Copies at most `limit` characters, replacing whatever could steer a terminal. */
void append_printable(Text *text, const char *string, int limit);

#endif
