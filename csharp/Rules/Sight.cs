// What the player has explored, and what each fog mode lets them see. Sight reaches one lane from a ship or a planet.
// Invariant: no rule depends on sight. What is explored is recorded in every mode, so a save opens in any of them.
// Specification: docs/spec/rules.md, "Sight".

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
}
