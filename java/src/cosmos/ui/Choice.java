package cosmos.ui;

import cosmos.core.Named;
import cosmos.rules.Edition;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Command;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing that an argument may mean. Its title is how the screen writes it, or null.
 *
 * @param <T> what it means
 */
record Choice<T>(String id, Message title, T meaning) implements Named {
    static final List<Choice<Building>> BUILDINGS = titled(Building.ALL, Message::of);
    static final List<Choice<Unit>> SHIPS = titled(Ships.KINDS, Message::of);
    static final List<Choice<Technology>> TECHS = titled(Technology.ALL, Message::of);

    private static <T extends Named> List<Choice<T>> titled(
            List<T> rows, Function<T, Message> titleOf) {
        List<Choice<T>> choices = new ArrayList<>();
        for (T row : rows) {
            choices.add(new Choice<>(row.id(), titleOf.apply(row), row));
        }
        return List.copyOf(choices);
    }

    /** Every word of every command. */
    static List<Choice<Command>> commands(Edition edition) {
        List<Choice<Command>> choices = new ArrayList<>();
        for (Command command : Command.ALL) {
            for (String word : edition.command(command).words()) {
                choices.add(new Choice<>(word, null, command));
            }
        }
        return choices;
    }

    static Optional<Command> findCommand(Edition edition, String word) {
        for (Command command : Command.ALL) {
            if (edition.command(command).words().contains(word)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }
}
