#ifndef COSMOS_UI_SCREEN_H
#define COSMOS_UI_SCREEN_H

#include "core/text.h"
#include "ui/catalogue_generated.h"

/* What is about to be shown. Every string that these functions return lives until the screen is
 * cleared, so that views can compose text without freeing any. */
typedef struct {
    Text out;
    int language;
    bool colour;
    int edition; /* whose wording is used; 0 before there is one */
    int fog;
    char **strings;
    int string_count;
} Screen;

#define STYLE_HEADING "1"
#define STYLE_WARNING "33"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CONCAT(screen, ...) concatenate(screen, LIST(__VA_ARGS__))
#define FILL(screen, message, ...) fill(screen, message, LIST(__VA_ARGS__))
#define SAY(screen, message, ...) print_prose(screen, FILL(screen, message, __VA_ARGS__), 0)

void clear_screen(Screen *screen);

/* Takes the text over and leaves it empty. */
const char *keep(Screen *screen, Text *text);

const char *concatenate(Screen *screen, const char *const *parts);
const char *extend_list(Screen *screen, const char *list, const char *item);
const char *numeral(Screen *screen, int64_t number);
const char *slashed(Screen *screen, const int *numbers, int count);
const char *printable(Screen *screen, const char *string, int limit);
const char *paint(Screen *screen, const char *style, const char *string);
const char *pad_left(Screen *screen, const char *string, int width);
const char *pad_right(Screen *screen, const char *string, int width);

const char *translate(const Screen *screen, int message);
const char *fill(Screen *screen, int message, const char *const *values);

void print_line(Screen *screen, const char *line); /* without its trailing spaces */
void print_heading(Screen *screen, const char *line);
void print_prose(Screen *screen, const char *prose, int indent);
void say(Screen *screen, int message);

#endif
