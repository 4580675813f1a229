#include "ui/screen.h"

#include "core/unicode.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { STRINGS_PER_GROWTH = 256 };

void clear_screen(Screen *screen) {
    for (int index = 0; index < screen->string_count; index++) {
        free(screen->strings[index]);
    }
    free((void *)screen->strings);
    free_text(&screen->out);
    screen->strings = NULL;
    screen->string_count = 0;
}

const char *keep(Screen *screen, Text *text) {
    if (screen->string_count % STRINGS_PER_GROWTH == 0) {
        size_t count = (size_t)screen->string_count + STRINGS_PER_GROWTH;
        screen->strings = (char **)reallocate((void *)screen->strings, count * sizeof(char *));
    }
    const char *string = string_of(text);
    screen->strings[screen->string_count++] = text->bytes;
    *text = (Text){0};
    return string;
}

const char *concatenate(Screen *screen, const char *const *parts) {
    Text text = {0};
    for (; *parts != NULL; parts++) {
        append(&text, *parts);
    }
    return keep(screen, &text);
}

const char *extend_list(Screen *screen, const char *list, const char *item) {
    return CONCAT(screen, list, *list == '\0' ? "" : ", ", item);
}

const char *numeral(Screen *screen, int64_t number) {
    Text text = {0};
    append_number(&text, number);
    return keep(screen, &text);
}

const char *slashed(Screen *screen, const int *numbers, int count) {
    Text text = {0};
    append_numbers(&text, numbers, count, '/');
    return keep(screen, &text);
}

const char *printable(Screen *screen, const char *string, int limit) {
    Text text = {0};
    append_printable(&text, string, limit);
    return keep(screen, &text);
}

const char *paint(Screen *screen, const char *style, const char *string) {
    return screen->colour ? CONCAT(screen, "\x1B[", style, "m", string, "\x1B[0m") : string;
}

static const char *padding(Screen *screen, const char *string, int width) {
    Text text = {0};
    append_spaces(&text, width - width_of(string));
    return keep(screen, &text);
}

const char *pad_left(Screen *screen, const char *string, int width) {
    return CONCAT(screen, padding(screen, string, width), string);
}

const char *pad_right(Screen *screen, const char *string, int width) {
    return CONCAT(screen, string, padding(screen, string, width));
}

const char *translate(const Screen *screen, int message) {
    for (const Rewording *own = REWORDINGS; own->edition != 0; own++) {
        if (own->edition == screen->edition && own->message == message) {
            return own->texts[screen->language];
        }
    }
    return CATALOGUE[message][screen->language];
}

/* A placeholder is {N}, or {N|one|other} to choose a word by the value. */
const char *fill(Screen *screen, int message, const char *const *values) {
    Text text = {0};
    for (const char *cursor = translate(screen, message); *cursor != '\0'; cursor++) {
        if (*cursor != '{') {
            append_char(&text, *cursor);
            continue;
        }
        const char *value = values[cursor[1] - '0'];
        assert(value != NULL);
        if (cursor[2] == '|') {
            const char *one = cursor + 3;
            const char *word = same(value, "1") ? one : one + strcspn(one, "|") + 1;
            append_bytes(&text, word, strcspn(word, "|}"));
        } else {
            append(&text, value);
        }
        cursor += strcspn(cursor, "}");
    }
    return keep(screen, &text);
}

void print_line(Screen *screen, const char *line) {
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    append_bytes(&screen->out, line, length);
    append_char(&screen->out, '\n');
}

void print_heading(Screen *screen, const char *line) {
    print_line(screen, paint(screen, STYLE_HEADING, line));
}

/* A `command` counts as one word, so that it is never broken over two lines. */
static size_t word_length(const char *prose) {
    size_t length = 0;
    bool in_command = false;
    for (; prose[length] != '\0' && (in_command || prose[length] != ' '); length++) {
        in_command = in_command != (prose[length] == '`');
    }
    return length;
}

/* Lines after the first are indented. */
void print_prose(Screen *screen, const char *prose, int indent) {
    int column = 0;
    for (bool first = true; *prose != '\0'; first = false) {
        Text word = {0};
        append_bytes(&word, prose, word_length(prose));
        int width = width_of(word.bytes);
        if (!first && column + 1 + width > PROSE_WIDTH) {
            append_char(&screen->out, '\n');
            append_spaces(&screen->out, indent);
            column = indent;
        } else if (!first) {
            append_char(&screen->out, ' ');
            column++;
        }
        append(&screen->out, word.bytes);
        column += width;
        prose += word.length + (prose[word.length] == ' ');
        free_text(&word);
    }
    append_char(&screen->out, '\n');
}

void say(Screen *screen, int message) {
    print_prose(screen, translate(screen, message), 0);
}
