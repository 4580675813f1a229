package cosmos.cli;

import cosmos.cli.OptionsGenerated.Option;

/** What changes when a person is watching. Lines are edited by the terminal itself. */
final class Terminal {
    static final String PROMPT = "> ";

    private Terminal() {}

    static boolean isInteractive(Options options) {
        return !options.has(Option.REPLAY)
                && !options.has(Option.JSON)
                && !options.has(Option.PLAIN)
                && Platform.isTerminal(Platform.INPUT)
                && Platform.isTerminal(Platform.OUTPUT);
    }

    static boolean wantsColour(Options options) {
        String wish = options.optionValue(Option.COLOR);
        if (wish != null && !wish.equals("auto")) {
            return wish.equals("always");
        }
        return !options.has(Option.PLAIN)
                && Platform.isTerminal(Platform.OUTPUT)
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }
}
