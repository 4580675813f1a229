package cosmos.cli;

import static cosmos.rules.TablesGenerated.ECONOMIC_GOAL;
import static cosmos.rules.TablesGenerated.TURN_LIMIT;
import static cosmos.ui.Screen.padLeft;
import static cosmos.ui.Screen.padRight;

import cosmos.core.Checksum;
import cosmos.core.Dice;
import cosmos.core.Text;
import cosmos.rules.Galaxy;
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
    private record Outcome(
            int game,
            long seed,
            int systems,
            int empires,
            Ending ending,
            int winner,
            int turn,
            long state) {}

    /** What the seats of one personality achieved. */
    private static final class Results {
        long seats;
        long wins;
        long winningTurns;
    }

    /** Each thread that runs it takes the next game until none is left. */
    private final class Batch implements Runnable {
        final Outcome[] outcomes;
        private final int first;
        private final AtomicInteger taken = new AtomicInteger();

        Batch(int first) {
            this.first = first;
            outcomes = new Outcome[Math.min(BATCH_GAMES, games - first)];
        }

        @Override
        public void run() {
            for (int index = taken.getAndIncrement();
                    index < outcomes.length;
                    index = taken.getAndIncrement()) {
                outcomes[index] = simulateGame(first + index);
            }
        }
    }

    private static final int BATCH_GAMES = 1000;
    private static final int MAX_THREADS = 32;
    private static final int PROGRESS_WIDTH = 24;
    private static final List<Personality> PERSONALITIES = List.of(Personality.values());

    private final Console console;
    private final Screen screen;
    private final Trace trace;
    private final int games;
    private final int threads;
    private final long firstSeed;
    private final Galaxy.Sizes sizes;
    private final boolean csv;

    private final Map<Personality, Results> results = new EnumMap<>(Personality.class);
    private final long[] endings = new long[Ending.values().length];
    private long totalTurns;
    private long totalSystems;

    private Simulate(Console console, Options options, Trace trace) {
        this.console = console;
        this.trace = trace;
        screen = console.screen;
        games = (int) options.number(Option.SIMULATE, 0);
        threads =
                options.has(Option.TRACE)
                        ? 1
                        : (int) Math.min(options.number(Option.JOBS, 1), MAX_THREADS);
        firstSeed = options.seedOrDefault();
        sizes = options.sizes();
        csv = "csv".equals(options.optionValue(Option.FORMAT));
        for (Personality personality : PERSONALITIES) {
            results.put(personality, new Results());
        }
    }

    private static Personality personalityOf(int game, int seat) {
        return PERSONALITIES.get((game + seat) % PERSONALITIES.size());
    }

    private Outcome simulateGame(int game) {
        long seed = (firstSeed + game) & Dice.MAX_SEED;
        World world = World.createWorld(seed, sizes, false);
        int empires = world.galaxy.seats().size();
        for (int seat = 0; seat < empires; seat++) {
            world.empire(seat).personality = personalityOf(game, seat);
        }
        trace.beginGame(game);
        while (!Victory.isOver(world)) {
            Turn.playTurn(world, false, trace);
        }
        Victory victory = world.victory;
        long state = csv ? Checksum.checksum(Writer.writeState(world)) : 0;
        return new Outcome(
                game,
                seed,
                world.galaxy.systemCount(),
                empires,
                victory.kind(),
                victory.winner().seat,
                victory.turn(),
                state);
    }

    /** The calling thread is the first worker. */
    private Outcome[] playBatch(int first) {
        Batch batch = new Batch(first);
        List<Thread> helpers = new ArrayList<>();
        while (helpers.size() + 1 < Math.min(threads, batch.outcomes.length)) {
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
        return batch.outcomes;
    }

    private void addOutcome(Outcome outcome) {
        for (int seat = 0; seat < outcome.empires(); seat++) {
            results.get(personalityOf(outcome.game(), seat)).seats++;
        }
        Results winner = results.get(personalityOf(outcome.game(), outcome.winner()));
        winner.wins++;
        winner.winningTurns += outcome.turn();
        endings[outcome.ending().ordinal()]++;
        totalTurns += outcome.turn();
        totalSystems += outcome.systems();
    }

    private void writeRow(Outcome outcome) {
        StringJoiner seats = new StringJoiner("+");
        for (int seat = 0; seat < outcome.empires(); seat++) {
            seats.add(personalityOf(outcome.game(), seat).id());
        }
        screen.printLine(
                Text.join(
                        ",",
                        List.of(
                                outcome.seed(),
                                outcome.systems(),
                                seats,
                                outcome.winner(),
                                outcome.ending(),
                                outcome.turn(),
                                outcome.state())));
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
        return endings[ending.ordinal()];
    }

    private void showTotals() {
        screen.printLine(screen.fill(Message.SIMULATION_TITLE, games, firstSeed));
        screen.printLine(screen.fill(Message.SIMULATION_LIMITS, TURN_LIMIT, ECONOMIC_GOAL));
        screen.printLine(row(screen.columnTitles(Message.SIMULATION_COLUMNS)));
        for (Personality personality : PERSONALITIES) {
            Results own = results.get(personality);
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
            for (Outcome outcome : playBatch(first)) {
                if (csv) {
                    writeRow(outcome);
                } else {
                    addOutcome(outcome);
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
