package cosmos.save;

import cosmos.core.Named;

import java.util.List;

/** The files that a game can reach. The first four are in the order of their numbers. */
public enum Slot implements Named {
    AUTO("0"),
    FIRST("1"),
    SECOND("2"),
    THIRD("3"),
    BACKUP("backup"),
    /** Not a slot of the game's own, but the file that the user gave by its path. */
    NAMED("named");

    public static final List<Slot> OWN = List.of(AUTO, FIRST, SECOND, THIRD, BACKUP);

    private final String id;

    Slot(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
