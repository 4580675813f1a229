package cosmos.rules;

import java.util.EnumMap;
import java.util.List;

/**
 * What is in one system during a game. The galaxy has its name and its lanes.
 *
 * <p>Invariant: its fleets change only through their owners' holdings, which keep their sums.
 *
 * <p>Specification: docs/spec/rules.md, "State".
 */
public final class StarSystem {
    /** An empire's ships here, with their strength. Pirates may have left none. */
    private record Fleet(Ships ships, int strength) {}

    private final int index;
    private final List<Planet> planets;
    private final EnumMap<Seat, Fleet> fleets = new EnumMap<>(Seat.class);

    /** The forts that are knocked out until the sieges of this turn are decided. */
    private final EnumMap<Seat, Integer> fortsDown = new EnumMap<>(Seat.class);

    private boolean explored;

    StarSystem(int index, List<Planet> planets) {
        this.index = index;
        this.planets = planets;
    }

    /** Takes on what the same system of another world holds between two turns. */
    void copyFrom(StarSystem original) {
        fleets.putAll(original.fleets);
        explored = original.explored;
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
        return fleets.get(seat) != null;
    }

    public boolean hasShips(Seat seat) {
        return strength(seat) > 0;
    }

    public Ships ships(Seat seat) {
        Fleet fleet = fleets.get(seat);
        return fleet == null ? Ships.ZERO : fleet.ships();
    }

    /** Of the ships alone. */
    public int strength(Seat seat) {
        Fleet fleet = fleets.get(seat);
        return fleet == null ? 0 : fleet.strength();
    }

    boolean hasFleets() {
        return !fleets.isEmpty();
    }

    /** Null asks for a free planet. */
    boolean hasPlanet(Seat seat) {
        for (Planet planet : planets) {
            if (planet.owner() == seat) {
                return true;
            }
        }
        return false;
    }

    boolean hasFreePlanet() {
        return hasPlanet(null);
    }

    /** Whether the empire has a fleet or a planet here. */
    boolean isPresent(Seat seat) {
        return hasFleet(seat) || hasPlanet(seat);
    }

    /** Whether more than one empire is present. */
    boolean isShared() {
        Seat seen = null;
        for (Planet planet : planets) {
            if (!planet.isFree()) {
                if (seen != null && seen != planet.owner()) {
                    return true;
                }
                seen = planet.owner();
            }
        }
        return fleets.size() > (seen == null || hasFleet(seen) ? 1 : 0);
    }

    /** Standing or not. */
    public int forts(Seat seat) {
        int forts = 0;
        for (Planet planet : planets) {
            if (planet.owner() == seat) {
                forts += planet.levels().fort();
            }
        }
        return forts;
    }

    int fortsDown(Seat seat) {
        return fortsDown.getOrDefault(seat, 0);
    }

    void knockOutForts(Seat seat, int count) {
        fortsDown.put(seat, fortsDown(seat) + count);
    }

    void repairForts() {
        if (!fortsDown.isEmpty()) {
            fortsDown.clear();
        }
    }

    void putFleet(Seat seat, Ships ships, int strength) {
        fleets.put(seat, new Fleet(ships, strength));
    }

    void removeFleet(Seat seat) {
        fleets.remove(seat);
    }
}
