package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;
import static cosmos.rules.TablesGenerated.MAX_PROBE_BONUS;
import static cosmos.rules.TablesGenerated.MAX_PROBE_FORTS;
import static cosmos.rules.TablesGenerated.MAX_SHIPS;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Checksum;
import cosmos.core.Dice;
import cosmos.core.Text;
import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.Combat;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.Galaxy;
import cosmos.rules.Galaxy.GeneratedPlanet;
import cosmos.rules.Ships;
import cosmos.rules.Side;
import cosmos.save.Content;
import cosmos.save.Fault;
import cosmos.save.Reader;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;
import cosmos.ui.SlotList;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Modes that each show one part of the port, so that a new one can be checked piece by piece. */
final class Probes {
    private static final int DRAWS_PER_WRITE = 4096;

    /** The highest value of each number that describes a force. */
    private static final int[] FORCE_LIMITS = {
        MAX_SHIPS,
        MAX_SHIPS,
        MAX_SHIPS,
        MAX_SHIPS,
        MAX_PROBE_FORTS,
        MAX_PROBE_BONUS,
        MAX_PROBE_BONUS
    };

    private final Console console;
    private final Options options;
    private final Screen screen;
    private final Lines input = Lines.ofStandardInput();

    Probes(Console console, Options options) {
        this.options = options;
        this.console = console;
        screen = console.screen();
    }

    void printDraws() {
        Dice dice = new Dice(options.seedOrDefault());
        for (long left = options.number(Option.RNG, 0); left > 0; left--) {
            screen.print(dice.draw() + "\n");
            if (left % DRAWS_PER_WRITE == 0) {
                console.flushScreen();
            }
        }
    }

    private void refuseLine(Message reason) {
        console.refuseFile(
                screen.fill(Message.USAGE_STDIN),
                screen.fill(Message.USAGE_LINE, input.number()) + ": " + screen.fill(reason));
    }

    private void answerLines(Consumer<String> answer) {
        Line line = input.readLine();
        while (!line.stopsReading()) {
            if (line.isOk()) {
                answer.accept(line.text());
            } else {
                refuseLine(line.excuse());
            }
            console.flushScreen();
            line = input.readLine();
        }
        Lines.finishReading(console, screen.fill(Message.USAGE_STDIN), line);
    }

    private static String printable(String text) {
        return Unicode.printable(text, MAX_LINE_BYTES);
    }

    private void answerChecksum(String line) {
        if (!line.isEmpty()) {
            screen.printLine(printable(line) + " " + Checksum.checksum(line));
        }
    }

    void printChecksums() {
        answerLines(this::answerChecksum);
    }

    private static String joined(List<?> parts) {
        return Text.join(",", parts);
    }

    private void printEntry(String key, Object... parts) {
        screen.printLine(key + "=" + joined(List.of(parts)));
    }

    private void printLayout(Galaxy galaxy) {
        for (int system = 0; system < galaxy.systemCount(); system++) {
            printEntry(
                    "system." + system,
                    galaxy.name(system),
                    galaxy.column(system),
                    galaxy.row(system));
            printEntry("lanes." + system, galaxy.neighbours(system).toArray());
        }
    }

    void printGalaxy() {
        Dice dice = new Dice(options.seedOrDefault());
        Galaxy galaxy = Galaxy.generateGalaxy(options.edition(), dice, options.sizes());
        printEntry("seed", galaxy.seed());
        printEntry("systems", galaxy.systemCount());
        printEntry("planets", galaxy.planets().size());
        printEntry("empires", galaxy.starts().size());
        printLayout(galaxy);
        for (int index = 0; index < galaxy.planets().size(); index++) {
            GeneratedPlanet planet = galaxy.planets().get(index);
            printEntry(
                    "planet." + index,
                    planet.kind(),
                    planet.system(),
                    planet.orbit(),
                    joined(planet.richness().toList()));
        }
        for (int index = 0; index < galaxy.starts().size(); index++) {
            Galaxy.Start seat = galaxy.starts().get(index);
            printEntry("seat." + index, seat.identity(), seat.personality(), seat.home());
        }
        printEntry("rng", dice.state());
    }

    private static Optional<Force> parseForce(List<String> words) {
        if (words.size() != FORCE_LIMITS.length) {
            return Optional.empty();
        }
        int[] numbers = new int[FORCE_LIMITS.length];
        for (int index = 0; index < numbers.length; index++) {
            OptionalLong number = Words.parseNumber(words.get(index), 0, FORCE_LIMITS[index]);
            if (number.isEmpty()) {
                return Optional.empty();
            }
            numbers[index] = (int) number.getAsLong();
        }
        Ships ships = new Ships(numbers[0], numbers[1], numbers[2], numbers[3]);
        return Optional.of(Force.of(ships, numbers[4], numbers[5], numbers[6]));
    }

    private void printBattle(BattleRecord battle) {
        int number = 0;
        for (Round round : battle.rounds()) {
            String forces =
                    joined(round.first().units().toList())
                            + " vs "
                            + joined(round.second().units().toList());
            screen.printLine("round " + number++ + ": " + forces);
        }
        Optional<Side> winner = battle.battleWinner();
        screen.printLine(
                "winner: "
                        + (winner.isEmpty()
                                ? "none"
                                : winner.get().name().toLowerCase(Locale.ROOT)));
    }

    private void answerBattle(String line) {
        List<String> words = Words.splitWords(line);
        if (Words.isComment(words)) {
            screen.printLine(printable(Words.normalForm(words)));
        } else if (!words.isEmpty()) {
            int versus = words.indexOf("vs");
            Optional<Force> first = parseForce(words.subList(0, Math.max(0, versus)));
            Optional<Force> second = parseForce(words.subList(versus + 1, words.size()));
            if (first.isPresent() && second.isPresent()) {
                printBattle(
                        new Combat(options.edition()).fight(new Round(first.get(), second.get())));
            } else {
                refuseLine(Message.USAGE_BATTLE);
            }
        }
    }

    void printBattles() {
        answerLines(this::answerBattle);
    }

    /** Returns the verdict. */
    private String verifySave(String path) {
        Content content = WholeFiles.readFile(path);
        try {
            if (content.isOk()) {
                Reader.readSave(content.bytes());
            } else {
                console.noteRefusal();
            }
            return new SlotList(screen).describeRead(content.status());
        } catch (Fault fault) {
            console.noteRefusal();
            return new SlotList(screen).describeFault(fault);
        }
    }

    void verifySaves() {
        for (String path : options.files()) {
            screen.printLine(printable(path) + ": " + verifySave(path));
            console.flushScreen();
        }
    }
}
