package cosmos.ui;

import cosmos.core.Named;
import cosmos.core.Words;
import cosmos.rules.Edition;
import cosmos.rules.Empire;
import cosmos.rules.Planet;
import cosmos.rules.TablesGenerated.Command;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;

/** The words of a command, taken from the left. The first bad one ends it. */
final class Arguments extends View {
    /** A word that stands for something without an id of its own. */
    record Alias<T>(String id, T meaning) implements Named {}

    private final Deque<String> words;

    Arguments(Scene scene, List<String> words) {
        super(scene);
        this.words = new LinkedList<>(words);
    }

    static List<Alias<Command>> commandWords(Edition edition) {
        List<Alias<Command>> aliases = new ArrayList<>();
        for (Command command : Command.ALL) {
            for (String word : edition.command(command).words()) {
                aliases.add(new Alias<>(word, command));
            }
        }
        return aliases;
    }

    int remaining() {
        return words.size();
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** Takes the next word only if it is exactly this one. */
    boolean takeIf(String word) {
        return word.equals(words.peek()) && words.poll() != null;
    }

    String takeWord() {
        return words.remove();
    }

    int takeNumber(int min, int max) throws Mistake {
        String word = takeWord();
        return (int)
                Words.parseNumber(word, min, max)
                        .orElseThrow(
                                () ->
                                        new Mistake(
                                                Message.INPUT_NUMBER,
                                                Screen.quoted(word),
                                                min,
                                                max));
    }

    private static Mistake suggesting(Mistake mistake, String word, List<? extends Named> choices) {
        return Words.findNearest(word, choices)
                .map(nearest -> mistake.followedBy(Message.INPUT_SUGGESTION, nearest.id()))
                .orElse(mistake);
    }

    Command takeCommand() throws Mistake {
        String word = takeWord();
        List<Alias<Command>> choices = commandWords(edition);
        return Words.findName(word, choices)
                .orElseThrow(
                        () ->
                                suggesting(
                                        new Mistake(
                                                Message.INPUT_UNKNOWN_COMMAND, Screen.quoted(word)),
                                        word,
                                        choices))
                .meaning();
    }

    <T extends Named> T takeName(List<T> choices) throws Mistake {
        String word = takeWord();
        return Words.findByPrefix(word, choices)
                .orElseThrow(
                        () ->
                                suggesting(
                                        new Mistake(
                                                Message.INPUT_UNKNOWN_NAME,
                                                Screen.quoted(word),
                                                Screen.listed(choices)),
                                        word,
                                        choices));
    }

    /** The player counts from 1. */
    private int takeIndex(int count) throws Mistake {
        return takeNumber(1, count) - 1;
    }

    int takeSystem() throws Mistake {
        return takeIndex(galaxy.systemCount());
    }

    Planet takePlanet() throws Mistake {
        return world.planet(takeIndex(world.planets().size()));
    }

    Empire takeEmpire() throws Mistake {
        return takeName(
                        world.empires().stream()
                                .map(empire -> new Alias<>(Names.smallLetter(empire), empire))
                                .toList())
                .meaning();
    }
}
