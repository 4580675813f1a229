package cosmos.cli;

import static cosmos.rules.Limits.MAX_EMPIRES;
import static cosmos.rules.Limits.MAX_SYSTEMS;
import static cosmos.rules.Limits.MIN_EMPIRES;
import static cosmos.rules.Limits.MIN_SYSTEMS;

import cosmos.core.Dice;
import cosmos.core.Named;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.ui.CatalogueGenerated.Language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The options, in the order that decides which of two mistakes is told. */
enum Option implements Named {
    SEED(0, Dice.MAX_SEED),
    SYSTEMS(MIN_SYSTEMS, MAX_SYSTEMS),
    EMPIRES(MIN_EMPIRES, MAX_EMPIRES),
    FOG(ids(Fog.values())),
    LANG(ids(Language.values())),
    COLOR(List.of("auto", "always", "never")),
    PLAIN(Takes.NOTHING),
    SAVES(Takes.PATH),
    MEMORY_SAVES(Takes.NOTHING),
    LOAD(Takes.PATH),
    RECORD(Takes.PATH),
    REPLAY(Takes.PATH),
    FORMAT(List.of("table", "csv")),
    GAMES(1, Option.MAX_COUNT),
    JOBS(1, Option.MAX_COUNT),
    TRACE(Takes.PATH),
    TRACE_STATE(Takes.NOTHING),
    SIMULATE(1, Option.MAX_COUNT),
    RNG(0, Option.MAX_COUNT),
    CHECKSUM(Takes.NOTHING),
    GALAXY(Takes.NOTHING),
    BATTLE(Takes.NOTHING),
    ARENA(Takes.FILES),
    VERIFY_SAVE(Takes.FILES),
    HELP(Takes.NOTHING),
    VERSION(Takes.NOTHING);

    enum Takes {
        NOTHING,
        NUMBER,
        CHOICE,
        PATH,
        FILES
    }

    /** Those that a recording holds. */
    static final List<Option> RECORDED = List.of(SEED, SYSTEMS, EMPIRES, FOG, LANG, COLOR);

    private static final int MAX_COUNT = 1_000_000_000;

    final Takes takes;
    final long lowest;
    final long highest;
    final List<String> choices;
    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Option(Takes takes) {
        this(takes, 0, 0, List.of());
    }

    Option(long lowest, long highest) {
        this(Takes.NUMBER, lowest, highest, List.of());
    }

    Option(List<String> choices) {
        this(Takes.CHOICE, 0, 0, choices);
    }

    Option(Takes takes, long lowest, long highest, List<String> choices) {
        this.takes = takes;
        this.lowest = lowest;
        this.highest = highest;
        this.choices = choices;
    }

    private static List<String> ids(Named[] rows) {
        List<String> ids = new ArrayList<>();
        for (Named row : rows) {
            ids.add(row.id());
        }
        return ids;
    }

    @Override
    public String id() {
        return id;
    }

    String optionName() {
        return "--" + id;
    }

    boolean isMode() {
        return compareTo(SIMULATE) >= 0 && compareTo(VERIFY_SAVE) <= 0;
    }

    boolean namesFile() {
        return takes == Takes.PATH && this != SAVES;
    }

    /** Whether it cannot be used with an option that comes before it. */
    boolean excludes(Option earlier) {
        if (this == LOAD || this == REPLAY) {
            return earlier == SEED || earlier == SYSTEMS || earlier == EMPIRES || earlier == LOAD;
        }
        boolean tracesGames = this == SIMULATE && earlier == TRACE;
        return isMode() && !tracesGames && (earlier.isMode() || earlier.namesFile());
    }
}
