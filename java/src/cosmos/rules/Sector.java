package cosmos.rules;

import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.MAX_ORBITS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What is in one system during a game. */
public final class Sector {
    public final int system;
    public boolean explored;

    /** By orbit. */
    final List<Planet> planets = new ArrayList<>(MAX_ORBITS);

    /** By seat. */
    final Post[] posts;

    /** The set of seats with a fleet here, which pirates may have emptied. */
    int fleets;

    /** This turn, so that the conquest phase repairs its forts. */
    boolean fought;

    // Tallies. The owners are the set of seats with a planet here.
    int owners;
    int freePlanets;
    int sieges;

    Sector(int system, int empires) {
        this.system = system;
        posts = new Post[empires];
        for (int seat = 0; seat < empires; seat++) {
            posts[seat] = new Post();
        }
    }

    public List<Planet> planets() {
        return Collections.unmodifiableList(planets);
    }

    /** Even an empty one. */
    public boolean hasFleet(Empire empire) {
        return has(fleets, empire.seat);
    }

    public boolean hasShips(Empire empire) {
        return post(empire).strength > 0;
    }

    public Ships ships(Empire empire) {
        return post(empire).ships;
    }

    Post post(Empire empire) {
        return posts[empire.seat];
    }
}
