namespace Cosmos.Rules;

/// <summary>What the player sees. Sight reaches one lane from a ship or a planet, and changes no rule.</summary>
internal static class Sight
{
    public static void ExploreAround(World world, Sector centre)
    {
        centre.Explored = true;
        foreach (int neighbour in centre.Star.Lanes)
        {
            world.Sectors[neighbour].Explored = true;
        }
    }

    private static bool HasEyes(Sector sector) =>
        sector.Posts[Empire.PlayerSeat] is { HasShips: true } or { Planets: > 0 };

    public static bool IsWatched(World world, Sector sector) =>
        HasEyes(sector) || Array.Exists(sector.Star.Lanes, neighbour => HasEyes(world.Sectors[neighbour]));

    public static bool HidesMap(Fog fog) => fog is Fog.Explore or Fog.Full;

    public static bool HidesFleets(Fog fog) => fog is Fog.Fleets or Fog.Full;

    public static bool SeesSystem(Fog fog, Sector sector) => !HidesMap(fog) || sector.Explored;

    public static bool SeesFleets(World world, Fog fog, Sector sector) =>
        SeesSystem(fog, sector) && (!HidesFleets(fog) || IsWatched(world, sector));

    /// <summary>Under the game's present fog.</summary>
    public static bool SeesSystem(this World world, Sector sector) => SeesSystem(world.Journal.Fog, sector);

    /// <summary>Under the game's present fog.</summary>
    public static bool SeesFleets(this World world, Sector sector) => SeesFleets(world, world.Journal.Fog, sector);
}
