// Prices, income, the construction queue and colonies.
// Invariant: an action is checked and paid in full before it changes anything, so a refused one changes nothing.
// Specification: docs/spec/rules.md, "Actions", "6. Production" and "7. Queue".

using System.Diagnostics;

namespace Cosmos.Rules;

/// <summary>A check says why its action would be refused. Only the action itself looks at the price.</summary>
internal static class Economy
{
    /// <summary>Of the next level. Level N costs N times the price in the table.</summary>
    public static Resources BuildingPrice(this Empire empire, Planet planet, Building building) =>
        empire.Edition[building].Price * (planet.Levels[building] + 1);

    /// <summary>The discount is rounded for one ship, so that a batch is no cheaper than its ships singly.</summary>
    public static Resources ShipPrice(this Empire empire, Unit kind, int count = 1) =>
        empire.Edition[kind].Price.Percent(100 - empire.Bonus[Effect.ShipDiscount]) * count;

    public static Resources ColonyPrice(this Empire empire)
    {
        int percent = 100 + empire.Edition.ColonyPriceStep * (empire.Planets.Length - 1);
        return empire.Edition.ColonyPrice.Percent(percent * (100 - empire.Bonus[Effect.ColonyDiscount]) / 100);
    }

    public static bool CanAfford(this Resources stock, Resources price) =>
        stock.Metal >= price.Metal && stock.Gas >= price.Gas && stock.Crystal >= price.Crystal;

    /// <summary>At today's prices, which are never above those that were paid.</summary>
    public static Resources ConstructionPrice(this Empire empire, Planet planet, Project project) => project switch
    {
        BuildingProject { Building: var building } => empire.BuildingPrice(planet, building),
        ShipProject(var kind, var count) => empire.ShipPrice(kind, count),
        _ => throw new UnreachableException(),
    };

    /// <summary>
    /// The turns until the next mine level has yielded as much as it costs, or null if it never will.
    /// </summary>
    public static int? MinePayback(this Empire empire, Planet planet) =>
        empire.Edition[Building.Mine].Turns + Payback(empire, planet, empire.BuildingPrice(planet, Building.Mine));

    public static int? ColonyPayback(this Empire empire, Planet planet) =>
        Payback(empire, planet, empire.ColonyPrice());

    public static Resources Income(this Empire empire) =>
        empire.Totals.Mined.Percent(100 + empire.Bonus[Effect.Income]);

    public static void Earn(this Empire empire, Resources amounts) =>
        empire.Resources = (empire.Resources + amounts).AtMost(Limits.MaxCounter);

    /// <summary>How many building levels it holds. Only its owner's technology adds to that.</summary>
    public static int PlanetRoom(this Planet planet) => planet.Nature.Room + (planet.Owner?.Bonus[Effect.Room] ?? 0);

    public static int UsedRoom(this Planet planet) => planet.Levels.Total;

    /// <summary>The most ships that the planet can build at once.</summary>
    public static int YardCapacity(this Edition edition, Planet planet) =>
        planet.Levels[Building.Yard] * edition.ShipsPerYard;

    public static int ProjectTurns(this Edition edition, Project project) => project switch
    {
        BuildingProject { Building: var building } => edition[building].Turns,
        ShipProject { Kind: var kind } => edition[kind].Turns,
        _ => throw new UnreachableException(),
    };

    public static Refusal CheckBuilding(Empire empire, Planet planet, Building building) =>
        planet.Owner != empire ? Refusal.NotYourPlanet
        : planet.BuildersBusy ? Refusal.PlanetBusy
        : planet.Levels[building] >= empire.Edition[building].TopLevel ? Refusal.TopLevel
        : planet.UsedRoom() >= planet.PlanetRoom() ? Refusal.NoRoom
        : Refusal.None;

    public static Refusal StartBuilding(World world, Empire empire, Planet planet, Building building)
    {
        Refusal refusal = Pay(empire, empire.BuildingPrice(planet, building), CheckBuilding(empire, planet, building));
        if (refusal == Refusal.None)
        {
            Begin(world, empire, planet, new BuildingProject(building));
        }
        return refusal;
    }

    public static Refusal CheckShips(Empire empire, Planet planet, Unit kind, int count) =>
        planet.Owner != empire ? Refusal.NotYourPlanet
        : !empire.KnowsShip(kind) ? Refusal.NeedsTech
        : planet.Levels[Building.Yard] == 0 ? Refusal.NoYard
        : planet.YardBusy ? Refusal.YardBusy
        : count > empire.Edition.YardCapacity(planet) ? Refusal.YardTooSmall
        : Refusal.None;

    public static Refusal StartShips(World world, Empire empire, Planet planet, Unit kind, int count)
    {
        Refusal refusal = Pay(empire, empire.ShipPrice(kind, count), CheckShips(empire, planet, kind, count));
        if (refusal == Refusal.None)
        {
            Begin(world, empire, planet, new ShipProject(kind, count));
        }
        return refusal;
    }

    /// <summary>Ships are asked for first, so that a refusal tells nothing about a system under fog.</summary>
    public static Refusal CheckColony(Empire empire, Planet planet)
    {
        if (!planet.System[empire].HasShips)
        {
            return Refusal.NoShipsThere;
        }
        if (planet.Owner is not null)
        {
            return Refusal.PlanetTaken;
        }
        foreach (Presence other in planet.System.Presences)
        {
            if (other.HasShips && empire.Toward(other.Empire).AtWar)
            {
                return Refusal.EnemyThere;
            }
        }
        return Refusal.None;
    }

    public static Refusal FoundColony(World world, Empire empire, Planet planet)
    {
        Refusal refusal = Pay(empire, empire.ColonyPrice(), CheckColony(empire, planet));
        if (refusal == Refusal.None)
        {
            planet.ReplacePlanet(empire, Planet.Unbuilt);
            world.CountStat(Stat.Colonies);
            world.Announce(new ColonyFounded(empire, planet));
        }
        return refusal;
    }

    public static void Enqueue(World world, Construction construction)
    {
        world.Queue.Add(construction);
        MarkBusy(construction, true);
    }

    /// <summary>What the empire builds there, in the yard or else on the ground.</summary>
    public static Construction? FindConstruction(World world, Empire empire, Planet planet, bool inYard) =>
        world.Queue.Find(
            work => work.Owner == empire && work.Planet == planet && work.Project is ShipProject == inYard);

    public static Refusal RefundConstruction(World world, Construction? construction)
    {
        if (construction is not var (owner, planet, project))
        {
            return Refusal.NothingToCancel;
        }
        owner.Earn(owner.ConstructionPrice(planet, project));
        MarkBusy(construction, false);
        world.Queue.Remove(construction);
        return Refusal.None;
    }

    /// <summary>Nothing is paid back: this is what becomes of the queue of a captured planet.</summary>
    public static void CancelConstructions(World world, Planet planet)
    {
        world.Queue.RemoveAll(construction => construction.Planet == planet);
        planet.BuildersBusy = planet.YardBusy = false;
    }

    public static void RunProduction(World world)
    {
        foreach (Empire empire in world.Empires)
        {
            if (empire.IsAlive)
            {
                CollectIncome(world, empire);
                Tech.FinishResearch(world, empire);
            }
        }
    }

    public static void AdvanceQueue(World world)
    {
        foreach (Construction construction in world.Queue)
        {
            if (--construction.TurnsLeft == 0)
            {
                Complete(world, construction);
            }
        }
        world.Queue.RemoveAll(construction => construction.TurnsLeft == 0);
    }

    /// <summary>A colony and a mine level each add the planet's richness once. All resources count alike.</summary>
    private static int? Payback(Empire empire, Planet planet, Resources price)
    {
        int yield = planet.Richness.Total * (100 + empire.Bonus[Effect.Income]);
        return yield == 0 ? null : (100 * price.Total + yield - 1) / yield;
    }

    /// <summary>Takes the price only for an action that has passed its check.</summary>
    private static Refusal Pay(Empire empire, Resources price, Refusal check)
    {
        if (check != Refusal.None)
        {
            return check;
        }
        if (!empire.Resources.CanAfford(price))
        {
            return Refusal.TooPoor;
        }
        empire.Resources -= price;
        return Refusal.None;
    }

    private static void Begin(World world, Empire empire, Planet planet, Project project) =>
        Enqueue(world, new Construction(empire, planet, project) { TurnsLeft = world.Edition.ProjectTurns(project) });

    private static void MarkBusy(Construction construction, bool busy)
    {
        if (construction.Project is BuildingProject)
        {
            construction.Planet.BuildersBusy = busy;
        }
        else
        {
            construction.Planet.YardBusy = busy;
        }
    }

    private static void CollectIncome(World world, Empire empire)
    {
        bool wasNear = empire.NearsEconomicGoal();
        Resources income = empire.Income();
        empire.Earn(income);
        empire.Produced = World.Capped(empire.Produced + income.Total);
        empire.Progress = World.Capped(empire.Progress + empire.ScienceIncome());
        empire.HasFlare = false;
        if (!wasNear && empire.NearsEconomicGoal())
        {
            world.Announce(new VictoryNears(empire, VictoryKind.Economy));
        }
    }

    private static void Complete(World world, Construction construction)
    {
        (Empire owner, Planet planet, Project project) = construction;
        MarkBusy(construction, false);
        int amount = project.Count;
        switch (project)
        {
            case BuildingProject { Building: var building }:
                amount = planet.Levels[building] + 1;
                planet.SetLevel(building, amount);
                break;
            case ShipProject { Kind: var kind }:
                planet.System[owner].AddShips(Ships.Of(kind, amount));
                if (owner.IsPlayer && world.Rally is { } rally)
                {
                    // If this is refused, they stay.
                    Movement.SendShips(planet.System[owner], rally, Ships.Of(kind, amount));
                }
                break;
        }
        world.Announce(new ProjectBuilt(owner, planet, project, amount));
    }
}
