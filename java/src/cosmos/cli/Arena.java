package cosmos.cli;

import static cosmos.rules.TablesGenerated.ARENA_UNITS;

import cosmos.core.Dice;
import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.BattleRecord;
import cosmos.rules.BattleRecord.Round;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.Doctrine;
import cosmos.rules.Force;
import cosmos.rules.Ships;
import cosmos.rules.Tactics;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Doctrines;
import cosmos.ui.Reports;
import cosmos.ui.Screen;
import cosmos.ui.Table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two doctrines, A and B, fight with equal fleets. B is the first side of every second fight. */
final class Arena {
    private static final List<String> LETTERS = List.of("A", "B");

    private final Screen screen;
    private final List<Doctrine> doctrines;
    private final long seed;

    private Arena(Screen screen, List<Doctrine> doctrines, long seed) {
        this.screen = screen;
        this.doctrines = doctrines;
        this.seed = seed;
    }

    /** One kind makes up most of the fleet, so that there is a situation to read. */
    private static Force drawFleet(Dice dice) {
        int[] units = new int[ARENA_UNITS.length];
        int mainKind = dice.below(units.length);
        for (int kind = 0; kind < units.length; kind++) {
            units[kind] = dice.below(ARENA_UNITS[kind] / 3 + 1);
        }
        units[mainKind] += ARENA_UNITS[mainKind];
        return Force.of(new Ships(units[0], units[1], units[2], units[3]), units[4], 0, 0);
    }

    private BattleRecord stageFight(int game) {
        Dice dice = new Dice(seed + game);
        Force fleet = drawFleet(dice);
        return Tactics.fightWithTactics(
                new Round(fleet, fleet),
                doctrines.get(game % 2),
                doctrines.get(1 - game % 2),
                dice);
    }

    private static Optional<Side> strongerSide(Round left) {
        int lead = Tactics.forceStrength(left.first()) - Tactics.forceStrength(left.second());
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Side.FIRST : Side.SECOND);
    }

    private void showFight() {
        BattleRecord battle = stageFight(0);
        Reports.showForces(screen, battle, Message.ARENA_FORCE_COLUMNS);
        Doctrines.showMoves(screen, battle, LETTERS);
        Optional<Side> winner = strongerSide(battle.end());
        if (winner.isPresent()) {
            screen.say(Message.ARENA_WON, LETTERS.get(winner.get().ordinal()));
        } else {
            screen.say(Message.ARENA_DRAWN);
        }
    }

    private void showWins(int games) {
        long[] wins = new long[2];
        long[] overruns = new long[2];
        for (int game = 0; game < games; game++) {
            BattleRecord battle = stageFight(game);
            Side winner = strongerSide(battle.end()).orElse(null);
            for (Side side : Side.values()) {
                int index = (side.ordinal() + game) % 2;
                wins[index] += side == winner ? 1 : 0;
                overruns[index] += battle.countOverruns(side);
            }
        }
        Table table = new Table(screen, "lrrr", Message.ARENA_COLUMNS);
        for (int index = 0; index < 2; index++) {
            table.addCells(
                    LETTERS.get(index),
                    wins[index],
                    100 * wins[index] / games + "%",
                    overruns[index]);
        }
        table.printTable();
        screen.say(Message.ARENA_DRAWS, games - wins[0] - wins[1]);
    }

    static void runArena(Console console, Options options) {
        Screen screen = console.screen;
        List<Doctrine> doctrines = new ArrayList<>();
        for (String path : options.files()) {
            try {
                doctrines.add(Doctrines.compileFile(screen, path, Files.readFile(path)));
            } catch (Doctrines.Refused refusal) {
                console.refuse(refusal.getMessage());
            }
        }
        if (doctrines.size() < 2) {
            return;
        }
        int games = (int) options.number(Option.GAMES, 1);
        Arena arena = new Arena(screen, doctrines, options.seedOrDefault());
        screen.printLine(screen.fill(Message.ARENA_TITLE, games, arena.seed));
        for (int index = 0; index < 2; index++) {
            String path = Unicode.printable(options.files().get(index), Words.MAX_LINE_BYTES);
            screen.printLine(LETTERS.get(index) + ": " + path);
        }
        if (games == 1) {
            arena.showFight();
        } else {
            arena.showWins(games);
        }
    }
}
