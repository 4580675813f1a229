package cosmos.ui;

import static cosmos.rules.TablesGenerated.TURN_LIMIT;

import cosmos.core.Words;
import cosmos.rules.Victory;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;

/** Finds the command that a line names, and runs it or shows its view. */
public final class Commands extends View {
    private final Game game;
    private final Arguments arguments;

    private Commands(Game game, List<String> words) {
        super(game);
        this.game = game;
        arguments = new Arguments(game, words);
    }

    private void showCommands() {
        Table table = new Table(screen, "ll");
        for (Command command : Command.ALL) {
            table.addCells(command.usage, screen.fill(command.help()));
        }
        table.printTable();
    }

    private void commandHelp() throws Mistake {
        Command command = arguments.commandArgument();
        screen.printHeading(command.usage);
        screen.say(command.manual());
    }

    private void showHome() {
        new Map(game).showMap(player.home);
        if (!Victory.isOver(world)) {
            new Status(game).showStatus();
        }
    }

    private int lookAtSystem() throws Mistake {
        int system = arguments.systemArgument();
        if (!sees(system)) {
            throw new Mistake(screen.fill(Message.SYSTEM_UNKNOWN, system + 1));
        }
        return system;
    }

    private void commandQuit() {
        screen.say(Message.ENDING_GOODBYE);
        game.finished = true;
    }

    /** For a command that would otherwise need arguments. False if it has no view. */
    private boolean showView(Command command) {
        switch (command) {
            case HELP -> showCommands();
            case MAP -> showHome();
            case RESEARCH -> new Research(game).showTech();
            case BUILD -> new Shop(game).showBuildings();
            case SHIP -> new Shop(game).showShips();
            case COLONISE -> new Planets(game).showFreePlanets();
            case DOCTRINE -> Doctrines.showDoctrine(screen, world);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void carryOut(Command command) throws Mistake {
        Actions actions = new Actions(game, arguments);
        switch (command) {
            case HELP -> commandHelp();
            case MAP -> new Map(game).showMap(lookAtSystem());
            case SYSTEM -> new Planets(game).showSystem(lookAtSystem());
            case PLANETS -> new Planets(game).showPlanets();
            case TECH -> new Research(game).showTech();
            case RESEARCH -> actions.commandResearch();
            case BUILD -> actions.commandBuild();
            case SHIP -> actions.commandShip();
            case GO -> actions.commandGo();
            case STOP -> actions.commandStop();
            case COLONISE -> actions.commandColonise();
            case EMPIRES -> new Empires(game).showEmpires();
            case WAR -> actions.commandWar();
            case PEACE -> actions.commandPeace();
            case END -> game.advanceTurns(1, false);
            case WAIT -> game.advanceTurns(arguments.numberArgument(1, TURN_LIMIT), false);
            case AUTO -> game.advanceTurns(arguments.numberArgument(1, TURN_LIMIT), true);
            case BATTLE -> new Reports(game).showReport();
            case DOCTRINE -> Doctrines.commandDoctrine(game, arguments.wordArgument());
            case NEWS -> new News(game).showNews();
            case HISTORY -> new Reports(game).showHistory();
            case SAVE -> new Saving(game).commandSave(arguments);
            case LOAD -> new Saving(game).commandLoad(arguments);
            case SLOTS -> new Saving(game).commandSlots();
            case DUMP -> new Dump(game).showDump();
            case QUIT -> commandQuit();
            default -> throw new AssertionError(command);
        }
    }

    private void run() throws Mistake {
        Command command = arguments.commandArgument();
        if (arguments.remaining() == 0 && showView(command)) {
            return;
        }
        if (command.use == Command.Use.IN_PLAY && Victory.isOver(world)) {
            throw new Mistake(screen.fill(Message.ENDING_OVER));
        }
        if (!command.takes(arguments.remaining())) {
            throw new Mistake(screen.fill(Message.INPUT_USAGE, command.usage));
        }
        carryOut(command);
    }

    /** A path counts as one word, whatever it holds, and stays as it was typed. */
    public static List<String> splitCommand(String line) {
        List<String> words = Words.splitWords(line);
        boolean namesFile =
                words.size() > 1
                        && words.get(0).equals(Command.DOCTRINE.id())
                        && (words.size() > 2 || !words.get(1).equals(Doctrines.OFF));
        return namesFile ? List.of(words.get(0), Words.afterFirstWord(line)) : words;
    }

    public static void runCommand(Game game, List<String> words) {
        Command implied = Victory.isOver(game.world()) ? Command.QUIT : Command.MAP;
        try {
            new Commands(game, words.isEmpty() ? List.of(implied.id()) : words).run();
        } catch (Mistake mistake) {
            mistake.explain(game.screen);
        }
    }
}
