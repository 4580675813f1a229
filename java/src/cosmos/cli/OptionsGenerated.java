// Generated from data/options.toml by `make generate`. Do not edit.
package cosmos.cli;

import cosmos.core.Named;

import java.util.List;
import java.util.Optional;

/** The options of the command line. */
final class OptionsGenerated {
    private OptionsGenerated() {}

    enum Takes { NOTHING, NUMBER, CHOICE, PATH, FILES }

    enum FileRole { NONE, INPUT, OUTPUT, DIRECTORY }

    /** In the order of a recording's lines, which also decides which of two mistakes is told. */
    enum Option implements Named {
        EDITION("edition", Takes.CHOICE, 0, 0L, List.of("1", "2"), FileRole.NONE, false),
        SEED("seed", Takes.NUMBER, 0, 4294967295L, List.of(), FileRole.NONE, true),
        SYSTEMS("systems", Takes.NUMBER, 8, 200L, List.of(), FileRole.NONE, true),
        EMPIRES("empires", Takes.NUMBER, 2, 4L, List.of(), FileRole.NONE, true),
        DIFFICULTY("difficulty", Takes.CHOICE, 0, 0L, List.of("easy", "normal", "hard"), FileRole.NONE, true),
        FOG("fog", Takes.CHOICE, 0, 0L, List.of("off", "fleets", "explore", "full"), FileRole.NONE, true),
        LANG("lang", Takes.CHOICE, 0, 0L, List.of("en", "de", "es", "bg"), FileRole.NONE, true),
        COLOR("color", Takes.CHOICE, 0, 0L, List.of("auto", "always", "never"), FileRole.NONE, true),
        PLAIN("plain", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        JSON("json", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        SAVES("saves", Takes.PATH, 0, 0L, List.of(), FileRole.DIRECTORY, false),
        MEMORY_SAVES("memory-saves", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        LOAD("load", Takes.PATH, 0, 0L, List.of(), FileRole.INPUT, false),
        RECORD("record", Takes.PATH, 0, 0L, List.of(), FileRole.OUTPUT, false),
        REPLAY("replay", Takes.PATH, 0, 0L, List.of(), FileRole.INPUT, false),
        FORMAT("format", Takes.CHOICE, 0, 0L, List.of("table", "csv"), FileRole.NONE, false),
        GAMES("games", Takes.NUMBER, 1, 1000000000L, List.of(), FileRole.NONE, false),
        JOBS("jobs", Takes.NUMBER, 1, 1000000000L, List.of(), FileRole.NONE, false),
        TRACE("trace", Takes.PATH, 0, 0L, List.of(), FileRole.OUTPUT, false),
        TRACE_STATE("trace-state", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        SIMULATE("simulate", Takes.NUMBER, 1, 1000000000L, List.of(), FileRole.NONE, false),
        RNG("rng", Takes.NUMBER, 0, 1000000000L, List.of(), FileRole.NONE, false),
        CHECKSUM("checksum", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        GALAXY("galaxy", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        BATTLE("battle", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        ARENA("arena", Takes.FILES, 0, 0L, List.of(), FileRole.INPUT, false),
        VERIFY_SAVE("verify-save", Takes.FILES, 0, 0L, List.of(), FileRole.INPUT, false),
        HELP("help", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false),
        VERSION("version", Takes.NOTHING, 0, 0L, List.of(), FileRole.NONE, false);

        static final List<Option> ALL = List.of(values());

        private final String id;
        private final Takes takes;
        private final long min;
        private final long max;
        private final List<String> choices;
        private final FileRole role;
        private final boolean recorded;

        Option(String id, Takes takes, long min, long max, List<String> choices, FileRole role, boolean recorded) {
            this.id = id;
            this.takes = takes;
            this.min = min;
            this.max = max;
            this.choices = choices;
            this.role = role;
            this.recorded = recorded;
        }

        @Override
        public String id() {
            return id;
        }

        String optionName() {
            return "--" + id;
        }

        Takes takes() {
            return takes;
        }

        long min() {
            return min;
        }

        long max() {
            return max;
        }

        List<String> choices() {
            return choices;
        }

        FileRole role() {
            return role;
        }

        boolean recorded() {
            return recorded;
        }

        /** The options that may not be given with it. */
        List<Option> conflicts() {
            return switch (this) {
                case EDITION -> List.of();
                case SEED -> List.of(LOAD, REPLAY);
                case SYSTEMS -> List.of(LOAD, REPLAY);
                case EMPIRES -> List.of(LOAD, REPLAY);
                case DIFFICULTY -> List.of();
                case FOG -> List.of();
                case LANG -> List.of();
                case COLOR -> List.of();
                case PLAIN -> List.of();
                case JSON -> List.of(SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case SAVES -> List.of();
                case MEMORY_SAVES -> List.of();
                case LOAD -> List.of(SEED, SYSTEMS, EMPIRES, REPLAY, SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case RECORD -> List.of(SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case REPLAY -> List.of(SEED, SYSTEMS, EMPIRES, LOAD, SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case FORMAT -> List.of();
                case GAMES -> List.of();
                case JOBS -> List.of();
                case TRACE -> List.of(RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case TRACE_STATE -> List.of();
                case SIMULATE -> List.of(JSON, LOAD, RECORD, REPLAY, RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case RNG -> List.of(JSON, LOAD, RECORD, REPLAY, TRACE, SIMULATE, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case CHECKSUM -> List.of(JSON, LOAD, RECORD, REPLAY, TRACE, SIMULATE, RNG, GALAXY, BATTLE, ARENA, VERIFY_SAVE);
                case GALAXY -> List.of(JSON, LOAD, RECORD, REPLAY, TRACE, SIMULATE, RNG, CHECKSUM, BATTLE, ARENA, VERIFY_SAVE);
                case BATTLE -> List.of(JSON, LOAD, RECORD, REPLAY, TRACE, SIMULATE, RNG, CHECKSUM, GALAXY, ARENA, VERIFY_SAVE);
                case ARENA -> List.of(JSON, LOAD, RECORD, REPLAY, TRACE, SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, VERIFY_SAVE);
                case VERIFY_SAVE -> List.of(JSON, LOAD, RECORD, REPLAY, TRACE, SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, ARENA);
                case HELP -> List.of();
                case VERSION -> List.of();
            };
        }

        /** Whether the program does this in place of a game. */
        boolean isMode() {
            return switch (this) {
                case SIMULATE, RNG, CHECKSUM, GALAXY, BATTLE, ARENA, VERIFY_SAVE -> true;
                default -> false;
            };
        }

        /** The option without which it means nothing. */
        Optional<Option> needs() {
            return switch (this) {
                case FORMAT -> Optional.of(SIMULATE);
                case GAMES -> Optional.of(ARENA);
                case TRACE_STATE -> Optional.of(TRACE);
                default -> Optional.empty();
            };
        }
    }
}
