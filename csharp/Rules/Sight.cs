// What the player has explored, and what each fog mode lets them see. Sight reaches one lane from a ship or a planet.
// Invariant: no rule depends on sight. What is explored is recorded in every mode, so a save opens in any of them.
// Specification: docs/spec/rules.md, "Sight", and orders.md, "Strict fog".

using Cosmos.Core;

namespace Cosmos.Rules;

internal static class Sight
{
    public static void ExploreAround(World world, Star centre)
    {
        world[centre].IsExplored = true;
        foreach (Star neighbour in centre.Lanes)
        {
            world[neighbour].IsExplored = true;
        }
    }

    public static bool IsWatched(World world, StarSystem system)
    {
        return HasEyes(system.Star) || Array.Exists(system.Star.Lanes, HasEyes);

        bool HasEyes(Star star) => world[star][world.Player] is { HasShips: true } or { HasPlanet: true };
    }

    public static bool HidesMap(this Fog fog) => fog is Fog.Explore or Fog.Full;

    public static bool HidesFleets(this Fog fog) => fog is Fog.Fleets or Fog.Full;

    public static bool SeesSystem(Fog fog, StarSystem system) => !fog.HidesMap() || system.IsExplored;

    public static bool SeesFleets(World world, Fog fog, StarSystem system) =>
        SeesSystem(fog, system) && (!fog.HidesFleets() || IsWatched(world, system));

    public static bool RemembersPlanets(this World world) => world.Edition.StrictFog && world.HasHuman;

    /// <summary>Every empire starts alike, so the player knows what a homeworld begins with.</summary>
    public static void RememberStart(World world)
    {
        if (world.RemembersPlanets())
        {
            Array.ForEach(world.Planets, Remember);
        }
    }

    public static void RememberWatched(World world)
    {
        if (!world.RemembersPlanets())
        {
            return;
        }
        foreach (StarSystem system in world.Systems)
        {
            if (IsWatched(world, system))
            {
                Array.ForEach(system.Planets, Remember);
            }
        }
    }

    public static bool SeesBuildings(World world, Fog fog, StarSystem system) =>
        !world.RemembersPlanets() || fog == Fog.Off || IsWatched(world, system);

    public static Counts<Building> KnownLevels(World world, Fog fog, Planet planet) =>
        SeesBuildings(world, fog, planet.System) ? planet.Levels : planet.SeenLevels;

    /// <summary>Over the lanes that the player's map shows. Ships may find a shorter way through the unknown.</summary>
    public static int? KnownDistance(World world, Fog fog, Star from, Star destination)
    {
        if (!world.Edition.StrictFog || !fog.HidesMap())
        {
            return from.DistanceTo(destination);
        }
        Dictionary<Star, int> distances = new() { [from] = 0 };
        var queue = new Queue<Star>([from]);
        while (queue.TryDequeue(out Star? here))
        {
            if (here == destination)
            {
                return distances[here];
            }
            foreach (Star next in here.Lanes)
            {
                if ((world[here].IsExplored || world[next].IsExplored) && distances.TryAdd(next, distances[here] + 1))
                {
                    queue.Enqueue(next);
                }
            }
        }
        return null;
    }

    private static void Remember(Planet planet) => planet.SeenLevels = planet.Levels;
}
