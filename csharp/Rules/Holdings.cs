// Who holds what: empires, their planets, and their presence in each system. These point at one another.
// Invariant: planets and fleets change only through the methods here, which keep both ends of each link right.
// Specification: docs/spec/rules.md, "State" and "Derived figures".

using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>Ships that leave for a neighbour this turn, on their way to the destination.</summary>
internal sealed record Order(Star From, Star To, Star Destination, Ships Ships);

/// <summary>What some planets have and give in a turn, before bonuses. A besieged planet gives nothing.</summary>
internal sealed class Totals
{
    public Totals(Planet[] planets)
    {
        int[] levels = new int[All.Buildings.Length];
        foreach (Planet planet in planets)
        {
            foreach (Building building in All.Buildings)
            {
                levels[(int)building] += planet.Levels[building];
            }
            if (!planet.IsBesieged)
            {
                Mined += planet.Richness * (1 + planet.Levels[Building.Mine]);
                LabScience += planet.Levels[Building.Lab] * planet.Nature.Science;
            }
        }
        Levels = new(levels);
    }

    public Counts<Building> Levels { get; }

    public Resources Mined { get; }

    public int LabScience { get; }
}

internal sealed class Empire
{
    public const int PlayerSeat = 0;

    private readonly Relation[] relations;
    private HashSet<TechRow> techs = [];
    private Totals? totals;

    public Empire(Edition edition, Goals goals, Chart chart, int seat)
    {
        Edition = edition;
        Goals = goals;
        Seat = seat;
        (Identity, Personality, Home) = chart.Seats[seat];
        relations = Array.ConvertAll(chart.Seats, _ => new Relation());
    }

    public Edition Edition { get; }

    public Goals Goals { get; }

    public int Seat { get; }

    public Identity Identity { get; }

    public Star Home { get; }

    public Personality Personality { get; set; }

    public bool IsAlive { get; set; } = true;

    public Resources Resources { get; set; }

    /// <summary>All that it has ever mined, which counts toward the economic goal.</summary>
    public int Produced { get; set; }

    public int Progress { get; set; }

    public TechRow? Researching { get; set; }

    /// <summary>A flare silences its labs for the next production.</summary>
    public bool HasFlare { get; set; }

    /// <summary>When it offered the player peace, while that offer stands.</summary>
    public int? OfferTurn { get; set; }

    public List<Order> Orders { get; } = [];

    /// <summary>In the order of their numbers, because events pick a planet by its place here.</summary>
    public Planet[] Planets { get; private set; } = [];

    /// <summary>All its fleets together. This is a tally, because diplomacy asks for it on every turn.</summary>
    public Ships Ships { get; private set; }

    /// <summary>The sum of what its technologies give.</summary>
    public Counts<Effect> Bonus { get; private set; } = new(new int[All.Effects.Length]);

    /// <summary>Of its planets. They are added up again only after one has changed.</summary>
    public Totals Totals => totals ??= new Totals(Planets);

    public int FleetStrength => Edition.ShipsStrength(Ships);

    public int TechCount => techs.Count;

    public bool IsPlayer => Seat == PlayerSeat;

    public PersonalityRow Character => Edition[Personality];

    /// <summary>The strength of its ships and forts, raised by the average of its two battle bonuses.</summary>
    public int EmpirePower => Might(FleetStrength + Totals.Levels[Building.Fort] * Edition[Unit.Fort].Strength);

    /// <summary>The strength of some of its units, raised as its power is.</summary>
    public int Might(int strength) => strength + strength * (Bonus[Effect.Weapons] + Bonus[Effect.Armor]) / 200;

    public Relation Toward(Empire other) => relations[other.Seat];

    public bool Knows(Technology tech) => techs.Contains(Edition[tech]);

    public void AddTech(TechRow tech) => techs.Add(tech);

    public void AddBonus(Effect effect, int amount) => Bonus = Bonus.With(effect, Bonus[effect] + amount);

    /// <summary>Takes over all but the planets and fleets, which their own copies bring.</summary>
    public void CopyFrom(Empire original)
    {
        Personality = original.Personality;
        IsAlive = original.IsAlive;
        Resources = original.Resources;
        Produced = original.Produced;
        Progress = original.Progress;
        Researching = original.Researching;
        HasFlare = original.HasFlare;
        OfferTurn = original.OfferTurn;
        Bonus = original.Bonus;
        techs = [.. original.techs];
        Orders.AddRange(original.Orders);
        for (int seat = 0; seat < relations.Length; seat++)
        {
            relations[seat] = original.relations[seat] with { };
        }
    }

    internal void Gain(Planet planet)
    {
        var planets = new List<Planet>(Planets);
        planets.Insert(planets.FindLastIndex(owned => owned.Index < planet.Index) + 1, planet);
        Planets = [.. planets];
    }

    internal void Lose(Planet planet) => Planets = Array.FindAll(Planets, owned => owned != planet);

    internal void ForgetTotals() => totals = null;

    internal void CountShips(Ships change) => Ships += change;
}

internal sealed class Planet(int index, GeneratedPlanet generated, StarSystem system)
{
    public static readonly Counts<Building> Unbuilt = new(new int[All.Buildings.Length]);

    public int Index => index;

    public StarSystem System => system;

    public int Orbit => generated.Orbit;

    public PlanetKindRow Nature { get; } = generated.Nature;

    public Resources Richness { get; private set; } = generated.Richness;

    public Empire? Owner { get; private set; }

    public Counts<Building> Levels { get; private set; } = Unbuilt;

    /// <summary>The levels as the player last saw them, in an edition with strict fog.</summary>
    public Counts<Building> SeenLevels { get; set; } = Unbuilt;

    public bool IsBesieged { get; private set; }

    /// <summary>Whether the queue holds a building for it.</summary>
    public bool BuildersBusy { get; set; }

    /// <summary>Whether the queue holds ships for it.</summary>
    public bool YardBusy { get; set; }

    /// <summary>Hands the planet over with these buildings, which ends any siege. It is never given up.</summary>
    public void ReplacePlanet(Empire owner, Counts<Building> levels)
    {
        Empire? former = Owner;
        (Owner, Levels, IsBesieged) = (owner, levels, false);
        if (former is not null)
        {
            former.Lose(this);
            system[former].RecountPlanets();
        }
        owner.Gain(this);
        system[owner].RecountPlanets();
    }

    public void SetLevel(Building building, int level)
    {
        Levels = Levels.With(building, level);
        system[Owner ?? throw new InvalidOperationException("Nobody builds on a free planet.")].RecountPlanets();
    }

    public void SetRichness(Resources richness)
    {
        Richness = richness;
        Owner?.ForgetTotals();
    }

    public void SetSiege(bool besieged)
    {
        if (besieged != IsBesieged)
        {
            IsBesieged = besieged;
            Owner?.ForgetTotals();
        }
    }
}

/// <summary>What one empire has in one system.</summary>
internal sealed class Presence(Empire empire, StarSystem system)
{
    public Empire Empire => empire;

    public StarSystem System => system;

    public Ships Ships { get; private set; }

    /// <summary>Of the ships.</summary>
    public int Strength { get; private set; }

    /// <summary>A fleet that pirates have emptied lingers until the next movement.</summary>
    public bool HasFleet { get; private set; }

    public bool HasShips => Strength > 0;

    public bool HasPlanet { get; private set; }

    public int Forts { get; private set; }

    /// <summary>Knocked out in this turn's battles.</summary>
    public int FortsDown { get; set; }

    public int StandingForts => Forts - FortsDown;

    /// <summary>Adding no ships leaves an empty fleet. Ships beyond the limit are lost.</summary>
    public void AddShips(Ships ships)
    {
        Change(ships.AtMost(Ships.Full - Ships));
        HasFleet = true;
    }

    /// <summary>Removing the last ship removes the fleet.</summary>
    public void RemoveShips(Ships ships)
    {
        Change(ships * -1);
        HasFleet = HasShips;
    }

    internal void RecountPlanets()
    {
        empire.ForgetTotals();
        (HasPlanet, Forts) = (false, 0);
        foreach (Planet planet in system.Planets)
        {
            if (planet.Owner == empire)
            {
                HasPlanet = true;
                Forts += planet.Levels[Building.Fort];
            }
        }
    }

    private void Change(Ships change)
    {
        Ships += change;
        Strength = empire.Edition.ShipsStrength(Ships);
        empire.CountShips(change);
    }
}

/// <summary>A star with its planets, and whoever is there.</summary>
internal sealed class StarSystem
{
    public StarSystem(Star star, string name, Empire[] empires)
    {
        Star = star;
        Name = name;
        Presences = Array.ConvertAll(empires, empire => new Presence(empire, this));
    }

    public Star Star { get; }

    public string Name { get; }

    public int Index => Star.Index;

    /// <summary>In the order of their orbits.</summary>
    public Planet[] Planets { get; private set; } = [];

    /// <summary>One for each seat, even if it has nothing here.</summary>
    public Presence[] Presences { get; }

    /// <summary>By the player.</summary>
    public bool IsExplored { get; set; }

    public bool HasFreePlanet
    {
        get
        {
            foreach (Planet planet in Planets)
            {
                if (planet.Owner is null)
                {
                    return true;
                }
            }
            return false;
        }
    }

    public Presence this[Empire empire] => Presences[empire.Seat];

    public Planet AddPlanet(int index, GeneratedPlanet generated)
    {
        Planets = [.. Planets, new Planet(index, generated, this)];
        return Planets[^1];
    }

    public void RemoveEmptyFleets()
    {
        foreach (Presence presence in Presences)
        {
            if (presence is { HasFleet: true, HasShips: false })
            {
                presence.RemoveShips(default);
            }
        }
    }
}

internal static class Holdings
{
    public static int ShipsStrength(this Edition edition, Ships ships) =>
        ships.Interceptors * edition[Unit.Interceptor].Strength + ships.Bombers * edition[Unit.Bomber].Strength
        + ships.Frigates * edition[Unit.Frigate].Strength + ships.Cruisers * edition[Unit.Cruiser].Strength;
}
