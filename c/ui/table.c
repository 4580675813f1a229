#include "ui/table.h"

#include "core/numbers.h"
#include "core/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMNS = 12 };

const char *column_title(Screen *screen, int message, int column) {
    const char *title = translate(screen, message);
    for (; column > 0; column--) {
        title += strcspn(title, "|") + 1;
    }
    Text text = {0};
    append_bytes(&text, title, strcspn(title, "|"));
    return keep(screen, &text);
}

Table start_table(Screen *screen, int titles, const char *alignments) {
    Table table = {screen, alignments, .has_titles = titles >= 0};
    for (int column = 0; table.has_titles && alignments[column] != '\0'; column++) {
        ADD_ROW(&table, column_title(screen, titles, column));
    }
    return table;
}

void add_cells(Table *table, const char *const *cells) {
    for (; *cells != NULL; cells++) {
        size_t size = ((size_t)table->cell_count + 1) * sizeof(char *);
        table->cells = (const char **)reallocate((void *)table->cells, size);
        table->cells[table->cell_count++] = *cells;
    }
}

void print_table(Table *table) {
    Screen *screen = table->screen;
    int columns = (int)strlen(table->alignments);
    int widths[MAX_COLUMNS] = {0};
    for (int index = 0; index < table->cell_count; index++) {
        widths[index % columns] = max(widths[index % columns], width_of(table->cells[index]));
    }
    for (int start = 0; start < table->cell_count; start += columns) {
        const char *line = "";
        for (int column = 0; column < columns; column++) {
            const char *cell = table->cells[start + column];
            if (start == 0 && table->has_titles) {
                cell = paint(screen, STYLE_HEADING, cell);
            }
            cell = table->alignments[column] == 'r' ? pad_left(screen, cell, widths[column])
                                                    : pad_right(screen, cell, widths[column]);
            line = CONCAT(screen, line, cell, "  ");
        }
        print_line(screen, line);
    }
    free((void *)table->cells);
}
