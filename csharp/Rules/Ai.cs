using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>
/// Research and spending. The AI draws no dice and acts only through the player's own actions. A want is
/// the more urgent the less the empire has of it, weighted by its personality. It spends and moves in
/// councils a few turns apart, which is what keeps a turn cheap.
/// </summary>
internal static class Ai
{
    private enum Want
    {
        Mine = Building.Mine,
        Lab = Building.Lab,
        Yard = Building.Yard,
        Fort = Building.Fort,
        Ships,
        Colony,
    }

    private static void ChooseResearch(World world, Empire empire)
    {
        int[] studies = empire.Personality.Row().Studies;
        Technology? best = null;
        int bestAppeal = -1;
        foreach (Technology tech in TechTable.All)
        {
            if (Tech.CheckResearch(empire, tech) != Refusal.None)
            {
                continue;
            }
            int appeal = 1000 * studies[(int)tech.Row().Branch] / tech.Row().Cost;
            if (appeal > bestAppeal)
            {
                best = tech;
                bestAppeal = appeal;
            }
        }
        if (best is { } chosen)
        {
            Tech.StartResearch(world, empire, chosen);
        }
    }

    /// <summary>Takes the price out of the budget. What it cannot pay yet, it saves for.</summary>
    private static bool SetAside(ref Resources budget, Resources price)
    {
        bool affordable = Economy.CanAfford(budget, price);
        budget = (budget - price).AtLeast(0);
        return affordable;
    }

    private static int TotalRichness(Planet planet) => planet.Richness.Total;

    /// <summary>Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays.</summary>
    private static bool SuitsPlanet(Empire empire, Planet planet, Building building)
    {
        int level = planet.Levels[building];
        return !planet.IsBuilding && (level - 1) * empire.Planets.Count <= empire.Levels[building] && building switch
        {
            Building.Lab => level + 1 < planet.Kind.Row().Science,
            Building.Mine => level < TotalRichness(planet),
            _ => true,
        };
    }

    private static void BuyBuildings(World world, Empire empire, Building building, int quota, ref Resources budget)
    {
        foreach (Planet planet in empire.Planets)
        {
            if (SuitsPlanet(empire, planet, building)
                && Economy.CheckBuilding(empire, planet, building) == Refusal.None)
            {
                if (quota-- == 0 || !SetAside(ref budget, Economy.BuildingPrice(planet, building)))
                {
                    return;
                }
                Economy.StartBuilding(world, empire, planet, building);
            }
        }
    }

    /// <summary>The kind of unit that makes up most of the rivals' strength: of enemies, if it has any.</summary>
    private static Unit LikeliestTarget(World world, Empire empire)
    {
        SmallSet enemies = world.LivingEnemies(empire);
        Ships ships = default;
        int forts = 0;
        foreach (int foe in enemies.IsEmpty ? world.Living.Without(empire.Seat) : enemies)
        {
            ships += world.Empires[foe].Ships;
            forts += world.Empires[foe].Levels[Building.Fort];
        }
        Counts<Unit> units = Force.Of(ships, forts).Units;
        Unit target = Unit.Interceptor;
        foreach (Unit kind in UnitTable.All)
        {
            if (units[kind] * kind.Row().Strength > units[target] * target.Row().Strength)
            {
                target = kind;
            }
        }
        return target;
    }

    private static Unit ChooseCounter(Empire empire, Unit target)
    {
        Unit best = Unit.Interceptor;
        int bestAppeal = -1;
        foreach (Unit kind in Ships.Kinds)
        {
            int appeal = 100 * kind.Row().Damage[(int)target] / kind.Row().Strength;
            if (appeal > bestAppeal && Tech.KnowsShip(empire, kind))
            {
                best = kind;
                bestAppeal = appeal;
            }
        }
        return best;
    }

    private static int AffordableCount(Resources budget, Resources each, int count)
    {
        foreach (Resource resource in ResourceTable.All)
        {
            if (each[resource] > 0)
            {
                count = Math.Min(count, budget[resource] / each[resource]);
            }
        }
        return count;
    }

    private static void BuyShips(World world, Empire empire, int quota, ref Resources budget)
    {
        Unit kind = ChooseCounter(empire, LikeliestTarget(world, empire));
        Resources each = Economy.ShipPrice(empire, kind, 1);
        foreach (Planet planet in empire.Planets)
        {
            int berths = Economy.Berths(planet);
            if (berths > 0 && !planet.IsLaunching)
            {
                int count = Math.Max(1, AffordableCount(budget, each, berths));
                if (quota-- == 0 || !SetAside(ref budget, each * count))
                {
                    return;
                }
                Economy.StartShips(world, empire, planet, kind, count);
            }
        }
    }

    private static void BuyColonies(World world, Empire empire, int quota, ref Resources budget)
    {
        foreach (Sector sector in world.Sectors)
        {
            if (sector.FreePlanets == 0 || !sector.Fleets.Has(empire.Seat))
            {
                continue;
            }
            foreach (Planet planet in sector.Planets)
            {
                if (Economy.CheckColony(empire, planet) == Refusal.None)
                {
                    if (quota-- == 0 || !SetAside(ref budget, Economy.ColonyPrice(empire)))
                    {
                        return;
                    }
                    Economy.FoundColony(world, empire, planet);
                }
            }
        }
    }

    private static Counts<Want> RankWants(World world, Empire empire)
    {
        PersonalityRow character = empire.Personality.Row();
        int[] weights = world.LivingEnemies(empire).IsEmpty ? character.Wants : character.WarWants;
        return new Counts<Want>(
        [
            Priority(Want.Mine, empire.Levels[Building.Mine]),
            Priority(Want.Lab, empire.Levels[Building.Lab]),
            Priority(Want.Yard, empire.Levels[Building.Yard] * Tables.AiYardScale),
            Priority(Want.Fort, empire.Levels[Building.Fort]),
            Priority(Want.Ships, empire.FleetStrength / Tables.AiShipScale),
            Priority(Want.Colony, empire.Planets.Count),
        ]);

        int Priority(Want want, int owned) => 100 * weights[(int)want] / (owned + 2);
    }

    private static Want MostUrgent(Counts<Want> priorities)
    {
        Want best = Want.Mine;
        for (Want want = Want.Lab; want <= Want.Colony; want++)
        {
            if (priorities[want] > priorities[best])
            {
                best = want;
            }
        }
        return best;
    }

    /// <summary>The most urgent want buys first, and buys the most. Everything costs metal, so none ends it.</summary>
    private static void Spend(World world, Empire empire)
    {
        Resources budget = empire.Resources;
        Counts<Want> priorities = RankWants(world, empire);
        while (budget.Metal > 0)
        {
            Want want = MostUrgent(priorities);
            int quota = priorities[want] / Tables.AiLeastPriority;
            if (quota == 0)
            {
                return;
            }
            priorities[want] = 0;
            switch (want)
            {
                case Want.Colony:
                    BuyColonies(world, empire, quota, ref budget);
                    break;
                case Want.Ships:
                    BuyShips(world, empire, quota, ref budget);
                    break;
                default:
                    BuyBuildings(world, empire, (Building)want, quota, ref budget);
                    break;
            }
        }
    }

    public static void GiveOrders(World world, Empire empire)
    {
        if (empire.Researching is null)
        {
            ChooseResearch(world, empire);
        }
        bool inCouncil = (world.Turn - 1) % Tables.AiCouncilTurns == 0;
        if (inCouncil)
        {
            Spend(world, empire);
        }
        if (inCouncil || empire.Sieges > 0)
        {
            Admiral.CommandFleets(world, empire);
        }
    }
}
