package cosmos.cli;

import cosmos.ui.CatalogueGenerated.Message;

/** Epic Cosmos, a turn-based space strategy game. */
public final class Main {
    private static final String VERSION = "cosmos 1.0.0";

    private Main() {}

    private static void run(Console console, Options options) {
        if (options.has(Option.HELP)) {
            console.screen.printLine(console.screen.fill(Message.USAGE_HELP));
        } else if (options.has(Option.VERSION)) {
            console.screen.printLine(VERSION);
        } else if (options.has(Option.SIMULATE)) {
            Simulate.simulate(console, options);
        } else if (options.has(Option.RNG)) {
            new Probes(console).printDraws(options);
        } else if (options.has(Option.CHECKSUM)) {
            new Probes(console).printChecksums();
        } else if (options.has(Option.GALAXY)) {
            new Probes(console).printGalaxy(options);
        } else if (options.has(Option.BATTLE)) {
            new Probes(console).printBattles();
        } else if (options.has(Option.ARENA)) {
            Arena.runArena(console, options);
        } else if (options.has(Option.VERIFY_SAVE)) {
            new Probes(console).verifySaves(options.files());
        } else {
            Play.play(console, options);
        }
    }

    public static void main(String[] arguments) {
        Console console = new Console();
        Thread.setDefaultUncaughtExceptionHandler(console);
        try {
            run(console, Options.parseOptions(console.screen, Platform.exactArguments(arguments)));
        } catch (UsageMistake mistake) {
            console.refuseUsage(mistake.getMessage());
        }
        console.flushScreen();
        console.exit();
    }
}
