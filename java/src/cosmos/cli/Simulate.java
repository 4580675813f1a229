package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_EMPIRES;
import static cosmos.rules.TablesGenerated.MIN_SYSTEMS;
import static cosmos.ui.Screen.padLeft;
import static cosmos.ui.Screen.padRight;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Checksum;
import cosmos.core.Dice;
import cosmos.core.Text;
import cosmos.rules.Edition;
import cosmos.rules.Empire;
import cosmos.rules.Galaxy;
import cosmos.rules.Goals;
import cosmos.rules.Outcome;
import cosmos.rules.Setup;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.Turn;
import cosmos.rules.Victory;
import cosmos.rules.World;
import cosmos.save.Writer;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Games are played a batch at a time, by any thread, and reported in order. So neither the output
 * nor the memory depends on how many there are of either.
 */
final class Simulate {
    /** The state is a checksum, worked out only for CSV. */
    private record Played(
            int game, long seed, int systems, int empires, Outcome outcome, long state) {}

    /** What the seats of one personality achieved. */
    private static final class Tally {
        long seats;
        long wins;
        long winningTurns;
    }

    /** Each thread that runs it takes the next game until none is left. */
    private final class Batch implements Runnable {
        final Played[] results;
        private final int first;
        private final AtomicInteger taken = new AtomicInteger();

        Batch(int first) {
            this.first = first;
            results = new Played[Math.min(BATCH_GAMES, games - first)];
        }

        @Override
        public void run() {
            for (int index = taken.getAndIncrement();
                    index < results.length;
                    index = taken.getAndIncrement()) {
                results[index] = simulateGame(first + index);
            }
        }
    }

    private static final int BATCH_GAMES = 1000;
    private static final int MAX_THREADS = 32;
    private static final int PROGRESS_WIDTH = 24;

    private final Console console;
    private final Screen screen;
    private final Trace trace;
    private final int games;
    private final int threads;
    private final Edition edition;
    private final Difficulty difficulty;
    private final long firstSeed;
    private final Galaxy.Sizes sizes;
    private final boolean csv;

    private final Map<Personality, Tally> tallies = new EnumMap<>(Personality.class);
    private final Map<Ending, Integer> endings = new EnumMap<>(Ending.class);
    private long totalTurns;
    private long totalSystems;

    private Simulate(Console console, Options options, Trace trace) {
        this.console = console;
        this.trace = trace;
        screen = console.screen();
        games = (int) options.number(Option.SIMULATE, 0);
        threads =
                options.has(Option.TRACE)
                        ? 1
                        : (int) Math.min(options.number(Option.JOBS, 1), MAX_THREADS);
        edition = options.edition();
        difficulty = options.difficulty();
        firstSeed = options.seedOrDefault();
        sizes = options.sizes();
        csv = "csv".equals(options.optionValue(Option.FORMAT));
        for (Personality personality : Personality.ALL) {
            tallies.put(personality, new Tally());
        }
    }

    private static Personality personalityOf(int game, int seat) {
        return Personality.ALL.get((game + seat) % Personality.ALL.size());
    }

    private Played simulateGame(int game) {
        long seed = (firstSeed + game) & Dice.MAX_SEED;
        World world = new Setup(edition, difficulty, seed, sizes, false).createWorld();
        for (Empire empire : world.empires()) {
            empire.setPersonality(personalityOf(game, empire.seat().number()));
        }
        trace.beginGame(game);
        while (!Victory.isOver(world)) {
            Turn.playTurn(world, false, trace);
        }
        long state = csv ? Checksum.checksum(Writer.writeState(world)) : 0;
        return new Played(
                game,
                seed,
                world.systems().size(),
                world.empires().size(),
                world.outcome().orElseThrow(),
                state);
    }

    /** The calling thread is the first worker. */
    private Played[] playBatch(int first) {
        Batch batch = new Batch(first);
        List<Thread> helpers = new ArrayList<>();
        while (helpers.size() + 1 < Math.min(threads, batch.results.length)) {
            Thread helper = new Thread(batch);
            helper.start();
            helpers.add(helper);
        }
        batch.run();
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException interruption) {
            throw new IllegalStateException("nothing interrupts the main thread", interruption);
        }
        return batch.results;
    }

    private void addToTotals(Played played) {
        for (int seat = 0; seat < played.empires(); seat++) {
            tallies.get(personalityOf(played.game(), seat)).seats++;
        }
        Tally winner =
                tallies.get(personalityOf(played.game(), played.outcome().winner().number()));
        winner.wins++;
        winner.winningTurns += played.outcome().turn();
        endings.merge(played.outcome().kind(), 1, Integer::sum);
        totalTurns += played.outcome().turn();
        totalSystems += played.systems();
    }

    private void writeRow(Played played) {
        StringJoiner seats = new StringJoiner("+");
        for (int seat = 0; seat < played.empires(); seat++) {
            seats.add(personalityOf(played.game(), seat).id());
        }
        screen.printLine(
                Text.join(
                        ",",
                        List.of(
                                played.seed(),
                                played.systems(),
                                seats,
                                played.outcome().winner().number(),
                                played.outcome().kind(),
                                played.outcome().turn(),
                                played.state())));
    }

    private static long quotient(long dividend, long divisor) {
        return divisor == 0 ? 0 : dividend / divisor;
    }

    static String row(List<?> cells) {
        return padRight(cells.get(0).toString(), 20)
                + padLeft(cells.get(1), 10)
                + padLeft(cells.get(2), 10)
                + padLeft(cells.get(3), 8)
                + padLeft(cells.get(4), 12);
    }

    private long winsBy(Ending ending) {
        return endings.getOrDefault(ending, 0);
    }

    /** Sizes that the seed chooses are the usual ones, whose goal is not scaled. */
    private int economicGoal() {
        return Goals.scaleGoals(
                        edition,
                        sizes.systems().orElse(MIN_SYSTEMS),
                        sizes.empires().orElse(MAX_EMPIRES))
                .economy();
    }

    private void showTotals() {
        screen.printLine(screen.fill(Message.SIMULATION_TITLE, games, firstSeed));
        screen.printLine(
                screen.fill(Message.SIMULATION_LIMITS, edition.turnLimit(), economicGoal()));
        screen.printLine(row(screen.columnTitles(Message.SIMULATION_COLUMNS)));
        for (Personality personality : Personality.ALL) {
            Tally own = tallies.get(personality);
            String share = quotient(100 * own.wins, own.seats) + "%";
            screen.printLine(
                    row(
                            List.of(
                                    screen.fill(Message.of(personality)),
                                    own.seats,
                                    own.wins,
                                    share,
                                    quotient(own.winningTurns, own.wins))));
        }
        screen.printLine(
                screen.fill(
                        Message.SIMULATION_ENDINGS,
                        winsBy(Ending.CONQUEST),
                        winsBy(Ending.SCIENCE),
                        winsBy(Ending.ECONOMY),
                        winsBy(Ending.POINTS)));
        screen.printLine(
                screen.fill(Message.SIMULATION_AVERAGES, totalTurns / games, totalSystems / games));
    }

    /** The last batch wipes the line. */
    private void showProgress(int done) {
        if (games > BATCH_GAMES && Platform.isTerminal(Platform.ERROR)) {
            console.printError(
                    padRight(done < games ? done + " / " + games : "", PROGRESS_WIDTH) + "\r");
        }
    }

    private void playAll() {
        screen.print(csv ? "seed,systems,seats,winner,kind,turn,state\n" : "");
        for (int first = 0; first < games; first += BATCH_GAMES) {
            for (Played played : playBatch(first)) {
                if (csv) {
                    writeRow(played);
                } else {
                    addToTotals(played);
                }
            }
            console.flushScreen();
            showProgress(first + BATCH_GAMES);
        }
        if (!csv) {
            showTotals();
        }
    }

    static void simulate(Console console, Options options) {
        Trace trace = new Trace(console, options);
        if (trace.openTrace()) {
            new Simulate(console, options, trace).playAll();
            console.flushScreen();
            trace.closeTrace();
        }
    }
}
