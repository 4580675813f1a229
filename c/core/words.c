/* White space, letter case and digits are defined here and never by the locale. */
#include "core/words.h"

#include "core/numbers.h"
#include "core/unicode.h"

#include <assert.h>
#include <string.h>

enum { MAX_DIGITS = 10, MAX_NAME = 31, MAX_TYPOS = 2 };

bool is_space(int32_t character) {
    return character == ' ' || character == '\t' || character == 0xA0 || character == 0x202F;
}

char lower_case(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

void split_words(Words *words, const char *line) {
    assert(strlen(line) < sizeof words->storage);
    char *end = words->storage;
    bool in_word = false;
    words->count = 0;
    while (*line != '\0') {
        const char *start = line;
        if (is_space(next_character(&line))) {
            *end++ = '\0';
            in_word = false;
            continue;
        }
        if (!in_word) {
            words->items[words->count++] = end;
            in_word = true;
        }
        for (; start < line; start++) {
            *end++ = lower_case(*start);
        }
    }
    *end = '\0';
}

void append_words(Text *text, const Words *words, int first) {
    for (int index = first; index < words->count; index++) {
        append(text, index > first ? " " : "");
        append(text, words->items[index]);
    }
}

bool is_comment(const Words *words) {
    return words->count > 0 && words->items[0][0] == '#';
}

static const char *skip_while(const char *line, bool spaces) {
    for (const char *next = line; *line != '\0' && is_space(next_character(&next)) == spaces;) {
        line = next;
    }
    return line;
}

const char *after_first_word(const char *line) {
    return skip_while(skip_while(skip_while(line, true), false), true);
}

void append_without_last_spaces(Text *text, const char *string) {
    const char *end = string;
    for (const char *rest = skip_while(end, true); *rest != '\0'; rest = skip_while(end, true)) {
        end = skip_while(rest, false);
    }
    append_bytes(text, string, (size_t)(end - string));
}

bool parse_number(const char *word, int64_t lowest, int64_t highest, int64_t *number) {
    bool negative = word[0] == '-';
    const char *digits = word + negative;
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > MAX_DIGITS || digits[length] != '\0') {
        return false;
    }
    int64_t size = 0;
    for (size_t index = 0; index < length; index++) {
        size = 10 * size + (digits[index] - '0');
    }
    *number = negative ? -size : size;
    return !(negative && size == 0) && *number >= lowest && *number <= highest;
}

int find_name(const char *word, const char *const *names, int count) {
    for (int index = 0; index < count; index++) {
        if (same(word, names[index])) {
            return index;
        }
    }
    return -1;
}

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

/* À to Þ without ×, and А to Я. */
static bool is_wide_capital(int32_t character) {
    return (character >= 0xC0 && character <= 0xDE && character != 0xD7) ||
           (character >= 0x410 && character <= 0x42F);
}

void append_folded(Text *text, const char *string) {
    enum { TO_SMALL = 0x20 };
    while (*string != '\0') {
        const char *start = string;
        int32_t character = next_character(&string);
        if (is_wide_capital(character)) {
            int32_t small = character + TO_SMALL;
            append_char(text, (char)(0xC0 | small >> 6));
            append_char(text, (char)(0x80 | (small & 0x3F)));
            continue;
        }
        for (; start < string; start++) {
            append_char(text, lower_case(*start));
        }
    }
}

/* Levenshtein's distance, by characters, to a short ASCII name. */
static int edit_distance(const char *word, const char *name) {
    int length = (int)strlen(name);
    int row[MAX_NAME + 1];
    assert(length <= MAX_NAME);
    for (int index = 0; index <= MAX_NAME; index++) {
        row[index] = index;
    }
    while (*word != '\0') {
        int32_t character = next_character(&word);
        int diagonal = row[0]++;
        for (int index = 1; index <= length; index++) {
            int replaced = diagonal + (character != name[index - 1]);
            diagonal = row[index];
            row[index] = min(replaced, 1 + min(row[index], row[index - 1]));
        }
    }
    return row[length];
}

/* The name with the fewest typos, or else the first that the word starts or that starts it. */
int find_nearest(const char *word, const char *const *names, int count) {
    int nearest = -1;
    int fewest = MAX_TYPOS + 1;
    for (int index = 0; index < count; index++) {
        int typos = edit_distance(word, names[index]);
        if (typos < fewest && typos < (int)strlen(names[index])) {
            nearest = index;
            fewest = typos;
        }
    }
    for (int index = 0; nearest < 0 && index < count; index++) {
        if (starts_with(word, names[index]) || starts_with(names[index], word)) {
            nearest = index;
        }
    }
    return nearest;
}

static bool swaps_neighbours(const char *word, const char *name) {
    for (; *word != '\0' && *word == *name; word++) {
        name++;
    }
    return word[0] != '\0' && name[0] != '\0' && word[0] == name[1] && word[1] == name[0] &&
           same(word + 2, name + 2);
}

/* The name with the fewest typos, of which it may have one for every three of its letters. Two
 * swapped neighbours are one typo, and so is stopping short after three letters or more. */
int find_close(const char *word, const char *const *names, int count) {
    int closest = -1;
    int fewest = MAX_TYPOS + 1;
    for (int index = 0; index < count; index++) {
        const char *name = names[index];
        bool slipped =
            swaps_neighbours(word, name) || (strlen(word) >= 3 && starts_with(name, word));
        int typos = slipped ? 1 : edit_distance(word, name);
        if (typos < fewest && 3 * typos <= (int)strlen(name)) {
            closest = index;
            fewest = typos;
        }
    }
    return closest;
}
