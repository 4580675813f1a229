package cosmos.ui;

import cosmos.core.Words;
import cosmos.rules.Edition;
import cosmos.rules.EditionGenerated.CommandRow;
import cosmos.rules.Setup;
import cosmos.rules.TablesGenerated.Command;
import cosmos.rules.TablesGenerated.Rejection;
import cosmos.rules.Victory;
import cosmos.save.Journal;
import cosmos.save.Save;
import cosmos.save.Writer;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;
import java.util.Optional;

/** Finds the command that a line names, and hands it to its handler. The edition has the table. */
public final class Commands extends Handlers {
    /** It is called with a number of arguments that its command allows. */
    @FunctionalInterface
    private interface Handler {
        void run() throws Mistake;
    }

    private final Game game;
    private final Command command;

    private Commands(Game game, Command command, List<String> words) {
        super(game.scene(), new Arguments(game.scene(), command, words));
        this.game = game;
        this.command = command;
    }

    /** There is no default, so that a command without a handler stops the build. */
    private Handler handler() {
        return switch (command) {
            case HELP -> new Help(scene, arguments)::help;
            case STATUS -> new Status(scene)::showStatus;
            case MAP -> this::map;
            case SYSTEM -> this::system;
            case PLANETS -> new Planets(scene)::showPlanets;
            case FLEET_LIST -> new Fleets(scene)::showFleets;
            case TECH -> new Research(scene)::showTech;
            case RESEARCH -> new Actions(scene, arguments)::research;
            case BUILD -> new Purchases(scene, arguments)::build;
            case SHIP -> new Purchases(scene, arguments)::ship;
            case GO -> new FleetOrders(scene, arguments)::go;
            case STOP -> new FleetOrders(scene, arguments)::stop;
            case RALLY -> new FleetOrders(scene, arguments)::rally;
            case FORECAST -> new Forecasts(scene, arguments)::forecast;
            case COLONISE -> new Purchases(scene, arguments)::colonise;
            case CANCEL -> new Purchases(scene, arguments)::cancel;
            case UNDO -> game::undoLastOrder;
            case EMPIRES -> new Empires(scene)::showEmpires;
            case WAR -> new Actions(scene, arguments)::war;
            case PEACE -> new Actions(scene, arguments)::peace;
            case END -> () -> advance(1, false);
            case WAIT -> () -> advance(takeTurns(), false);
            case AUTO -> () -> advance(takeTurns(), true);
            case BATTLE -> new Reports(scene)::showReport;
            case DOCTRINE -> () -> new Actions(scene, arguments).doctrine(game.storage());
            case NEWS -> new News(scene)::showNews;
            case HISTORY -> new Reports(scene)::showHistory;
            case SAVE -> () -> new Saving(game).save(arguments);
            case LOAD -> () -> new Saving(game).load(arguments);
            case SLOTS -> () -> new SlotList(screen).showSlots(game.storage());
            case DUMP ->
                    game.answersInJson()
                            ? new Protocol(scene)::addStateToAnswer
                            : new Dump(scene)::showDump;
            case QUIT -> game::quit;
        };
    }

    private boolean takeStrength() {
        return edition.decisionAids() && arguments.takeIf("strength");
    }

    /** {@code strength} may stand before the system or after it. */
    private void map() throws Mistake {
        boolean alone = arguments.isEmpty();
        boolean strengthFirst = takeStrength();
        int centre = arguments.isEmpty() ? player.home() : targets.takeSeenSystem();
        boolean byStrength = strengthFirst || takeStrength();
        arguments.finish();
        new GalaxyMap(scene, byStrength).showMap(centre);
        if (alone && !Victory.isOver(world)) {
            new Status(scene).showStatus();
        }
    }

    private void system() throws Mistake {
        int system = targets.takeSeenSystem();
        arguments.finish();
        new Planets(scene).showSystem(system);
    }

    private int takeTurns() throws Mistake {
        return arguments.takeNumber(1, edition.turnLimit());
    }

    private void advance(int turns, boolean autopilot) {
        game.playTurns(turns, autopilot);
        new Saving(game).autosave();
        new Status(scene).showStatus();
    }

    /** An order that changed the world is autosaved at once, and can be taken back. */
    private void runAndKeep(String line) throws Mistake {
        Save before = new Save(Setup.copyWorld(world), new Journal(journal));
        handler().run();
        if (Writer.writeState(before.world()).equals(Writer.writeState(game.world()))) {
            return;
        }
        if (edition.command(command).answered()) {
            game.undo().noteAnswer();
        } else if (command != Command.UNDO) {
            game.undo().keep(line, before);
        }
        new Saving(game).autosave();
    }

    private void run(String line) throws Mistake {
        CommandRow row = edition.command(command);
        boolean givesOrder = row.acts() && !arguments.onlyShow();
        if (givesOrder && Victory.isOver(world)) {
            throw new Mistake(Rejection.GAME_OVER, Message.ENDING_OVER);
        }
        arguments.checkCount();
        if (givesOrder && !row.endsTurn() && edition.keepsOrders()) {
            runAndKeep(line);
        } else {
            handler().run();
        }
    }

    /** A path counts as one word and stays as it was typed. The word {@code off} alone is none. */
    public static List<String> splitCommand(Edition edition, String line) {
        List<String> words = Words.splitWords(line);
        if (words.size() > 2 || (words.size() == 2 && !words.get(1).equals(Doctrines.OFF))) {
            Optional<Command> command = Choice.findCommand(edition, words.get(0));
            if (command.isPresent() && edition.command(command.get()).path()) {
                return List.of(words.get(0), Words.afterFirstWord(line));
            }
        }
        return words;
    }

    public static void runCommand(Game game, List<String> words) {
        Edition edition = game.world().edition();
        Command implied = Victory.isOver(game.world()) ? Command.QUIT : Command.MAP;
        Command command =
                words.isEmpty() ? implied : Choice.findCommand(edition, words.get(0)).orElse(null);
        try {
            if (command == null) {
                throw Help.unknownCommand(edition, words.get(0));
            }
            new Commands(game, command, words.isEmpty() ? words : words.subList(1, words.size()))
                    .run(Words.normalForm(words));
        } catch (Mistake mistake) {
            mistake.explain(game.scene());
        }
        game.finishAnswer(command);
    }
}
