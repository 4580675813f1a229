package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Unicode;
import cosmos.rules.Arena;
import cosmos.rules.Doctrine;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Doctrines;
import cosmos.ui.Reports;
import cosmos.ui.Screen;
import cosmos.ui.Table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The mode {@code --arena}: reads two doctrines, A and B, and shows how they fare. */
record ArenaMode(Screen screen, Arena arena) {
    private static final List<String> LETTERS = List.of("A", "B");

    private void showFight() {
        Arena.Fight fight = arena.stageFight(0);
        Reports.showForces(screen, fight.battle(), Message.ARENA_FORCE_COLUMNS);
        new Doctrines(screen, arena.edition()).showMoves(fight.battle(), LETTERS);
        if (fight.winner().isPresent()) {
            screen.say(Message.ARENA_WON, LETTERS.get(fight.winner().get().ordinal()));
        } else {
            screen.say(Message.ARENA_DRAWN);
        }
    }

    private void showWins(int games) {
        Table table = new Table(screen, "lrrr", Message.ARENA_COLUMNS);
        Iterator<String> letters = LETTERS.iterator();
        long draws = games;
        for (Arena.Standing standing : arena.holdContest(games)) {
            table.addCells(
                    letters.next(),
                    standing.wins(),
                    100 * standing.wins() / games + "%",
                    standing.overruns());
            draws -= standing.wins();
        }
        table.printTable();
        screen.say(Message.ARENA_DRAWS, draws);
    }

    static void runArena(Console console, Options options) {
        Screen screen = console.screen();
        List<Doctrine> doctrines = new ArrayList<>();
        for (String path : options.files()) {
            try {
                doctrines.add(
                        new Doctrines(screen, options.edition())
                                .compileFile(path, WholeFiles.readFile(path)));
            } catch (Doctrines.Refused refusal) {
                console.refuse(refusal.getMessage());
            }
        }
        if (doctrines.size() < LETTERS.size()) {
            return;
        }
        int games = (int) options.number(Option.GAMES, 1);
        long seed = options.seedOrDefault();
        screen.printLine(screen.fill(Message.ARENA_TITLE, games, seed));
        Iterator<String> letters = LETTERS.iterator();
        for (String path : options.files()) {
            screen.printLine(letters.next() + ": " + Unicode.printable(path, MAX_LINE_BYTES));
        }
        ArenaMode mode =
                new ArenaMode(
                        screen,
                        new Arena(options.edition(), doctrines.get(0), doctrines.get(1), seed));
        if (games == 1) {
            mode.showFight();
        } else {
            mode.showWins(games);
        }
    }
}
