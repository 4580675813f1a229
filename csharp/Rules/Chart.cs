// The part of a world that the seed decides. Systems lie on a grid, numbered in reading order.
// Invariant: nothing here changes during a game, so the copies of a world share it.
// Specification: docs/spec/galaxy.md.

namespace Cosmos.Rules;

/// <summary>A place on the map and its lanes. What can change there is in its star system.</summary>
internal sealed class Star(int index, int column, int row)
{
    private byte[] distances = [];

    public int Index => index;

    public int Column => column;

    public int Row => row;

    /// <summary>The neighbours, in the order of their numbers.</summary>
    public Star[] Lanes { get; set; } = [];

    /// <summary>Every star in breadth-first order, which starts with this one.</summary>
    public Star[] Nearest { get; private set; } = [];

    public int DistanceTo(Star other) => distances[other.Index];

    /// <summary>A breadth-first search, once all lanes are laid. Its queue is kept as <see cref="Nearest"/>.</summary>
    public void MeasureDistances(int starCount)
    {
        distances = new byte[starCount];
        var queue = new Star[starCount];
        queue[0] = this;
        for (int visited = 0, reached = 1; reached < starCount; visited++)
        {
            Star star = queue[visited];
            foreach (Star neighbour in star.Lanes)
            {
                if (distances[neighbour.Index] == 0 && neighbour != this)
                {
                    distances[neighbour.Index] = (byte)(DistanceTo(star) + 1);
                    queue[reached++] = neighbour;
                }
            }
        }
        Nearest = queue;
    }
}

/// <summary>A planet as the seed made it.</summary>
internal sealed record GeneratedPlanet(PlanetKindRow Nature, Resources Richness, Star Star, int Orbit);

/// <summary>A place at the table: which empire plays there, in what manner, and from where.</summary>
internal sealed record Seat(Identity Identity, Personality Personality, Star Home);

/// <summary>The whole map. The names are by star, and seat N's homeworld is planet N.</summary>
internal sealed record Chart(
    uint Seed, int Columns, int Rows, Star[] Stars, string[] Names, GeneratedPlanet[] Planets, Seat[] Seats);
