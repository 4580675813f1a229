using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>What one empire has in one system.</summary>
internal struct Post
{
    public Ships Ships { get; set; }

    /// <summary>Knocked out, until the conquest phase ends.</summary>
    public int FortsDown { get; set; }

    // The rest are tallies.

    public int Strength { get; set; }

    public int Planets { get; set; }

    public int Forts { get; set; }

    public readonly bool HasShips => Strength > 0;
}

/// <summary>What changes in a star system during a game.</summary>
internal sealed class Sector(StarSystem star, int empires)
{
    public StarSystem Star { get; } = star;

    public int Index { get; } = star.Index;

    /// <summary>By orbit.</summary>
    public Planet[] Planets { get; } = new Planet[star.PlanetCount];

    /// <summary>By seat.</summary>
    public Post[] Posts { get; } = new Post[empires];

    /// <summary>The seats with a fleet here, which pirates may have emptied.</summary>
    public SmallSet Fleets { get; set; }

    public bool Explored { get; set; }

    /// <summary>This turn, so that the conquest phase repairs its forts.</summary>
    public bool Fought { get; set; }

    // The rest are tallies.

    public SmallSet Owners { get; set; }

    public int FreePlanets { get; set; } = star.PlanetCount;

    public int Sieges { get; set; }

    public SmallSet Present => Fleets | Owners;

    public ref Post PostOf(Empire empire) => ref Posts[empire.Seat];
}
