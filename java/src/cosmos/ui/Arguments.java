package cosmos.ui;

import static cosmos.ui.Screen.listed;
import static cosmos.ui.Screen.quoted;

import cosmos.core.Named;
import cosmos.core.Words;
import cosmos.rules.Empire;
import cosmos.rules.Planet;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The words of a command, taken from the left. The first bad one ends it. */
final class Arguments extends View {
    private record Letter(String id, Empire empire) implements Named {}

    private final Deque<String> words;

    Arguments(Game game, List<String> words) {
        super(game);
        this.words = new ArrayDeque<>();
        for (String word : words) {
            this.words.add(word);
        }
    }

    int remaining() {
        return words.size();
    }

    /** Takes the next word only if it is exactly this name. */
    boolean takeIf(Named name) {
        return name.id().equals(words.peek()) && words.poll() != null;
    }

    String wordArgument() {
        return words.remove();
    }

    int numberArgument(int lowest, int highest) throws Mistake {
        String word = words.remove();
        OptionalLong number = Words.parseNumber(word, lowest, highest);
        if (number.isEmpty()) {
            throw new Mistake(screen.fill(Message.INPUT_NUMBER, quoted(word), lowest, highest));
        }
        return (int) number.getAsLong();
    }

    private Mistake suggestNearest(String complaint, String word, List<? extends Named> choices) {
        Optional<? extends Named> nearest = Words.findNearest(word, choices);
        if (nearest.isEmpty()) {
            return new Mistake(complaint);
        }
        return new Mistake(complaint, screen.fill(Message.INPUT_SUGGESTION, nearest.get().id()));
    }

    Command commandArgument() throws Mistake {
        String word = words.remove();
        Optional<Command> command = Words.findName(word, Command.ALL);
        if (command.isEmpty()) {
            String complaint = screen.fill(Message.INPUT_UNKNOWN_COMMAND, quoted(word));
            throw suggestNearest(complaint, word, Command.ALL);
        }
        return command.get();
    }

    <T extends Named> T nameArgument(List<T> choices) throws Mistake {
        String word = words.remove();
        Optional<T> name = Words.findByPrefix(word, choices);
        if (name.isEmpty()) {
            String complaint =
                    screen.fill(Message.INPUT_UNKNOWN_NAME, quoted(word), listed(choices));
            throw suggestNearest(complaint, word, choices);
        }
        return name.get();
    }

    /** The player counts from 1. */
    private int indexArgument(int count) throws Mistake {
        return numberArgument(1, count) - 1;
    }

    int systemArgument() throws Mistake {
        return indexArgument(world.galaxy.systemCount());
    }

    Planet planetArgument() throws Mistake {
        return world.planet(indexArgument(world.planets().size()));
    }

    Empire seatArgument() throws Mistake {
        List<Letter> letters = new ArrayList<>();
        for (Empire empire : world.empires()) {
            letters.add(new Letter(Names.smallLetter(empire), empire));
        }
        return nameArgument(letters).empire();
    }
}
