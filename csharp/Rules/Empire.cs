using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>Ships on their way. The order moves along with them, a lane a turn.</summary>
internal sealed class Order(int from, int to, int destination, Ships ships)
{
    public int From { get; set; } = from;

    public int To { get; set; } = to;

    public int Destination { get; } = destination;

    public Ships Ships { get; set; } = ships;
}

internal sealed class Empire(int seat, Seat start, int empires)
{
    public const int PlayerSeat = 0;

    public int Seat { get; } = seat;

    public bool IsPlayer => Seat == PlayerSeat;

    public Identity Identity { get; } = start.Identity;

    public int Home { get; } = start.Home;

    public Personality Personality { get; set; } = start.Personality;

    public Resources Resources { get; set; }

    public int Produced { get; set; }

    public int Progress { get; set; }

    public bool Flare { get; set; }

    public Technology? Researching { get; set; }

    public SmallSet Techs { get; set; }

    /// <summary>The seats that it is at war with, destroyed ones included.</summary>
    public SmallSet Wars { get; set; }

    /// <summary>By seat, the turn of the last change between war and peace.</summary>
    public int[] Since { get; } = new int[empires];

    public int[] Grudge { get; } = new int[empires];

    /// <summary>When it offered the player peace, while that offer stands.</summary>
    public int? OfferTurn { get; set; }

    public List<Order> Orders { get; } = [];

    /// <summary>Its score at the end of each turn, if a human plays.</summary>
    public List<int> History { get; } = [];

    // The rest are tallies.

    public Counts<Effect> Bonus { get; } = new(EffectTable.Count);

    /// <summary>In index order.</summary>
    public List<Planet> Planets { get; } = [];

    public Counts<Building> Levels { get; } = new(BuildingTable.Count);

    /// <summary>A turn's yield before bonuses.</summary>
    public Resources Mined { get; set; }

    public int LabScience { get; set; }

    public int Sieges { get; set; }

    public Ships Ships { get; set; }

    public int FleetStrength { get; set; }

    public bool Knows(Technology tech) => Techs.Has((int)tech);

    public void Gain(Resources gain) => Resources = (Resources + gain).AtMost(Limits.MaxCounter);
}
