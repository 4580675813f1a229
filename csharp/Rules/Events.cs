using Cosmos.Core;

namespace Cosmos.Rules;

internal sealed record EventRoll(EventKind Kind, int Seat);

/// <summary>Each strike returns the fact to publish, or null if it had no effect to apply.</summary>
internal static class Events
{
    private const int EventChance = 40;

    public static EventRoll? ChooseEvent(Dice dice, int turn, SmallSet living)
    {
        if (!dice.Chance(EventChance))
        {
            return null;
        }
        for (int skipped = dice.Below(living.Count); skipped > 0; skipped--)
        {
            living = living.Without(living.First);
        }
        Span<int> weights = stackalloc int[EventTable.Count];
        foreach (EventKind kind in EventTable.All)
        {
            weights[(int)kind] = turn >= kind.Row().FromTurn ? kind.Row().Weight : 0;
        }
        return new EventRoll((EventKind)dice.PickWeighted(weights), living.First);
    }

    private static Planet PickPlanet(World world, Empire empire) =>
        empire.Planets[world.Dice.Below(empire.Planets.Count)];

    private static MeteorHit StrikeMeteor(World world, Empire empire)
    {
        Planet planet = PickPlanet(world, empire);
        int lost = Math.Min(8 + world.Dice.Below(8), empire.Resources.Metal);
        empire.Resources -= new Resources(lost, 0, 0);
        return new MeteorHit(empire, planet, lost);
    }

    private static VeinFound? StrikeVein(World world, Empire empire)
    {
        Planet planet = PickPlanet(world, empire);
        int first = world.Dice.Below(ResourceTable.Count);
        for (int step = 0; step < ResourceTable.Count; step++)
        {
            var resource = (Resource)((first + step) % ResourceTable.Count);
            if (planet.Richness[resource] < Limits.MaxRichness)
            {
                Resources richer = planet.Richness + Resources.OneOf(resource);
                Holdings.ReplacePlanet(world, planet, planet.State with { Richness = richer });
                return new VeinFound(empire, planet, resource);
            }
        }
        return null;
    }

    private static PiratesRaided StrikePirates(World world, Empire empire)
    {
        Sector sector = PickPlanet(world, empire).Sector;
        int size = world.Turn / 6;
        var pirates = Force.Of(new Ships(2 + size, size / 2, size / 3, 0), forts: 0);
        Force defenders = Battle.Muster(empire, sector, sector.PostOf(empire).Forts);
        BattleRecord battle = Battle.Engage(world, empire, defenders, pirates);
        bool hadFleet = sector.Fleets.Has(empire.Seat);
        Battle.LoseShips(empire, sector, battle, Side.First);
        if (hadFleet)
        {
            // An emptied fleet lingers until the next movement.
            Holdings.AddShips(world, empire, sector, default);
        }
        Battle.CountBattle(world, battle);
        if (Combat.BattleWinner(battle) == Side.First)
        {
            empire.Gain(new Resources(Metal: 20, Gas: 10, Crystal: 0));
        }
        else
        {
            empire.Resources -= new Resources(empire.Resources.Metal / 5, empire.Resources.Gas / 5, 0);
        }
        return new PiratesRaided(empire, sector, battle);
    }

    private static BreakthroughMade StrikeBreakthrough(World world, Empire empire)
    {
        int gain = 6 + world.Dice.Below(7);
        empire.Progress = World.AddCapped(empire.Progress, gain);
        return new BreakthroughMade(empire, gain);
    }

    private static UnrestSpread? StrikeUnrest(World world, Empire empire)
    {
        Planet planet = PickPlanet(world, empire);
        int mines = planet.Levels[Building.Mine];
        if (mines == 0)
        {
            return null;
        }
        Holdings.SetLevel(empire, planet, Building.Mine, mines - 1);
        return new UnrestSpread(empire, planet);
    }

    private static TradeBoomed StrikeBoom(Empire empire)
    {
        empire.Gain(new Resources(Metal: 0, Gas: 20, Crystal: 10));
        return new TradeBoomed(empire);
    }

    private static SunFlared StrikeFlare(Empire empire)
    {
        empire.Flare = true;
        return new SunFlared(empire);
    }

    private static DerelictFound StrikeDerelict(World world, Empire empire)
    {
        Sector sector = PickPlanet(world, empire).Sector;
        Holdings.AddShips(world, empire, sector, Ships.Of(Unit.Frigate, 2));
        return new DerelictFound(empire, sector);
    }

    private static EventFact? Strike(World world, Empire empire, EventKind kind) => kind switch
    {
        EventKind.Meteor => StrikeMeteor(world, empire),
        EventKind.Vein => StrikeVein(world, empire),
        EventKind.Pirates => StrikePirates(world, empire),
        EventKind.Breakthrough => StrikeBreakthrough(world, empire),
        EventKind.Unrest => StrikeUnrest(world, empire),
        EventKind.Boom => StrikeBoom(empire),
        EventKind.Flare => StrikeFlare(empire),
        EventKind.Derelict => StrikeDerelict(world, empire),
        _ => throw new ArgumentOutOfRangeException(nameof(kind)),
    };

    public static void RunEvent(World world)
    {
        if (ChooseEvent(world.Dice, world.Turn, world.Living) is { } roll
            && Strike(world, world.Empires[roll.Seat], roll.Kind) is { } fact)
        {
            world.CountStat(Stat.Events, 1);
            world.Announce(fact);
        }
    }
}
