package cosmos.rules;

import cosmos.rules.TablesGenerated.Fog;

/** What the player sees. Sight reaches one lane from a ship or a planet, and changes no rule. */
public final class Sight {
    private Sight() {}

    static void exploreAround(World world, int system) {
        world.sectors[system].explored = true;
        for (int neighbour : world.galaxy.layout.lanes()[system]) {
            world.sectors[neighbour].explored = true;
        }
    }

    private static boolean hasEyes(World world, int system) {
        Post post = world.sectors[system].post(world.player());
        return post.strength > 0 || post.planets > 0;
    }

    private static boolean isWatched(World world, int system) {
        for (int neighbour : world.galaxy.neighbours(system)) {
            if (hasEyes(world, neighbour)) {
                return true;
            }
        }
        return hasEyes(world, system);
    }

    private static boolean hidesMap(Fog fog) {
        return fog == Fog.EXPLORE || fog == Fog.FULL;
    }

    private static boolean hidesFleets(Fog fog) {
        return fog == Fog.FLEETS || fog == Fog.FULL;
    }

    public static boolean seesSystem(World world, Fog fog, int system) {
        return !hidesMap(fog) || world.sectors[system].explored;
    }

    public static boolean seesFleets(World world, Fog fog, int system) {
        return seesSystem(world, fog, system) && (!hidesFleets(fog) || isWatched(world, system));
    }
}
