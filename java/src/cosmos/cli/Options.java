package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;
import static cosmos.ui.Screen.listed;
import static cosmos.ui.Screen.quoted;

import cosmos.cli.OptionsGenerated.FileRole;
import cosmos.cli.OptionsGenerated.Option;
import cosmos.cli.OptionsGenerated.Takes;
import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.Edition;
import cosmos.rules.Galaxy;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.save.Slot;
import cosmos.ui.CatalogueGenerated.Language;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;

import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The options that were given, each with a value that is known to be good. */
final class Options {
    private static final long DEFAULT_SEED = 7;

    private final Screen screen;

    /** In the options' order. Numbers are in plain decimal. */
    private final Map<Option, String> values = new EnumMap<>(Option.class);

    private final List<String> files = new ArrayList<>();

    Options(Screen screen) {
        this.screen = screen;
    }

    boolean has(Option option) {
        return values.containsKey(option);
    }

    /** Null if the option was not given. */
    String optionValue(Option option) {
        return values.get(option);
    }

    long number(Option option, long otherwise) {
        return has(option) ? Long.parseLong(values.get(option)) : otherwise;
    }

    long seedOrDefault() {
        return number(Option.SEED, DEFAULT_SEED);
    }

    private OptionalInt size(Option option) {
        return has(option)
                ? OptionalInt.of(Integer.parseInt(values.get(option)))
                : OptionalInt.empty();
    }

    Galaxy.Sizes sizes() {
        return new Galaxy.Sizes(size(Option.SYSTEMS), size(Option.EMPIRES));
    }

    Edition edition() {
        return Edition.findEdition(optionValue(Option.EDITION)).orElse(Edition.firstEdition());
    }

    Difficulty difficulty() {
        return Words.findName(optionValue(Option.DIFFICULTY), Difficulty.ALL)
                .orElse(Difficulty.NORMAL);
    }

    void forget(Option option) {
        values.remove(option);
    }

    void chooseEdition(Edition edition) {
        values.put(Option.EDITION, edition.id());
    }

    Optional<Fog> fog() {
        return Words.findName(optionValue(Option.FOG), Fog.ALL);
    }

    Language language() {
        return Words.findName(optionValue(Option.LANG), Language.ALL).orElse(Language.EN);
    }

    /** Those of {@code --verify-save} or {@code --arena}. */
    List<String> files() {
        return files;
    }

    /** Takes the other's value of each option that was not given here. */
    void fallBackOn(Options other) {
        for (Map.Entry<Option, String> entry : other.values.entrySet()) {
            values.putIfAbsent(entry.getKey(), entry.getValue());
        }
    }

    private UsageMistake mistake(Message message, Object... details) {
        return new UsageMistake(screen.fill(message, details));
    }

    /** False, with nothing set, if the option does not take that value. */
    boolean setOption(Option option, String value) {
        if (option.takes() == Takes.NUMBER) {
            OptionalLong number = Words.parseNumber(value, option.min(), option.max());
            if (number.isPresent()) {
                values.put(option, Long.toString(number.getAsLong()));
            }
            return number.isPresent();
        }
        boolean good = option.takes() != Takes.CHOICE || option.choices().contains(value);
        if (good) {
            values.put(option, value);
        }
        return good;
    }

    private UsageMistake refuseValue(Option option, String value) {
        if (option == Option.EDITION) {
            // The editions are not listed, so that adding one changes no output.
            return mistake(Message.FAULT_EDITION, quoted(value));
        }
        String name = option.optionName();
        return option.takes() == Takes.NUMBER
                ? mistake(Message.USAGE_NUMBER, name, option.min(), option.max(), quoted(value))
                : mistake(Message.USAGE_CHOICE, name, listed(option.choices()), quoted(value));
    }

    private void takeValue(Option option, String value) throws UsageMistake {
        String name = option.optionName();
        if (value.isEmpty()) {
            throw mistake(Message.USAGE_NO_VALUE, name);
        }
        if (!setOption(option, value)) {
            throw refuseValue(option, value);
        }
        screen.setLanguage(language());
    }

    private static boolean namesFile(Option option) {
        return option.takes() == Takes.PATH && option.role() != FileRole.DIRECTORY;
    }

    private boolean wouldOverwrite(Option first, Option second) {
        return namesFile(first)
                && namesFile(second)
                && Paths.isSameFile(values.get(first), values.get(second));
    }

    private void checkNeed(Option option) throws UsageMistake {
        Option needed = option.needs().orElse(option);
        if (!has(needed)) {
            throw mistake(Message.USAGE_NEEDS, option.optionName(), needed.optionName());
        }
    }

    String savesDirectory() {
        return values.getOrDefault(Option.SAVES, "saves");
    }

    /** The name of the standard stream or slot that an output would destroy. */
    private Optional<String> findVictim(String output) {
        if (Paths.isSameFile(output, "/dev/stdin")) {
            return Optional.of(screen.fill(Message.USAGE_STDIN));
        }
        if (Paths.isRegularFile(output) && Paths.isSameFile(output, "/dev/stdout")) {
            return Optional.of(screen.fill(Message.USAGE_STDOUT));
        }
        if (Paths.isRegularFile(output) && Paths.isSameFile(output, "/dev/stderr")) {
            return Optional.of(screen.fill(Message.USAGE_STDERR));
        }
        for (Slot slot : Slot.OWN) {
            String path = Stores.slotPath(savesDirectory(), slot);
            if (Paths.isSameFile(output, path)) {
                return Optional.of(Unicode.printable(path, MAX_LINE_BYTES));
            }
        }
        return Optional.empty();
    }

    private void checkOutput(Option option) throws UsageMistake {
        Optional<String> victim =
                option.role() == FileRole.OUTPUT
                        ? findVictim(values.get(option))
                        : Optional.empty();
        if (victim.isPresent()) {
            throw mistake(Message.USAGE_SAME_FILE, option.optionName(), victim.get());
        }
    }

    /**
     * A save or a recording has its own, and a game that picks its seed is of the newest edition.
     */
    private boolean lacksDifficulties() {
        boolean isChosen =
                has(Option.EDITION)
                        || has(Option.SEED)
                        || values.keySet().stream().anyMatch(Option::isMode);
        return !has(Option.LOAD)
                && !has(Option.REPLAY)
                && !(isChosen ? edition() : Edition.newestEdition()).skilledRivals();
    }

    private void checkCombination() throws UsageMistake {
        List<Option> before = new ArrayList<>();
        for (Option option : values.keySet()) {
            for (Option earlier : before) {
                if (option.conflicts().contains(earlier)) {
                    throw mistake(
                            Message.USAGE_CONFLICT, earlier.optionName(), option.optionName());
                }
                if (wouldOverwrite(earlier, option)) {
                    throw mistake(
                            Message.USAGE_SAME_FILE, earlier.optionName(), option.optionName());
                }
            }
            before.add(option);
        }
        for (Option option : values.keySet()) {
            checkNeed(option);
        }
        if (has(Option.DIFFICULTY) && lacksDifficulties()) {
            throw mistake(Message.USAGE_NO_DIFFICULTY);
        }
        if (has(Option.ARENA) && files.size() != 2) {
            throw mistake(Message.USAGE_TWO_FILES);
        }
        if (has(Option.VERIFY_SAVE) && files.isEmpty()) {
            throw mistake(Message.USAGE_NO_VALUE, Option.VERIFY_SAVE.optionName());
        }
    }

    private Option findOption(String argument) throws UsageMistake {
        for (Option option : Option.ALL) {
            if ((argument + "=").startsWith(option.optionName() + "=")) {
                return option;
            }
        }
        throw mistake(Message.USAGE_UNKNOWN, quoted(argument));
    }

    private boolean takesFiles() {
        for (Option option : values.keySet()) {
            if (option.takes() == Takes.FILES) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOption(String argument) {
        return argument.startsWith("--");
    }

    private void readOption(String argument, Deque<String> rest) throws UsageMistake {
        Option option = findOption(argument);
        int equals = argument.indexOf('=');
        String attached = equals < 0 ? null : argument.substring(equals + 1);
        if (option.takes() == Takes.NOTHING) {
            if (attached != null) {
                throw mistake(Message.USAGE_EXTRA_VALUE, option.optionName());
            }
            values.put(option, "");
        } else if (option.takes() == Takes.FILES) {
            if (attached != null) {
                files.add(attached);
            }
            values.put(option, "");
        } else if (attached != null) {
            takeValue(option, attached);
        } else {
            takeValue(option, rest.isEmpty() || isOption(rest.peek()) ? "" : rest.remove());
        }
    }

    /** Sets the screen's language as soon as it is known, so that a later mistake is told in it. */
    static Options parseOptions(Screen screen, List<String> arguments) throws UsageMistake {
        Options options = new Options(screen);
        Deque<String> rest = new LinkedList<>(arguments);
        while (!rest.isEmpty()) {
            String argument = rest.remove();

            if (options.takesFiles() && !isOption(argument)) {
                options.files.add(argument);
            } else {
                options.readOption(argument, rest);
            }
        }
        if (!options.has(Option.HELP) && !options.has(Option.VERSION)) {
            options.checkCombination();
            for (Option option : options.values.keySet()) {
                options.checkOutput(option);
            }
        }
        return options;
    }
}
