package cosmos.rules;

import cosmos.rules.TablesGenerated.Fog;

/**
 * What the player has explored, and what a fog mode lets them see. Sight reaches one lane from a
 * ship or a planet.
 *
 * <p>Invariant: no rule depends on sight. The world records what is explored in every mode, so a
 * save can be opened in any of them.
 *
 * <p>Specification: docs/spec/rules.md, "Sight".
 */
public record Sight(World world, Fog fog) {
    static void exploreAround(World world, int system) {
        world.system(system).explore();
        for (int neighbour : world.galaxy().neighbours(system)) {
            world.system(neighbour).explore();
        }
    }

    private boolean hasEyes(int index) {
        StarSystem system = world.system(index);
        return system.hasShips(Seat.PLAYER) || system.hasPlanet(Seat.PLAYER);
    }

    public boolean isWatched(int system) {
        for (int neighbour : world.galaxy().neighbours(system)) {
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
}
