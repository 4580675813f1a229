#ifndef COSMOS_CORE_WORDS_H
#define COSMOS_CORE_WORDS_H

#include "core/text.h"

enum { MAX_WORDS = 2056 }; /* in a line of at most twice as many bytes */

/* A line split at spaces, tabs and no-break spaces, with ASCII letters in lower case. */
typedef struct {
    int count;
    const char *items[MAX_WORDS];
    char storage[2 * MAX_WORDS];
} Words;

bool is_space(int32_t character);
char lower_case(char byte);

/* The line must be shorter than the storage. */
void split_words(Words *words, const char *line);
void append_words(Text *text, const Words *words, int first);
bool is_comment(const Words *words);

/* The rest of the line as it was typed, from the start of its second word. */
const char *after_first_word(const char *line);
void append_without_last_spaces(Text *text, const char *string);

/* One to ten ASCII digits, after a minus only if the number is negative. */
bool parse_number(const char *word, int64_t lowest, int64_t highest, int64_t *number);

bool starts_with(const char *string, const char *prefix);

/* With Latin A to Z and À to Þ, and Cyrillic А to Я in lower case. */
void append_folded(Text *text, const char *string);

/* These return an index into `names`, or -1. */
int find_name(const char *word, const char *const *names, int count);
int find_nearest(const char *word, const char *const *names, int count);
int find_close(const char *word, const char *const *names, int count);

#endif
