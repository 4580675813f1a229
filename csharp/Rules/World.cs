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

/// <summary>
/// The whole state of a game. A tally, here and in its parts, follows from the rest and is not saved.
/// Tallies spare a turn from walking the whole world.
/// </summary>
internal sealed class World
{
    private World(Dice dice, Galaxy galaxy, bool hasHuman)
    {
        Dice = dice;
        Galaxy = galaxy;
        HasHuman = hasHuman;
        Sectors = new Sector[galaxy.Systems.Length];
        Planets = new Planet[galaxy.Sites.Count];
        Empires = new Empire[galaxy.Seats.Length];
    }

    public Dice Dice { get; }

    public Galaxy Galaxy { get; }

    public bool HasHuman { get; }

    public Sector[] Sectors { get; }

    public Planet[] Planets { get; }

    public Empire[] Empires { get; }

    public Empire Player => Empires[Empire.PlayerSeat];

    public int Turn { get; set; } = 1;

    public SmallSet Living { get; set; }

    public Ending? Ending { get; set; }

    public List<Construction> Queue { get; } = [];

    public Counts<Stat> Stats { get; } = new((int)Stat.Events + 1);

    /// <summary>The player's.</summary>
    public Doctrine? Doctrine { get; set; }

    public Journal Journal { get; } = new();

    public Bus<Fact> Bus { get; } = new();

    /// <summary>A tally.</summary>
    public int FreePlanets { get; set; }

    /// <summary>A tally: false only if there is none.</summary>
    public bool HasEmptyFleets { get; set; }

    private void ClearMap()
    {
        foreach (StarSystem star in Galaxy.Systems)
        {
            Sectors[star.Index] = new Sector(star, Empires.Length);
        }
        for (int index = 0; index < Planets.Length; index++)
        {
            Site site = Galaxy.Sites[index];
            Sector sector = Sectors[site.System];
            Planets[index] = sector.Planets[site.Orbit] = new Planet(index, site, sector);
        }
        FreePlanets = Planets.Length;
    }

    private void ClearEmpire(int seat)
    {
        Empires[seat] = new Empire(seat, Galaxy.Seats[seat], Empires.Length);
        Living = Living.With(seat);
    }

    /// <summary>The galaxy with nothing owned and nothing flying, where a new game and a load both start.</summary>
    public static World CreateEmptyWorld(uint seed, int? systems, int? empires, bool hasHuman)
    {
        var dice = new Dice(seed);
        var world = new World(dice, Galaxy.GenerateGalaxy(dice, systems, empires), hasHuman);
        world.ClearMap();
        for (int seat = 0; seat < world.Empires.Length; seat++)
        {
            world.ClearEmpire(seat);
        }
        Diplomacy.SubscribeGrudges(world);
        return world;
    }

    private void FoundEmpire(Empire empire)
    {
        Planet homeworld = Planets[empire.Seat];
        var levels = new Counts<Building>([.. Tables.StartLevels]);
        Holdings.ReplacePlanet(this, homeworld, homeworld.State with { Owner = empire, Levels = levels });
        empire.Resources = Tables.StartResources;
        Holdings.AddShips(this, empire, homeworld.Sector, Tables.StartShips);
    }

    public static World CreateWorld(uint seed, int? systems, int? empires, bool hasHuman)
    {
        World world = CreateEmptyWorld(seed, systems, empires, hasHuman);
        foreach (Empire empire in world.Empires)
        {
            world.FoundEmpire(empire);
        }
        Sight.ExploreAround(world, world.Sectors[world.Player.Home]);
        return world;
    }

    public void Announce(Fact fact) => Bus.Publish(fact);

    public void CountStat(Stat stat, int amount) => Stats[stat] = AddCapped(Stats[stat], amount);

    public static int AddCapped(int counter, int amount, int cap = Limits.MaxCounter) =>
        Math.Min(counter + amount, cap);

    public bool IsAlive(Empire empire) => Living.Has(empire.Seat);

    public SmallSet LivingEnemies(Empire empire) => empire.Wars & Living;
}
