package cosmos.ui;

import cosmos.core.Named;
import cosmos.core.Words;
import cosmos.rules.EditionGenerated.CommandRow;
import cosmos.rules.TablesGenerated.Command;
import cosmos.rules.TablesGenerated.Rejection;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The words after a command, taken from the left. The first bad or missing one ends it. */
final class Arguments {
    private enum Likeness {
        NONE,
        TITLE,
        PREFIX,
        WHOLE
    }

    private static final List<String> LINKS = List.of("at", "from", "on", "to");

    private final Screen screen;
    private final CommandRow row;
    private final boolean plain;
    private final Deque<String> words = new LinkedList<>();

    Arguments(Scene scene, Command command, List<String> typed) {
        screen = scene.screen();
        row = scene.world().edition().command(command);
        plain = scene.world().edition().plainArguments();
        if (plain && typed.size() > 1) {
            addWithoutFillers(command == Command.GO ? withShipsLast(typed) : typed);
        } else {
            words.addAll(typed);
        }
    }

    private void addWithoutFillers(List<String> typed) {
        for (int place = 0; place < typed.size(); place++) {
            if (!isFiller(typed.get(place), place == typed.size() - 1)) {
                words.add(typed.get(place));
            }
        }
    }

    /** Without its {@code to}, {@code go 2 i to 5} would send five interceptors to system 2. */
    private static List<String> withShipsLast(List<String> typed) {
        int link = (int) typed.stream().takeWhile(word -> !isFiller(word, false)).count();
        List<String> ordered = new ArrayList<>(typed);
        if (link >= 2 && link < typed.size() - 1 && typed.get(link).matches("from|to")) {
            Collections.rotate(ordered, -link);
        }
        return ordered;
    }

    /** A word that only makes an order read well, as in {@code go Sol (8) to Vega}. */
    private static boolean isFiller(String word, boolean isLast) {
        return word.startsWith("(")
                ? word.matches("\\([0-9]+\\)")
                : !isLast && LINKS.contains(word);
    }

    static String usageOf(CommandRow row) {
        return row.words().get(0) + (row.parameters().isEmpty() ? "" : " " + row.parameters());
    }

    static Mistake suggesting(
            Mistake mistake, boolean onlyClose, String word, List<? extends Named> choices) {
        Optional<? extends Named> meant =
                onlyClose ? Words.findClose(word, choices) : Words.findNearest(word, choices);
        return meant.isPresent()
                ? mistake.followedBy(Message.INPUT_SUGGESTION, meant.get().id())
                : mistake;
    }

    static Mistake ambiguous(List<?> candidates) {
        return new Mistake(Rejection.AMBIGUOUS, Message.INPUT_AMBIGUOUS, Screen.listed(candidates));
    }

    private Mistake usage() {
        return new Mistake(Rejection.USAGE, Message.INPUT_USAGE, usageOf(row));
    }

    /** Whether the command, given like this, only shows a screen. */
    boolean onlyShow() {
        return row.shows() && isEmpty();
    }

    void checkCount() throws Mistake {
        int extra = remaining() - row.required() - row.optional();
        boolean fits =
                remaining() >= row.required()
                        && (extra <= 0 || (row.repeats() > 0 && extra % row.repeats() == 0));
        if (!fits && !onlyShow()) {
            throw usage();
        }
    }

    int remaining() {
        return words.size();
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** Refuses the command if a word is left. */
    void finish() throws Mistake {
        if (!isEmpty()) {
            throw usage();
        }
    }

    /** Empty at the end. */
    String peek() {
        return isEmpty() ? "" : words.peek();
    }

    /** Whether the next word is meant as a number, even a wrong one. */
    boolean startsNumber() {
        return !isEmpty() && "-0123456789".indexOf(peek().charAt(0)) >= 0;
    }

    /** Takes the next word only if it is exactly this one. */
    boolean takeIf(String word) {
        return word.equals(words.peek()) && words.poll() != null;
    }

    /** Takes the word {@code all}, if the edition has it and nothing follows. */
    boolean takeAll() {
        return plain && remaining() == 1 && takeIf("all");
    }

    /** Makes one word of all that are left, for a name with spaces in it. */
    void join() {
        if (remaining() > 1) {
            String joined = String.join(" ", words);
            words.clear();
            words.add(joined);
        }
    }

    String takeWord() throws Mistake {
        if (isEmpty()) {
            throw usage();
        }
        return words.remove();
    }

    int takeNumber(int min, int max) throws Mistake {
        String word = takeWord();
        OptionalLong number =
                Words.parseNumber(
                        plain && word.startsWith("#") ? word.substring(1) : word, min, max);
        if (number.isEmpty()) {
            throw new Mistake(
                    Rejection.BAD_NUMBER, Message.INPUT_NUMBER, Screen.quoted(word), min, max);
        }
        return (int) number.getAsLong();
    }

    private Likeness likeness(String word, Choice<?> choice) {
        if (word.equals(choice.id())) {
            return Likeness.WHOLE;
        }
        if (choice.id().startsWith(word) || (plain && word.equals(choice.id() + "s"))) {
            return Likeness.PREFIX;
        }
        boolean startsTitleWord =
                plain
                        && choice.title() != null
                        && Words.fold(" " + screen.fill(choice.title()))
                                .contains(" " + Words.fold(word));
        return startsTitleWord ? Likeness.TITLE : Likeness.NONE;
    }

    /** Only the best likeness counts, so a whole name wins over another that it is the start of. */
    <T> List<Choice<T>> matches(String word, List<Choice<T>> choices) {
        Likeness best = Likeness.TITLE;
        List<Choice<T>> found = new ArrayList<>();
        for (Choice<T> choice : choices) {
            Likeness own = likeness(word, choice);
            if (own.compareTo(best) > 0) {
                best = own;
                found.clear();
            }
            if (own == best) {
                found.add(choice);
            }
        }
        return found;
    }

    /** Whether the next word could mean one of the choices. */
    <T> boolean names(List<Choice<T>> choices) {
        return !isEmpty() && !matches(peek(), choices).isEmpty();
    }

    <T> T takeChoice(List<Choice<T>> choices) throws Mistake {
        String word = takeWord();
        List<Choice<T>> found = matches(word, choices);
        if (found.size() == 1) {
            return found.get(0).meaning();
        }
        if (plain && !found.isEmpty()) {
            throw ambiguous(found);
        }
        throw suggesting(
                new Mistake(
                        Rejection.UNKNOWN_NAME,
                        Message.INPUT_UNKNOWN_NAME,
                        Screen.quoted(word),
                        Screen.listed(choices)),
                plain,
                word,
                choices);
    }
}
