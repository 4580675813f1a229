// How many ships a skilled AI needs, and which. It keeps a share of the most dangerous rival's fleet, and builds
// the kind that does best against that fleet.
// Invariant: it draws no dice and buys only through the checked actions that a player has.
// Specification: docs/spec/rivals.md, "Arming".

namespace Cosmos.Rules;

/// <summary>The rival whose fleet calls for the most ships, and the might that the AI still lacks.</summary>
internal sealed record Threat(Empire? Rival, int Lacking);

internal sealed class Armoury(World world, Empire empire, Budget budget)
{
    private readonly Edition edition = world.Edition;

    public Threat AssessThreat(int leastMight)
    {
        Empire? leader = world.FindLeader(empire);
        Empire? rival = null;
        int most = -1;
        foreach (Empire other in world.Empires)
        {
            if (other != empire && other.IsAlive && MightAgainst(other, other == leader) is var might && might > most)
            {
                (rival, most) = (other, might);
            }
        }
        int needed = Math.Max(leastMight, most * world.SkillOf(empire).Vigilance / 100);
        return new Threat(rival, needed - empire.Might(empire.FleetStrength + QueuedStrength()));
    }

    /// <summary>
    /// Each free yard builds the batch of the greatest worth that the budget pays for, until they add up to this
    /// might. Whichever resource has piled up thus decides between kinds of like worth.
    /// </summary>
    public void BuyWarships(Empire? rival, int might)
    {
        foreach (Planet planet in empire.Planets)
        {
            if (planet.Levels[Building.Yard] == 0 || planet.YardBusy)
            {
                continue;
            }
            if (might <= 0 || BestBatch(rival, edition.YardCapacity(planet)) is not var (kind, affordable))
            {
                return;
            }
            int each = empire.Might(edition[kind].Strength);
            int count = Math.Min(affordable, (might + each - 1) / each);
            budget.SetAside(empire.ShipPrice(kind, count));
            Economy.StartShips(world, empire, planet, kind, count);
            might -= count * each;
        }
    }

    /// <summary>All of an enemy's or a distrusted rival's ships threaten it, and of the others those parked.</summary>
    private int MightAgainst(Empire other, bool isLeader)
    {
        int fleet = World.Capped(other.FleetStrength);
        bool isFoe = empire.AtWar(other) || world.IsWary(empire, other);
        int threatening = isFoe ? fleet : Math.Min(ParkedStrength(other), fleet);
        var guard = empire.Character.Guard;
        int might = other.Might(
            (threatening * guard[Stance.Threatening] + (fleet - threatening) * guard[Stance.Peaceful]) / 100);
        return isLeader ? Math.Max(might, World.Capped(other.EmpirePower) * edition.AiLeaderPercent / 100) : might;
    }

    private int ParkedStrength(Empire other)
    {
        int strength = 0;
        foreach (StarSystem system in world.Systems)
        {
            strength += system[other].IsParked(empire) ? system[other].Strength : 0;
        }
        return strength;
    }

    private int QueuedStrength()
    {
        int strength = 0;
        foreach (Construction work in world.Queue)
        {
            if (work.Owner == empire && work.Project is ShipProject ships)
            {
                strength += ships.Count * edition[ships.Kind].Strength;
            }
        }
        return strength;
    }

    /// <summary>
    /// A force is worth the damage that it deals times the time that it lasts, so the worth of several ships
    /// grows with the square of their number.
    /// </summary>
    private ShipProject? BestBatch(Empire? rival, int capacity)
    {
        ShipProject? best = null;
        int bestWorth = 0;
        foreach (Unit kind in Ships.Kinds)
        {
            int count = budget.AffordableCount(empire.ShipPrice(kind), capacity);
            if (count > 0 && empire.KnowsShip(kind) && count * count * Worth(edition[kind], rival) is var worth
                && worth > bestWorth)
            {
                (best, bestWorth) = (new ShipProject(kind, count), worth);
            }
        }
        return best;
    }

    /// <summary>Of one ship, against the rival's mix.</summary>
    private int Worth(UnitRow ship, Empire? rival)
    {
        if (!world.SkillOf(empire).Counters || rival is not { FleetStrength: > 0 and int strength })
        {
            return ship.Strength * ship.Strength;
        }
        int dealt = 0;
        int taken = 1;
        foreach (Unit kind in Ships.Kinds)
        {
            UnitRow target = edition[kind];
            int share = 100 * rival.Ships[kind] * target.Strength / strength;
            dealt += share * ship.Damage[kind];
            taken += share * target.Damage[ship.Kind] / target.Strength;
        }
        return ship.Hull * dealt / taken;
    }
}
