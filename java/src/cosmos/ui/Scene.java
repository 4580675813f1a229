package cosmos.ui;

import cosmos.rules.Sight;
import cosmos.rules.World;
import cosmos.save.Journal;

/** A world, its journal, and the screen that they are shown on. */
record Scene(Screen screen, World world, Journal journal) {
    Sight sight() {
        return new Sight(world, journal.fog());
    }
}
