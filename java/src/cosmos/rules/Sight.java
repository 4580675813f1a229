package cosmos.rules;

import cosmos.rules.TablesGenerated.Fog;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * What the player has explored, and what a fog mode lets them see. Sight reaches one lane from a
 * ship or a planet.
 *
 * <p>Invariant: no rule depends on sight. The world records what is explored in every mode, so a
 * save can be opened in any of them.
 *
 * <p>Specification: docs/spec/rules.md, "Sight", and orders.md, "Fog".
 */
public record Sight(World world, Fog fog) {
    static void exploreAround(World world, int system) {
        world.system(system).explore();
        for (int neighbour : world.galaxy().lanes(system)) {
            world.system(neighbour).explore();
        }
    }

    private boolean hasEyes(int index) {
        StarSystem system = world.system(index);
        return system.hasShips(Seat.PLAYER) || system.hasPlanet(Seat.PLAYER);
    }

    public boolean isWatched(int system) {
        for (int neighbour : world.galaxy().lanes(system)) {
            if (hasEyes(neighbour)) {
                return true;
            }
        }
        return hasEyes(system);
    }

    public boolean hidesMap() {
        return fog == Fog.EXPLORE || fog == Fog.FULL;
    }

    public boolean hidesFleets() {
        return fog == Fog.FLEETS || fog == Fog.FULL;
    }

    public boolean seesSystem(int system) {
        return !hidesMap() || world.system(system).isExplored();
    }

    public boolean seesFleets(int system) {
        return seesSystem(system) && (!hidesFleets() || isWatched(system));
    }

    public static boolean remembersPlanets(World world) {
        return world.edition().strictFog() && world.hasHuman();
    }

    /** Every empire starts alike, so the player knows what a homeworld begins with. */
    static void rememberStart(World world) {
        if (remembersPlanets(world)) {
            for (Planet planet : world.planets()) {
                planet.remember(planet.levels());
            }
        }
    }

    static void rememberWatched(World world) {
        if (remembersPlanets(world)) {
            Sight sight = new Sight(world, Fog.FULL);
            for (Planet planet : world.planets()) {
                if (sight.isWatched(planet.system())) {
                    planet.remember(planet.levels());
                }
            }
        }
    }

    public boolean seesBuildings(int system) {
        return !remembersPlanets(world) || fog == Fog.OFF || isWatched(system);
    }

    public Levels knownLevels(Planet planet) {
        return seesBuildings(planet.system()) ? planet.levels() : planet.lastSeen();
    }

    /**
     * Over the lanes that the player's map shows. Ships may find a shorter way through the unknown.
     */
    public OptionalInt knownDistance(int from, int destination) {
        if (!world.edition().strictFog() || !hidesMap()) {
            return OptionalInt.of(world.galaxy().distance(from, destination));
        }
        Map<Integer, Integer> distances = new TreeMap<>();
        Deque<Integer> queue = new ArrayDeque<>(List.of(from));
        distances.put(from, 0);
        while (!queue.isEmpty()) {
            int here = queue.remove();
            if (here == destination) {
                return OptionalInt.of(distances.get(here));
            }
            for (int next : world.galaxy().lanes(here)) {
                if ((seesSystem(here) || seesSystem(next))
                        && distances.putIfAbsent(next, distances.get(here) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return OptionalInt.empty();
    }
}
