package cosmos.cli;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;

/** Epic Cosmos, a turn-based space strategy game. */
public final class Main {
    private static final String VERSION = "cosmos 1.0.0";

    private Main() {}

    private static void run(Console console, Options options) {
        Screen screen = console.screen();
        if (options.has(Option.HELP)) {
            screen.printLine(screen.fill(Message.USAGE_HELP));
        } else if (options.has(Option.VERSION)) {
            screen.printLine(VERSION);
        } else {
            screen.setEdition(options.edition());
            runMode(console, options);
        }
    }

    private static void runMode(Console console, Options options) {
        if (options.has(Option.SIMULATE)) {
            Simulate.simulate(console, options);
        } else if (options.has(Option.RNG)) {
            new Probes(console, options).printDraws();
        } else if (options.has(Option.CHECKSUM)) {
            new Probes(console, options).printChecksums();
        } else if (options.has(Option.GALAXY)) {
            new Probes(console, options).printGalaxy();
        } else if (options.has(Option.BATTLE)) {
            new Probes(console, options).printBattles();
        } else if (options.has(Option.ARENA)) {
            ArenaMode.runArena(console, options);
        } else if (options.has(Option.VERIFY_SAVE)) {
            new Probes(console, options).verifySaves();
        } else {
            Play.play(console, options);
        }
    }

    public static void main(String[] arguments) {
        Console console = new Console();
        Thread.setDefaultUncaughtExceptionHandler(console);
        try {
            run(
                    console,
                    Options.parseOptions(console.screen(), Platform.exactArguments(arguments)));
        } catch (UsageMistake mistake) {
            console.refuseUsage(mistake.getMessage());
        }
        console.flushScreen();
        console.exit();
    }
}
