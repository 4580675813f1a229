#ifndef COSMOS_CLI_LINES_H
#define COSMOS_CLI_LINES_H

#include "ui/screen.h"

typedef enum {
    LINE_OK,
    LINE_TOO_LONG,
    LINE_NOT_TEXT,
    LINE_END, /* from here on, nothing more can be read */
    LINE_UTF16,
    LINE_UNREADABLE
} LineStatus;

/* Lines end in LF, CR LF or CR, and a byte order mark before the first is dropped. */
typedef struct {
    int descriptor;
    size_t limit;
    Text line;
    int64_t number; /* of that line, from 1 */
    char buffer[4096];
    size_t position, filled;
    bool after_return, skipping, ended, failed;
} LineReader;

/* A line past the limit is refused at once, and its rest is skipped by the next call. */
LineStatus read_line(LineReader *reader);

/* The exit status for input that stopped like this, after a complaint if it stopped early. */
int finish_reading(Screen *screen, const char *name, LineStatus status);

#endif
