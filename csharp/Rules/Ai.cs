// The AI's research and spending. A want is the more urgent the less the empire has of it, weighted by its
// personality. It spends and moves only every few turns, in a council, which keeps a turn cheap.
// Skilled rivals share the research, and leave the rest to Governor.cs and Marshal.cs.
// Invariant: it draws no dice and acts only through the checked actions that a player has.
// Specification: docs/spec/ai.md.

using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>An instance is one council's spending.</summary>
internal sealed class Ai(World world, Empire empire)
{
    private const int WantCount = (int)Want.Colony + 1;

    private readonly Edition edition = world.Edition;
    private readonly bool atWar = world.CountEnemies(empire) > 0;
    private readonly Budget budget = new(empire.Resources);

    /// <summary>A siege cannot wait for the next council, because the planet falls a turn later.</summary>
    public static void GiveOrders(World world, Empire empire)
    {
        if (empire.Researching is null && ChooseResearch(empire) is { } tech)
        {
            Tech.StartResearch(world, empire, tech);
        }
        if (world.Edition.SkilledRivals)
        {
            GiveSkilledOrders(world, empire);
            return;
        }
        bool inCouncil = (world.Turn - 1) % world.Edition.AiCouncilTurns == 0;
        if (inCouncil)
        {
            new Ai(world, empire).Spend();
        }
        if (inCouncil || Array.Exists(empire.Planets, planet => planet.IsBesieged))
        {
            new Admiral(world, empire).CommandFleets();
        }
    }

    private static void GiveSkilledOrders(World world, Empire empire)
    {
        DifficultyRow skill = world.SkillOf(empire);
        bool inCouncil = (world.Turn - 1) % skill.CouncilTurns == 0;
        if (inCouncil)
        {
            new Governor(world, empire).Govern();
        }
        if (inCouncil || (world.CountEnemies(empire) > 0 && (world.Turn - 1) % skill.FleetTurns == 0))
        {
            Marshal.MarshalFleets(world, empire);
        }
    }

    /// <summary>The open technology that gives the most of a favoured branch for its cost.</summary>
    private static TechRow? ChooseResearch(Empire empire)
    {
        TechRow? best = null;
        int bestAppeal = -1;
        foreach (TechRow tech in empire.Edition.Techs)
        {
            int appeal = 1000 * empire.Character.Studies[tech.Branch] / tech.Cost;
            if (appeal > bestAppeal && Tech.CheckResearch(empire, tech) == Refusal.None)
            {
                (best, bestAppeal) = (tech, appeal);
            }
        }
        return best;
    }

    /// <summary>The most urgent want buys first, and buys the most. Every purchase needs metal.</summary>
    private void Spend()
    {
        Counts<Want> weights = atWar ? empire.Character.WarWants : empire.Character.Wants;
        int[] priorities = new int[WantCount];
        for (Want want = 0; want <= Want.Colony; want++)
        {
            priorities[(int)want] = 100 * weights[want] / (Owned(want) + edition.AiOwnedOffset);
        }
        while (budget.Left.Metal > 0)
        {
            int urgent = 0;
            for (int want = 1; want < WantCount; want++)
            {
                urgent = priorities[want] > priorities[urgent] ? want : urgent;
            }
            int quota = priorities[urgent] / edition.AiLeastPriority;
            if (quota == 0)
            {
                return;
            }
            priorities[urgent] = 0;
            Buy((Want)urgent, quota);
        }
    }

    private int Owned(Want want) => want switch
    {
        Want.Mine or Want.Lab or Want.Fort => empire.Totals.Levels[(Building)want],
        Want.Yard => empire.Totals.Levels[Building.Yard] * edition.AiYardScale,
        Want.Ships => empire.FleetStrength / edition.AiShipScale,
        Want.Colony => empire.Planets.Length,
    };

    private void Buy(Want want, int quota)
    {
        switch (want)
        {
            case Want.Colony:
                BuyColonies(quota);
                break;
            case Want.Ships:
                BuyShips(quota);
                break;
            default:
                BuyBuildings((Building)want, quota);
                break;
        }
    }

    /// <summary>Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays.</summary>
    private void BuyBuildings(Building building, int quota)
    {
        int total = empire.Totals.Levels[building];
        foreach (Planet planet in empire.Planets)
        {
            int level = planet.Levels[building];
            bool suits = (level - 1) * empire.Planets.Length <= total && building switch
            {
                Building.Lab => level + 1 < planet.Nature.Science,
                Building.Mine => level < Budget.TotalRichness(planet),
                _ => true,
            };
            if (suits && Economy.CheckBuilding(empire, planet, building) == Refusal.None)
            {
                if (quota-- == 0 || !budget.SetAside(empire.BuildingPrice(planet, building)))
                {
                    return;
                }
                Economy.StartBuilding(world, empire, planet, building);
            }
        }
    }

    /// <summary>The kind of unit that makes up most of the rivals' strength: of enemies, if it has any.</summary>
    private Unit LikeliestTarget()
    {
        Ships ships = default;
        int forts = 0;
        foreach (Empire other in world.Empires)
        {
            if (atWar ? empire.HasEnemy(other) : other != empire)
            {
                ships += other.Ships;
                forts += other.Totals.Levels[Building.Fort];
            }
        }
        Counts<Unit> units = Force.Of(ships, forts).Units;
        UnitRow target = edition.Units[0];
        foreach (UnitRow unit in edition.Units)
        {
            target = units[unit.Kind] * unit.Strength > units[target.Kind] * target.Strength ? unit : target;
        }
        return target.Kind;
    }

    /// <summary>The ship that deals the most damage to that kind for its own strength.</summary>
    private Unit ChooseCounter(Unit target)
    {
        Unit best = Ships.Kinds[0];
        int bestAppeal = -1;
        foreach (Unit kind in Ships.Kinds)
        {
            int appeal = 100 * edition[kind].Damage[target] / edition[kind].Strength;
            if (appeal > bestAppeal && empire.KnowsShip(kind))
            {
                (best, bestAppeal) = (kind, appeal);
            }
        }
        return best;
    }

    private void BuyShips(int quota)
    {
        Unit kind = ChooseCounter(LikeliestTarget());
        Resources each = empire.ShipPrice(kind);
        foreach (Planet planet in empire.Planets)
        {
            int capacity = edition.YardCapacity(planet);
            if (capacity > 0 && !planet.YardBusy)
            {
                int count = Math.Max(1, budget.AffordableCount(each, capacity));
                if (quota-- == 0 || !budget.SetAside(each * count))
                {
                    return;
                }
                Economy.StartShips(world, empire, planet, kind, count);
            }
        }
    }

    private void BuyColonies(int quota)
    {
        foreach (StarSystem system in world.Systems)
        {
            foreach (Planet planet in system.Planets)
            {
                if (planet.Owner is null && Economy.CheckColony(empire, planet) == Refusal.None)
                {
                    if (quota-- == 0 || !budget.SetAside(empire.ColonyPrice()))
                    {
                        return;
                    }
                    Economy.FoundColony(world, empire, planet);
                }
            }
        }
    }
}
