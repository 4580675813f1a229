using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>
/// One command of an AI's fleets. Single ships scout for colonies; in a war, each fleet goes as a whole
/// to the nearest fight that it can win, or else joins the flagship, which is the strongest fleet.
/// </summary>
internal sealed class Admiral(World world, Empire empire)
{
    private readonly SmallSet enemies = world.LivingEnemies(empire);
    private readonly int caution = empire.Personality.Row().Caution;
    private bool seeksLand = true;

    /// <summary>Returns the flagship's system, if there are ships at all.</summary>
    private Sector? Survey()
    {
        Sector? flagship = null;
        int strongest = 0;
        foreach (Sector sector in world.Sectors)
        {
            int strength = sector.PostOf(empire).Strength;
            if (strength > strongest)
            {
                flagship = sector;
                strongest = strength;
            }
        }
        return flagship;
    }

    private SmallSet FoesIn(Sector sector) => enemies & sector.Present;

    private bool DaresEnter(Sector sector, int strength)
    {
        int defence = 0;
        foreach (int foe in FoesIn(sector))
        {
            defence += sector.Posts[foe].Strength + sector.Posts[foe].Forts * Unit.Fort.Row().Strength;
        }
        return defence * caution <= 100 * strength;
    }

    /// <summary>As far toward the target as ships get before the next council, and as they dare.</summary>
    private Sector Waypoint(Sector from, Sector target, int strength)
    {
        Sector reached = from;
        for (int step = 0; step < Tables.AiCouncilTurns && reached != target; step++)
        {
            Sector next = world.Sectors[world.Galaxy.NextStep(reached.Index, target.Index)];
            if (!DaresEnter(next, strength))
            {
                break;
            }
            reached = next;
        }
        return reached;
    }

    private void Advance(Sector from, Sector target, Ships ships, int strength)
    {
        Sector stop = Waypoint(from, target, strength);
        if (stop != from)
        {
            Movement.SendShips(world, empire, from, stop, ships);
        }
    }

    private bool IsUnsettled(Sector sector) => sector.FreePlanets > 0 && FoesIn(sector).IsEmpty;

    private Sector? FindLand(Sector from)
    {
        foreach (int system in from.Star.Nearest.AsSpan(1))
        {
            Sector sector = world.Sectors[system];
            if (IsUnsettled(sector) && !sector.PostOf(empire).HasShips)
            {
                return sector;
            }
        }
        return null;
    }

    /// <summary>Takes one ship, of the first kind that the fleet has.</summary>
    private static Ships DetachShip(ref Ships fleet)
    {
        Unit kind = Unit.Interceptor;
        while (fleet[kind] == 0)
        {
            kind++;
        }
        var ship = Ships.Of(kind, 1);
        fleet -= ship;
        return ship;
    }

    /// <summary>One ship waits for a colony here and one seeks the next; the fleet keeps the others.</summary>
    private void DetachScouts(Sector from, ref Ships fleet)
    {
        if (IsUnsettled(from))
        {
            DetachShip(ref fleet);
        }
        if (!seeksLand || fleet.IsEmpty)
        {
            return;
        }
        if (FindLand(from) is { } land)
        {
            Advance(from, land, DetachShip(ref fleet), strength: 0);
        }
        else
        {
            seeksLand = false;
        }
    }

    /// <summary>
    /// Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at war
    /// with its owner too and whose home is nearer.
    /// </summary>
    private bool LeavesToRival(Sector sector)
    {
        if (sector.Owners.Has(empire.Seat))
        {
            return false;
        }
        byte[] distance = sector.Star.Distance;
        foreach (int seat in world.Living.Without(empire.Seat) - enemies)
        {
            Empire rival = world.Empires[seat];
            if (rival.Wars.Overlaps(sector.Owners) && distance[rival.Home] < distance[empire.Home])
            {
                return true;
            }
        }
        return false;
    }

    /// <summary>Among the nearest systems: an enemy's planets, or its ships over the AI's own.</summary>
    private Sector? FindFight(Sector from, int strength, int reach)
    {
        SmallSet atStake = enemies.With(empire.Seat);
        foreach (int system in from.Star.Nearest.AsSpan(0, reach))
        {
            Sector sector = world.Sectors[system];
            if (!FoesIn(sector).IsEmpty && sector.Owners.Overlaps(atStake)
                && DaresEnter(sector, strength) && !LeavesToRival(sector))
            {
                return sector;
            }
        }
        return null;
    }

    /// <summary>A fleet much weaker than the flagship is a garrison: it fights next door, or stays and grows.</summary>
    private void WageWar(Sector from, Ships fleet, Sector flagship)
    {
        int strength = Holdings.ShipsStrength(fleet);
        bool isGarrison = strength * Tables.AiGarrisonRatio < flagship.PostOf(empire).Strength;
        int reach = isGarrison ? 1 + from.Star.Lanes.Length : world.Sectors.Length;
        if (FindFight(from, strength, reach) is { } target)
        {
            Advance(from, target, fleet, strength);
        }
        else if (!isGarrison)
        {
            Advance(from, flagship, fleet, strength);
        }
    }

    private void CommandFleet(Sector from, Sector flagship)
    {
        Ships fleet = from.PostOf(empire).Ships;
        if (world.FreePlanets > 0)
        {
            DetachScouts(from, ref fleet);
        }
        if (!enemies.IsEmpty && !fleet.IsEmpty)
        {
            WageWar(from, fleet, flagship);
        }
    }

    public static void CommandFleets(World world, Empire empire)
    {
        empire.Orders.Clear();
        if (world.LivingEnemies(empire).IsEmpty && world.FreePlanets == 0)
        {
            return;
        }
        var admiral = new Admiral(world, empire);
        if (admiral.Survey() is not { } flagship)
        {
            return;
        }
        foreach (Sector sector in world.Sectors)
        {
            if (sector.PostOf(empire).HasShips)
            {
                admiral.CommandFleet(sector, flagship);
            }
        }
    }
}
