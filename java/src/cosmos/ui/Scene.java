package cosmos.ui;

import cosmos.rules.Sight;
import cosmos.rules.World;
import cosmos.save.Journal;

/** A world and its journal, with the two places where they are shown: to a person and a program. */
record Scene(Screen screen, Answer answer, World world, Journal journal) {
    Sight sight() {
        return new Sight(world, journal.fog());
    }
}
