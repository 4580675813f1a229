package cosmos.rules;

import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Identity;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.Technology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One seat's state. The public fields are those that a save holds and that no tally depends on. */
public final class Empire {
    public final int seat;
    public final Identity identity;
    public final int home;
    public Personality personality;
    public Amounts resources = Amounts.ZERO;
    public int progress;
    public int produced;
    public boolean flare;

    /** Null without a project. */
    public Technology researching;

    /** The set of seats that it is at war with, destroyed ones included. */
    public int enemies;

    /** By seat, the turn of the last change between war and peace. */
    public final int[] since;

    /** By seat. */
    public final int[] grudge;

    /** When it offered the player peace; 0 if no offer stands. */
    public int offerTurn;

    public final List<Order> orders = new ArrayList<>();

    /** Its score at the end of each turn, if a human plays. */
    public final List<Integer> history = new ArrayList<>();

    final Set<Technology> techs = EnumSet.noneOf(Technology.class);

    // Tallies. The planets are in index order, and the yields are those before bonuses.
    final int[] bonuses = new int[Effect.ALL.length];
    final List<Planet> planets = new ArrayList<>();
    Amounts mined = Amounts.ZERO;
    int labScience;
    Levels levels = Levels.ZERO;
    Ships ships = Ships.ZERO;
    int fleetStrength;
    int sieges;

    Empire(int seat, Galaxy.Seat start, int empires) {
        this.seat = seat;
        identity = start.identity();
        personality = start.personality();
        home = start.home();
        since = new int[empires];
        grudge = new int[empires];
    }

    public List<Planet> planets() {
        return Collections.unmodifiableList(planets);
    }

    /** In table order. */
    public Set<Technology> techs() {
        return Collections.unmodifiableSet(techs);
    }

    int bonus(Effect effect) {
        return bonuses[effect.ordinal()];
    }
}
