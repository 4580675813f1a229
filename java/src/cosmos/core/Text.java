package cosmos.core;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Joining and cutting text. Numbers never pass through a formatter, which knows the locale. */
public final class Text {
    private Text() {}

    public static String join(String separator, Iterable<?> items) {
        StringJoiner joined = new StringJoiner(separator);
        for (Object item : items) {
            joined.add(item instanceof Named named ? named.id() : item.toString());
        }
        return joined.toString();
    }

    /** Every piece, even an empty one at the end. */
    public static List<String> split(String text, char separator) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            pieces.add(text.substring(start, end));
            start = end + 1;
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    /** Unlike {@link String#stripTrailing}, this is told what white space is. */
    public static String trimEnd(String text, String spaces) {
        int end = text.length();
        while (end > 0 && spaces.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
