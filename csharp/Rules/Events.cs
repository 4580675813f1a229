// The random event of a turn. Each handler applies one kind and returns its fact, or null if it had no effect.
// Invariant: the draws come in a fixed order: whether, who, which, the planet, and then the kind's own.
// Specification: docs/spec/rules.md, "8. Event".

using Cosmos.Core;

namespace Cosmos.Rules;

internal sealed class Events(World world, EventStruck fact)
{
    private readonly Edition edition = world.Edition;
    private readonly Empire empire = fact.Empire;
    private readonly Dice dice = world.Dice;

    /// <summary>The three draws that choose an event: whether, who and which.</summary>
    public static EventStruck? ChooseEvent(Edition edition, Dice dice, int turn, Empire[] empires)
    {
        if (!dice.Chance(edition.EventChance))
        {
            return null;
        }
        Empire[] living = Array.FindAll(empires, empire => empire.IsAlive);
        Empire victim = living[dice.Below(living.Length)];
        int[] weights = Array.ConvertAll(edition.Events, row => turn >= row.FromTurn ? row.Weight : 0);
        return new EventStruck(victim, edition.Events[dice.PickWeighted(weights)].Kind);
    }

    public static void RunEvent(World world)
    {
        if (ChooseEvent(world.Edition, world.Dice, world.Turn, world.Empires) is { } chosen
            && new Events(world, chosen).Strike() is { } struck)
        {
            world.CountStat(Stat.Events);
            world.Announce(struck);
        }
    }

    /// <summary>There is no discard arm, so that an event without a handler stops the build.</summary>
    private EventStruck? Strike() => fact.Event switch
    {
        EventKind.Meteor => StrikeMeteor(),
        EventKind.Vein => StrikeVein(),
        EventKind.Pirates => StrikePirates(),
        EventKind.Breakthrough => StrikeBreakthrough(),
        EventKind.Unrest => StrikeUnrest(),
        EventKind.Boom => StrikeBoom(),
        EventKind.Flare => StrikeFlare(),
        EventKind.Derelict => StrikeDerelict(),
    };

    private Planet PickPlanet() => empire.Planets[dice.Below(empire.Planets.Length)];

    private EventStruck StrikeMeteor()
    {
        Planet planet = PickPlanet();
        int lost = Math.Min(edition.MeteorMetal + dice.Below(edition.MeteorSpread), empire.Resources.Metal);
        empire.Resources -= new Resources(lost, 0, 0);
        return fact with { Planet = planet, Amount = lost };
    }

    private EventStruck? StrikeVein()
    {
        Planet planet = PickPlanet();
        int first = dice.Below(All.Resources.Length);
        for (int step = 0; step < All.Resources.Length; step++)
        {
            Resource resource = All.Resources[(first + step) % All.Resources.Length];
            if (planet.Richness[resource] < Limits.MaxRichness)
            {
                planet.SetRichness(planet.Richness + Resources.OneOf(resource));
                return fact with { Planet = planet, Resource = resource };
            }
        }
        return null;
    }

    /// <summary>Pirates have no technology, but they come in greater numbers as the game goes on.</summary>
    private Force PirateForce()
    {
        int size = world.Turn / edition.PirateGrowthTurns;
        Ships ships = edition.PirateShips;
        foreach (Unit kind in Ships.Kinds)
        {
            if (edition.PirateSizeDivisors[kind] is > 0 and int divisor)
            {
                ships += Ships.Of(kind, size / divisor);
            }
        }
        return Force.Of(ships, forts: 0);
    }

    private EventStruck StrikePirates()
    {
        Planet planet = PickPlanet();
        Presence defender = planet.System[empire];
        BattleRecord battle = Battle.Engage(world, defender, PirateForce(), enemy: null);
        if (defender.HasFleet)
        {
            Battle.LoseShips(defender, battle, Side.First);
            defender.AddShips(default); // It lingers even if it is empty.
        }
        Battle.CountBattle(world, battle);
        if (battle.BattleWinner == Side.First)
        {
            empire.Earn(new Resources(edition.PirateBountyMetal, edition.PirateBountyGas, 0));
        }
        else
        {
            (int metal, int gas, _) = empire.Resources;
            empire.Resources -= new Resources(metal / edition.PirateLootDivisor, gas / edition.PirateLootDivisor, 0);
        }
        return fact with { Planet = planet, Battle = battle };
    }

    private EventStruck StrikeBreakthrough()
    {
        int gained = edition.BreakthroughProgress + dice.Below(edition.BreakthroughSpread);
        empire.Progress = World.Capped(empire.Progress + gained);
        return fact with { Amount = gained };
    }

    private EventStruck? StrikeUnrest()
    {
        Planet planet = PickPlanet();
        if (planet.Levels[Building.Mine] == 0)
        {
            return null;
        }
        planet.SetLevel(Building.Mine, planet.Levels[Building.Mine] - 1);
        return fact with { Planet = planet };
    }

    private EventStruck StrikeBoom()
    {
        empire.Earn(new Resources(0, edition.BoomGas, edition.BoomCrystal));
        return fact;
    }

    private EventStruck StrikeFlare()
    {
        empire.HasFlare = true;
        return fact;
    }

    private EventStruck StrikeDerelict()
    {
        Planet planet = PickPlanet();
        planet.System[empire].AddShips(Ships.Of(Unit.Frigate, edition.DerelictFrigates));
        return fact with { Planet = planet };
    }
}
