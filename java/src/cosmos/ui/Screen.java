package cosmos.ui;

import static cosmos.rules.TablesGenerated.MAX_QUOTED;
import static cosmos.rules.TablesGenerated.PROSE_WIDTH;

import cosmos.core.Text;
import cosmos.core.Unicode;
import cosmos.rules.Edition;
import cosmos.ui.CatalogueGenerated.Language;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;

/** What is about to be shown, in one language, with or without colour. */
public final class Screen {
    static final String STYLE_HEADING = "1";
    static final String STYLE_WARNING = "33";

    private final StringBuilder out = new StringBuilder();
    private Language language = Language.EN;
    private boolean colour;

    /** The number of the edition whose wording is used. */
    private int edition = 1;

    public void setLanguage(Language language) {
        this.language = language;
    }

    public void setColour(boolean colour) {
        this.colour = colour;
    }

    public void setEdition(Edition inForce) {
        edition = inForce.number();
    }

    /** Returns what was to be shown. */
    public String clearScreen() {
        String shown = out.toString();
        out.setLength(0);
        return shown;
    }

    public static String listed(Iterable<?> items) {
        return Text.join(", ", items);
    }

    static String slashed(List<Integer> numbers) {
        return Text.join("/", numbers);
    }

    public static String quoted(String word) {
        return Unicode.printable(word, MAX_QUOTED);
    }

    String paint(String style, String string) {
        return colour
                ? Unicode.ESCAPE + "[" + style + "m" + string + Unicode.ESCAPE + "[0m"
                : string;
    }

    private static String padding(String string, int width) {
        return " ".repeat(Math.max(0, width - Unicode.widthOf(string)));
    }

    public static String padLeft(Object value, int width) {
        return padding(value.toString(), width) + value;
    }

    public static String padRight(String string, int width) {
        return string + padding(string, width);
    }

    /** The message with each {@code {0}} or {@code {0|one|other}} replaced. */
    public String fill(Message message, Object... values) {
        String template = message.text(edition, language);
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', done)) {
            int close = template.indexOf('}', open);
            List<String> parts = Text.split(template.substring(open + 1, close), '|');
            String value = values[Integer.parseInt(parts.get(0))].toString();
            filled.append(template, done, open);
            filled.append(parts.size() == 1 ? value : parts.get(value.equals("1") ? 1 : 2));
            done = close + 1;
        }
        return filled.append(template, done, template.length()).toString();
    }

    public List<String> columnTitles(Message columns) {
        return Text.split(fill(columns), '|');
    }

    /** Exactly as it is. */
    public void print(String text) {
        out.append(text);
    }

    /** Without its trailing spaces. */
    public void printLine(String line) {
        out.append(Text.trimEnd(line, " ")).append('\n');
    }

    void printHeading(String line) {
        printLine(paint(STYLE_HEADING, line));
    }

    /** A `command` counts as one word. */
    private static int wordEnd(String prose, int start) {
        boolean inCommand = false;
        int end = start;
        while (end < prose.length() && (inCommand || prose.charAt(end) != ' ')) {
            inCommand ^= prose.charAt(end++) == '`';
        }
        return end;
    }

    void printProse(String prose, int indent) {
        int column = 0;
        int start = 0;
        while (start < prose.length()) {
            String word = prose.substring(start, wordEnd(prose, start));
            int width = Unicode.widthOf(word);
            if (start > 0 && column + 1 + width > PROSE_WIDTH) {
                out.append('\n').append(" ".repeat(indent));
                column = indent;
            } else if (start > 0) {
                out.append(' ');
                column++;
            }
            out.append(word);
            column += width;
            start += word.length() + 1;
        }
        out.append('\n');
    }

    public void say(Message message, Object... values) {
        printProse(fill(message, values), 0);
    }
}
