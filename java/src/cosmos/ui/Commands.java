package cosmos.ui;

import cosmos.core.Words;
import cosmos.rules.Edition;
import cosmos.rules.EditionGenerated.CommandRow;
import cosmos.rules.TablesGenerated.Command;
import cosmos.rules.Victory;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;
import java.util.Optional;

/** Finds the command that a line names, and hands it to its handler. The edition has the table. */
public final class Commands extends View {
    /** It is called with a number of arguments that its command allows. */
    @FunctionalInterface
    private interface Handler {
        void run() throws Mistake;
    }

    private final Game game;
    private final Arguments arguments;

    private Commands(Game game, List<String> words) {
        super(game.scene());
        this.game = game;
        arguments = new Arguments(scene, words);
    }

    /** There is no default, so that a command without a handler stops the build. */
    private Handler handlerOf(Command command) {
        Actions actions = new Actions(scene, arguments);
        return switch (command) {
            case HELP -> this::help;
            case MAP -> this::map;
            case SYSTEM -> () -> new Planets(scene).showSystem(takeSeenSystem());
            case PLANETS -> new Planets(scene)::showPlanets;
            case TECH -> new Research(scene)::showTech;
            case RESEARCH -> actions::research;
            case BUILD -> actions::build;
            case SHIP -> actions::ship;
            case GO -> actions::go;
            case STOP -> actions::stop;
            case COLONISE -> actions::colonise;
            case EMPIRES -> new Empires(scene)::showEmpires;
            case WAR -> actions::war;
            case PEACE -> actions::peace;
            case END -> () -> advance(1, false);
            case WAIT -> () -> advance(takeTurns(), false);
            case AUTO -> () -> advance(takeTurns(), true);
            case BATTLE -> new Reports(scene)::showReport;
            case DOCTRINE -> () -> actions.doctrine(game.storage());
            case NEWS -> new News(scene)::showNews;
            case HISTORY -> new Reports(scene)::showHistory;
            case SAVE -> () -> new Saving(game).save(arguments);
            case LOAD -> () -> new Saving(game).load(arguments);
            case SLOTS -> () -> new SlotList(screen).showSlots(game.storage());
            case DUMP -> new Dump(scene)::showDump;
            case QUIT -> game::quit;
        };
    }

    private String usageOf(Command command) {
        CommandRow row = edition.command(command);
        return row.words().get(0) + (row.parameters().isEmpty() ? "" : " " + row.parameters());
    }

    private void help() throws Mistake {
        if (!arguments.isEmpty()) {
            Command command = arguments.takeCommand();
            screen.printHeading(usageOf(command));
            screen.say(Message.manualOf(command));
            return;
        }
        Table table = new Table(screen, "ll");
        for (Command command : Command.ALL) {
            if (!edition.command(command).words().isEmpty()) {
                table.addCells(usageOf(command), screen.fill(Message.helpOf(command)));
            }
        }
        table.printTable();
    }

    private void map() throws Mistake {
        boolean atHome = arguments.isEmpty();
        new GalaxyMap(scene).showMap(atHome ? player.home() : takeSeenSystem());
        if (atHome && !Victory.isOver(world)) {
            new Status(scene).showStatus();
        }
    }

    private int takeSeenSystem() throws Mistake {
        int system = arguments.takeSystem();
        if (!sight.seesSystem(system)) {
            throw new Mistake(Message.SYSTEM_UNKNOWN, system + 1);
        }
        return system;
    }

    private int takeTurns() throws Mistake {
        return arguments.takeNumber(1, edition.turnLimit());
    }

    private void advance(int turns, boolean autopilot) {
        game.playTurns(turns, autopilot);
        new Saving(game).autosave();
        new Status(scene).showStatus();
    }

    private static boolean takes(CommandRow row, int count) {
        int extra = count - row.required() - row.optional();
        return count >= row.required()
                && (extra <= 0 || (row.repeats() > 0 && extra % row.repeats() == 0));
    }

    private void run() throws Mistake {
        Command implied = Victory.isOver(world) ? Command.QUIT : Command.MAP;
        Command command = arguments.isEmpty() ? implied : arguments.takeCommand();
        CommandRow row = edition.command(command);
        boolean onlyShows = row.shows() && arguments.isEmpty();
        if (row.acts() && !onlyShows && Victory.isOver(world)) {
            throw new Mistake(Message.ENDING_OVER);
        }
        if (!onlyShows && !takes(row, arguments.remaining())) {
            throw new Mistake(Message.INPUT_USAGE, usageOf(command));
        }
        handlerOf(command).run();
    }

    /** A path counts as one word and stays as it was typed. The word {@code off} alone is none. */
    public static List<String> splitCommand(Edition edition, String line) {
        List<String> words = Words.splitWords(line);
        if (words.size() > 2 || (words.size() == 2 && !words.get(1).equals(Doctrines.OFF))) {
            Optional<Arguments.Alias<Command>> command =
                    Words.findName(words.get(0), Arguments.commandWords(edition));
            if (command.isPresent() && edition.command(command.get().meaning()).path()) {
                return List.of(words.get(0), Words.afterFirstWord(line));
            }
        }
        return words;
    }

    public static void runCommand(Game game, List<String> words) {
        try {
            new Commands(game, words).run();
        } catch (Mistake mistake) {
            mistake.explain(game.screen());
        }
    }
}
