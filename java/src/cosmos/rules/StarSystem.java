package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_EMPIRES;

import java.util.List;

/**
 * What is in one system during a game. The galaxy has its name and its lanes.
 *
 * <p>Invariant: its fleets and planets change only through their owners' holdings, which keep its
 * tallies right.
 *
 * <p>Specification: docs/spec/rules.md, "State".
 */
public final class StarSystem {
    /** What one empire has here. */
    private static final class Presence {
        /** Pirates may have left a fleet with no ships. */
        private boolean hasFleet;

        private Ships ships = Ships.ZERO;

        /** Knocked out until the sieges of this turn are decided. */
        private int fortsDown;

        // Tallies.
        private int strength;
        private int forts;
        private boolean hasPlanet;
    }

    private final int index;
    private final List<Planet> planets;
    private final Presence[] presences = new Presence[MAX_EMPIRES];
    private boolean explored;

    // Tallies, which let a turn pass over the many systems where nothing happens.
    private int empiresPresent;
    private boolean hasFreePlanet = true;
    private boolean hasSiege;
    private boolean hasFortsDown;

    StarSystem(int index, List<Planet> planets) {
        this.index = index;
        this.planets = planets;
        for (int seat = 0; seat < presences.length; seat++) {
            presences[seat] = new Presence();
        }
    }

    /** Takes on what the same system of another world holds between two turns. */
    void copyFrom(StarSystem original) {
        for (Seat seat : Seat.ALL) {
            if (original.hasFleet(seat)) {
                putFleet(seat, original.ships(seat), original.strength(seat));
            }
        }
        explored = original.explored;
        recountPlanets();
    }

    private Presence of(Seat seat) {
        return presences[seat.number()];
    }

    public int index() {
        return index;
    }

    /** By orbit. */
    public List<Planet> planets() {
        return planets;
    }

    public boolean isExplored() {
        return explored;
    }

    public void explore() {
        explored = true;
    }

    /** Even an empty one. */
    public boolean hasFleet(Seat seat) {
        return of(seat).hasFleet;
    }

    public boolean hasShips(Seat seat) {
        return strength(seat) > 0;
    }

    public Ships ships(Seat seat) {
        return of(seat).ships;
    }

    /** Of the ships alone. */
    public int strength(Seat seat) {
        return of(seat).strength;
    }

    boolean hasPlanet(Seat seat) {
        return of(seat).hasPlanet;
    }

    boolean hasFreePlanet() {
        return hasFreePlanet;
    }

    boolean hasSiege() {
        return hasSiege;
    }

    /** Whether the empire has a fleet or a planet here. */
    boolean isPresent(Seat seat) {
        return hasFleet(seat) || hasPlanet(seat);
    }

    /** Whether more than one empire is present. */
    boolean isShared() {
        return empiresPresent > 1;
    }

    /** Standing or not. */
    int forts(Seat seat) {
        return of(seat).forts;
    }

    int fortsDown(Seat seat) {
        return of(seat).fortsDown;
    }

    void knockOutForts(Seat seat, int count) {
        of(seat).fortsDown += count;
        hasFortsDown = true;
    }

    void repairForts() {
        if (hasFortsDown) {
            for (Presence presence : presences) {
                presence.fortsDown = 0;
            }
            hasFortsDown = false;
        }
    }

    void putFleet(Seat seat, Ships ships, int strength) {
        if (!isPresent(seat)) {
            empiresPresent++;
        }
        Presence presence = of(seat);
        presence.hasFleet = true;
        presence.ships = ships;
        presence.strength = strength;
    }

    /** It must have no ships left. */
    void removeFleet(Seat seat) {
        if (hasFleet(seat) && !hasPlanet(seat)) {
            empiresPresent--;
        }
        of(seat).hasFleet = false;
    }

    void recountPlanets() {
        hasFreePlanet = false;
        hasSiege = false;
        for (Presence presence : presences) {
            presence.hasPlanet = false;
            presence.forts = 0;
        }
        for (Planet planet : planets) {
            hasSiege |= planet.isBesieged();
            if (planet.isFree()) {
                hasFreePlanet = true;
            } else {
                of(planet.owner()).hasPlanet = true;
                of(planet.owner()).forts += planet.levels().fort();
            }
        }
        empiresPresent = 0;
        for (Presence presence : presences) {
            if (presence.hasFleet || presence.hasPlanet) {
                empiresPresent++;
            }
        }
    }
}
