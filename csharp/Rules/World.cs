// The state of a game, and the two things that every rule does with it: publish a fact and count a statistic.
// Invariant: a world refers to nothing that can change outside it, apart from the listeners on its bus.
// Specification: docs/spec/rules.md, "State" and "The bus".

using Cosmos.Core;

namespace Cosmos.Rules;

internal enum Stat
{
    Battles,
    Losses,
    Colonies,
    Techs,
    Events,
}

internal sealed record Ending(VictoryKind Kind, Empire Winner, int Turn);

/// <summary>All that decides how a game goes on. It holds nothing that is only for display.</summary>
internal sealed class World
{
    public const int StatCount = (int)Stat.Events + 1;

    /// <summary>Nothing is owned yet, and nothing flies.</summary>
    public World(Edition edition, Chart chart, Dice dice, bool hasHuman, Difficulty difficulty)
    {
        Edition = edition;
        Difficulty = difficulty;
        Goals = Goals.ScaleGoals(edition, chart.Stars.Length, chart.Seats.Length);
        Chart = chart;
        Dice = dice;
        HasHuman = hasHuman;
        Empires = new Empire[chart.Seats.Length];
        for (int seat = 0; seat < Empires.Length; seat++)
        {
            Empires[seat] = new Empire(edition, Goals, chart, seat);
        }
        Systems = Array.ConvertAll(chart.Stars, star => new StarSystem(star, chart.Names[star.Index], Empires));
        Planets = new Planet[chart.Planets.Length];
        for (int index = 0; index < Planets.Length; index++)
        {
            Planets[index] = this[chart.Planets[index].Star].AddPlanet(index, chart.Planets[index]);
        }
    }

    public Edition Edition { get; }

    /// <summary>It means nothing without skilled rivals.</summary>
    public Difficulty Difficulty { get; }

    public Goals Goals { get; }

    public Chart Chart { get; }

    public Dice Dice { get; }

    public bool HasHuman { get; }

    public Empire[] Empires { get; }

    public StarSystem[] Systems { get; }

    public Planet[] Planets { get; }

    public Empire Player => Empires[Empire.PlayerSeat];

    public int Turn { get; set; } = 1;

    public Ending? Ending { get; set; }

    public List<Construction> Queue { get; } = [];

    public Counts<Stat> Stats { get; set; } = new(new int[StatCount]);

    /// <summary>The scores by seat at the end of each turn, if a human plays.</summary>
    public List<int[]> History { get; } = [];

    /// <summary>The player's.</summary>
    public Doctrine? Doctrine { get; set; }

    /// <summary>The distant technology that the player is researching toward.</summary>
    public TechRow? ResearchGoal { get; set; }

    /// <summary>Where the player's new ships fly to.</summary>
    public Star? Rally { get; set; }

    public Bus<Fact> Bus { get; } = new();

    public int LivingCount
    {
        get
        {
            int count = 0;
            foreach (Empire empire in Empires)
            {
                count += empire.IsAlive ? 1 : 0;
            }
            return count;
        }
    }

    public bool HasFreePlanets
    {
        get
        {
            int owned = 0;
            foreach (Empire empire in Empires)
            {
                owned += empire.Planets.Length;
            }
            return owned < Planets.Length;
        }
    }

    public StarSystem this[Star star] => Systems[star.Index];

    /// <summary>Counters stop at a limit, so that no product in the rules can overflow.</summary>
    public static int Capped(int counter) => Math.Min(counter, Limits.MaxCounter);

    public void Announce(Fact fact) => Bus.Publish(fact);

    public void CountStat(Stat stat, int amount = 1) => Stats = Stats.With(stat, Capped(Stats[stat] + amount));
}
