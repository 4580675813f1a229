package cosmos.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Typed input. The library's ideas of spaces, letter case and digits are all wider than these. */
public final class Words {

    private static final int MAX_DIGITS = 10;
    private static final int MAX_TYPOS = 2;

    private Words() {}

    private static boolean isSpace(char character) {
        return character == ' '
                || character == '\t'
                || character == '\u00A0'
                || character == '\u202F';
    }

    /** Only {@code A} to {@code Z} change. */
    public static String lowerCase(String text) {
        char[] characters = text.toCharArray();
        for (int index = 0; index < characters.length; index++) {
            if (characters[index] >= 'A' && characters[index] <= 'Z') {
                characters[index] = Character.toLowerCase(characters[index]);
            }
        }
        return new String(characters);
    }

    /** Names in any of the game's languages: À to Þ and А to Я change too. */
    public static String fold(String text) {
        StringBuilder folded = new StringBuilder();
        for (char character : lowerCase(text).toCharArray()) {
            boolean changes =
                    (character >= 'À' && character <= 'Þ')
                            || (character >= 'А' && character <= 'Я');
            folded.append(changes ? Character.toLowerCase(character) : character);
        }
        return folded.toString();
    }

    private static int skipWhile(String line, int start, boolean spaces) {
        int end = start;
        while (end < line.length() && isSpace(line.charAt(end)) == spaces) {
            end++;
        }
        return end;
    }

    public static int skipSpaces(String line, int start) {
        return skipWhile(line, start, true);
    }

    public static int skipWord(String line, int start) {
        return skipWhile(line, start, false);
    }

    /** The words of a line, in lower case. */
    public static List<String> splitWords(String line) {
        List<String> words = new ArrayList<>();
        int start = skipSpaces(line, 0);
        while (start < line.length()) {
            int end = skipWord(line, start);
            words.add(lowerCase(line.substring(start, end)));
            start = skipSpaces(line, end);
        }
        return words;
    }

    /** The rest of the line as it was typed, without the spaces around it. */
    public static String afterFirstWord(String line) {
        int start = skipSpaces(line, skipWord(line, skipSpaces(line, 0)));
        int end = line.length();
        while (end > start && isSpace(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(start, end);
    }

    public static String normalForm(List<String> words) {
        return String.join(" ", words);
    }

    public static boolean isComment(List<String> words) {
        return !words.isEmpty() && words.get(0).startsWith("#");
    }

    /** Empty if the word is malformed or out of range. */
    public static OptionalLong parseNumber(String word, long min, long max) {
        boolean negative = word.startsWith("-");
        String digits = negative ? word.substring(1) : word;
        if (digits.isEmpty() || digits.length() > MAX_DIGITS) {
            return OptionalLong.empty();
        }
        for (char digit : digits.toCharArray()) {
            if (digit < '0' || digit > '9') {
                return OptionalLong.empty();
            }
        }
        long number = Long.parseLong(word);
        boolean good = number >= min && number <= max && !(negative && number == 0);
        return good ? OptionalLong.of(number) : OptionalLong.empty();
    }

    public static <T extends Named> Optional<T> findName(String word, List<T> names) {
        for (T name : names) {
            if (name.id().equals(word)) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    /** Levenshtein's distance, one row of its table at a time. */
    private static int editDistance(String word, String name) {
        int[] row = new int[name.length() + 1];
        for (int column = 0; column < row.length; column++) {
            row[column] = column;
        }
        for (int character : Unicode.charactersOf(word)) {
            int diagonal = row[0]++;
            for (int column = 1; column < row.length; column++) {
                int replaced = diagonal + (character == name.charAt(column - 1) ? 0 : 1);
                diagonal = row[column];
                row[column] = Math.min(replaced, 1 + Math.min(row[column], row[column - 1]));
            }
        }
        return row[name.length()];
    }

    /** The name that was most likely meant. */
    public static <T extends Named> Optional<T> findNearest(String word, List<T> names) {
        T nearest = null;
        int shortest = MAX_TYPOS + 1;
        for (T name : names) {
            int distance = editDistance(word, name.id());
            if (distance < shortest && distance < name.id().length()) {
                nearest = name;
                shortest = distance;
            }
        }
        for (T name : names) {
            if (nearest == null && (name.id().startsWith(word) || word.startsWith(name.id()))) {
                nearest = name;
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static boolean swapsNeighbours(String word, String name) {
        int at = Arrays.mismatch(word.toCharArray(), name.toCharArray());
        return at >= 0
                && at + 1 < name.length()
                && word.equals(
                        name.substring(0, at)
                                + name.charAt(at + 1)
                                + name.charAt(at)
                                + name.substring(at + 2));
    }

    /**
     * The name with the fewest typos, of which it may have one for every three of its letters. Two
     * swapped neighbours are one typo, and so is stopping short after three letters or more.
     */
    public static <T extends Named> Optional<T> findClose(String word, List<T> names) {
        Best<T> closest = new Best<>();
        for (T name : names) {
            boolean slipped =
                    swapsNeighbours(word, name.id())
                            || (word.length() >= 3 && name.id().startsWith(word));
            int typos = slipped ? 1 : editDistance(word, name.id());
            if (typos <= MAX_TYPOS && 3 * typos <= name.id().length()) {
                closest.consider(name, -typos);
            }
        }
        return closest.choice();
    }
}
