// A skilled AI's spending: first the prime investments, then the ships that it lacks, a yard, the other
// investments, and with whatever is left more ships.
// Invariant: it draws no dice and acts only through the checked actions that a player has.
// Specification: docs/spec/rivals.md, "Spending".

using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>An instance is one council's spending.</summary>
internal sealed class Governor(World world, Empire empire)
{
    private readonly Edition edition = world.Edition;
    private readonly Budget budget = new(empire.Resources);
    private readonly Counts<Want> wants = world.CountEnemies(empire) > 0
        ? empire.Character.WarWants
        : empire.Character.Wants;

    // The most appealing first.
    private readonly List<Investment> investments = [];

    public void Govern()
    {
        int income = empire.TotalIncome();
        var armoury = new Armoury(world, empire, budget);
        Threat threat = armoury.AssessThreat(Math.Max(1, income * wants[Want.Ships] / 100));
        ListBuildings();
        ListColonies();
        if (threat.Lacking > 0)
        {
            Invest(world.Goals.PrimeAppeal, saves: false);
            armoury.BuyWarships(threat.Rival, threat.Lacking);
        }
        if (empire.Totals.Levels[Building.Yard] <= income * wants[Want.Yard] / 1000)
        {
            BuyYard();
        }
        Invest(edition.AiLeastAppeal, saves: true);
        budget.SetAside(new Resources(edition.AiReserve, edition.AiReserve, edition.AiReserve));
        armoury.BuyWarships(threat.Rival, Limits.MaxCounter);
    }

    private int AppealOf(Want want, int gain, int price) => 100 * wants[want] * gain / (price + 1);

    /// <summary>Of equally appealing ones, the earlier stays ahead.</summary>
    private void Consider(Planet planet, Building? building, int appeal)
    {
        if (appeal >= edition.AiLeastAppeal)
        {
            int place = investments.Count;
            while (place > 0 && investments[place - 1].Appeal < appeal)
            {
                place--;
            }
            investments.Insert(place, new Investment(planet, building, appeal));
        }
    }

    /// <summary>A planet with a yard keeps the room for that yard to grow.</summary>
    private bool HasSpareRoom(Planet planet)
    {
        int yard = planet.Levels[Building.Yard];
        return planet.UsedRoom() + (yard == 0 ? 0 : edition[Building.Yard].TopLevel - yard) < planet.PlanetRoom();
    }

    private int AppealOf(Planet planet, BuildingRow building)
    {
        int level = planet.Levels[building.Kind];
        int gain = building.Kind switch
        {
            Building.Mine => Budget.TotalRichness(planet),
            Building.Lab => planet.Nature.Science,
            Building.Yard => 0, // Yards are bought by a rule of their own.
            Building.Fort => 1,
        };
        return level < building.TopLevel ? AppealOf((Want)building.Kind, gain, (level + 1) * building.Price.Total) : 0;
    }

    /// <summary>Each planet offers its most appealing building.</summary>
    private void ListBuildings()
    {
        foreach (Planet planet in empire.Planets)
        {
            if (planet.BuildersBusy || planet.IsBesieged || !HasSpareRoom(planet))
            {
                continue;
            }
            Building best = default;
            int bestAppeal = 0;
            foreach (BuildingRow building in edition.Buildings)
            {
                if (AppealOf(planet, building) is var appeal && appeal > bestAppeal)
                {
                    (best, bestAppeal) = (building.Kind, appeal);
                }
            }
            Consider(planet, best, bestAppeal);
        }
    }

    private void ListColonies()
    {
        int price = empire.ColonyPrice().Total;
        foreach (StarSystem system in world.Systems)
        {
            if (!system[empire].HasShips)
            {
                continue;
            }
            foreach (Planet planet in system.Planets)
            {
                if (Economy.CheckColony(empire, planet) == Refusal.None)
                {
                    Consider(planet, building: null, AppealOf(Want.Colony, Budget.TotalRichness(planet), price));
                }
            }
        }
    }

    /// <summary>One level a council, on the first planet that takes it, so that ships are launched together.</summary>
    private void BuyYard()
    {
        Planet? site = Array.Find(
            empire.Planets, planet => Economy.CheckBuilding(empire, planet, Building.Yard) == Refusal.None);
        if (site is not null && budget.SetAside(empire.BuildingPrice(site, Building.Yard)))
        {
            Economy.StartBuilding(world, empire, site, Building.Yard);
        }
    }

    /// <summary>
    /// Buys those with at least this appeal. It stops at the first that it cannot pay, and may save for it.
    /// </summary>
    private void Invest(int leastAppeal, bool saves)
    {
        for (; investments is [var best, ..] && best.Appeal >= leastAppeal; investments.RemoveAt(0))
        {
            (Planet planet, Building? building, _) = best;
            if (planet.BuildersBusy)
            {
                continue; // A yard has taken its builders.
            }
            Resources price = building is null ? empire.ColonyPrice() : empire.BuildingPrice(planet, building.Value);
            if ((!saves && !budget.Left.CanAfford(price)) || !budget.SetAside(price))
            {
                return;
            }
            _ = building is null
                ? Economy.FoundColony(world, empire, planet)
                : Economy.StartBuilding(world, empire, planet, building.Value);
        }
    }

    /// <summary>Without a building, it is a colony.</summary>
    private sealed record Investment(Planet Planet, Building? Building, int Appeal);
}
