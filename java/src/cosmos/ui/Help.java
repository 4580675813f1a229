package cosmos.ui;

import cosmos.rules.Edition;
import cosmos.rules.EditionGenerated.CommandRow;
import cosmos.rules.TablesGenerated.Command;
import cosmos.rules.TablesGenerated.Rejection;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The help on commands and things. */
final class Help extends Handlers {
    Help(Scene scene, Arguments arguments) {
        super(scene, arguments);
    }

    /** A wrong guess that ends the turn could not be undone, so a careful edition makes none. */
    static Mistake unknownCommand(Edition edition, String word) {
        boolean careful = edition.plainArguments();
        List<Choice<Command>> offered = Choice.commands(edition);
        offered.removeIf(choice -> careful && edition.command(choice.meaning()).endsTurn());
        return Arguments.suggesting(
                new Mistake(
                        Rejection.UNKNOWN_COMMAND,
                        Message.INPUT_UNKNOWN_COMMAND,
                        Screen.quoted(word)),
                careful,
                word,
                offered);
    }

    private void showCommands() {
        Table table = new Table(screen, "ll");
        for (Command command : Command.ALL) {
            CommandRow row = edition.command(command);
            if (!row.words().isEmpty()) {
                table.addCells(Arguments.usageOf(row), screen.fill(Message.helpOf(command)));
            }
        }
        table.printTable();
    }

    private void explainCommand(Command command) {
        CommandRow row = edition.command(command);
        screen.printHeading(Arguments.usageOf(row));
        screen.say(Message.manualOf(command));
        if (row.words().size() > 1) {
            screen.say(
                    Message.INPUT_OTHER_WORDS,
                    Screen.listed(
                            row.words().stream().skip(1).map(word -> "`" + word + "`").toList()));
        }
    }

    private static <T> void addTopics(
            List<Choice<Runnable>> topics, List<Choice<T>> things, Consumer<T> explain) {
        for (Choice<T> thing : things) {
            topics.add(
                    new Choice<>(thing.id(), thing.title(), () -> explain.accept(thing.meaning())));
        }
    }

    /** Buildings, ships and technologies are one list, so a name must be clear among them all. */
    private void explainThing() throws Mistake {
        List<Choice<Runnable>> topics = new ArrayList<>();
        addTopics(topics, Choice.BUILDINGS, new Shop(scene)::explainBuilding);
        addTopics(topics, Choice.SHIPS, new Shop(scene)::explainShip);
        addTopics(topics, Choice.TECHS, new Research(scene)::explainTech);
        if (!arguments.names(topics)) {
            String word = arguments.peek();
            throw Arguments.suggesting(
                    new Mistake(
                            Rejection.UNKNOWN_NAME,
                            Message.INPUT_UNKNOWN_TOPIC,
                            Screen.quoted(word)),
                    true,
                    word,
                    topics);
        }
        arguments.takeChoice(topics).run();
    }

    void help() throws Mistake {
        arguments.join();
        Optional<Command> command = Choice.findCommand(edition, arguments.peek());
        if (arguments.isEmpty()) {
            showCommands();
        } else if (command.isPresent()) {
            explainCommand(command.get());
        } else if (edition.plainArguments()) {
            explainThing();
        } else {
            throw unknownCommand(edition, arguments.peek());
        }
    }
}
