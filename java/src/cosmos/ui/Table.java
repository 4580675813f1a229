package cosmos.ui;

import static cosmos.ui.Screen.padLeft;
import static cosmos.ui.Screen.padRight;

import cosmos.core.Unicode;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;

/** Columns as wide as their widest cell. Cells are added in reading order. */
public final class Table {
    private final Screen screen;
    private final String alignments;
    private final List<String> cells = new ArrayList<>();

    /** The alignments are a letter for each column: l for left, r for right. */
    Table(Screen screen, String alignments) {
        this.screen = screen;
        this.alignments = alignments;
    }

    public Table(Screen screen, String alignments, Message columns) {
        this(screen, alignments);
        for (String title : screen.columnTitles(columns)) {
            cells.add(screen.paint(Screen.STYLE_HEADING, title));
        }
    }

    public void addCells(Object... values) {
        for (Object value : values) {
            cells.add(value.toString());
        }
    }

    public void printTable() {
        int[] widths = new int[alignments.length()];
        for (int index = 0; index < cells.size(); index++) {
            int column = index % widths.length;
            widths[column] = Math.max(widths[column], Unicode.widthOf(cells.get(index)));
        }
        for (int first = 0; first < cells.size(); first += widths.length) {
            StringBuilder row = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = cells.get(first + column);
                boolean left = alignments.charAt(column) == 'l';
                row.append(left ? padRight(cell, widths[column]) : padLeft(cell, widths[column]));
                row.append("  ");
            }
            screen.printLine(row.toString());
        }
    }
}
