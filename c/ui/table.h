#ifndef COSMOS_UI_TABLE_H
#define COSMOS_UI_TABLE_H

#include "ui/screen.h"

/* Each column is as wide as its widest cell, and two spaces lie between columns. */
typedef struct {
    Screen *screen;
    const char *alignments; /* a letter a column: l for left, r for right */
    const char **cells;
    int cell_count;
    bool has_titles;
} Table;

#define ADD_ROW(table, ...) add_cells(table, LIST(__VA_ARGS__))

/* The title at this place in a message of the form a|b|c. */
const char *column_title(Screen *screen, int message, int column);

/* `titles` is such a message, or -1 for a table without titles. */
Table start_table(Screen *screen, int titles, const char *alignments);
void add_cells(Table *table, const char *const *cells);
void print_table(Table *table); /* and frees it */

#endif
