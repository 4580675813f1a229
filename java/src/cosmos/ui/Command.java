package cosmos.ui;

import cosmos.core.Named;
import cosmos.core.Text;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;
import java.util.Locale;

/** The commands, in the order of the help screen. */
enum Command implements Named {
    HELP("help [COMMAND]", 1, Use.ANY_TIME),
    MAP("map [N]", 1, Use.ANY_TIME),
    SYSTEM("sys N", 1, Use.ANY_TIME),
    PLANETS("planets", 0, Use.ANY_TIME),
    TECH("tech", 0, Use.ANY_TIME),
    RESEARCH("r TECH", 1, Use.IN_PLAY),
    BUILD("b mine|lab|yard|fort PLANET", 2, Use.IN_PLAY),
    SHIP("ship KIND COUNT PLANET", 3, Use.IN_PLAY),
    GO("go FROM TO [KIND COUNT]...", 2, Use.IN_PLAY),
    STOP("stop N", 1, Use.IN_PLAY),
    COLONISE("col PLANET", 1, Use.IN_PLAY),
    EMPIRES("emp", 0, Use.ANY_TIME),
    WAR("war LETTER", 1, Use.IN_PLAY),
    PEACE("peace LETTER", 1, Use.IN_PLAY),
    END("end", 0, Use.IN_PLAY),
    WAIT("wait N", 1, Use.IN_PLAY),
    AUTO("auto N", 1, Use.IN_PLAY),
    BATTLE("battle", 0, Use.ANY_TIME),
    DOCTRINE("doctrine FILE|off", 1, Use.IN_PLAY),
    NEWS("news", 0, Use.ANY_TIME),
    HISTORY("history", 0, Use.ANY_TIME),
    SAVE("save N", 1, Use.ANY_TIME),
    LOAD("load N|backup", 1, Use.ANY_TIME),
    SLOTS("slots", 0, Use.ANY_TIME),
    DUMP("dump", 0, Use.ANY_TIME),
    QUIT("quit", 0, Use.ANY_TIME);

    /** A command that acts on the world is refused once the game is over. */
    enum Use {
        ANY_TIME,
        IN_PLAY
    }

    static final List<Command> ALL = List.of(values());

    final String usage;
    final Use use;
    private final String id;
    private final int arguments;

    Command(String usage, int arguments, Use use) {
        this.usage = usage;
        this.arguments = arguments;
        this.use = use;
        id = Text.split(usage, ' ').get(0);
    }

    @Override
    public String id() {
        return id;
    }

    boolean takes(int count) {
        return this == GO ? count >= arguments && count % 2 == 0 : count == arguments;
    }

    Message help() {
        return Message.valueOf("HELP_" + id.toUpperCase(Locale.ROOT));
    }

    Message manual() {
        return Message.valueOf("MANUAL_" + id.toUpperCase(Locale.ROOT));
    }
}
