namespace Cosmos.Rules;

/// <summary>
/// Prices, income, the construction queue and colonies. A check says why its action would be refused;
/// only the action itself looks at the price.
/// </summary>
internal static class Economy
{
    private static Resources ScalePrice(Resources price, int percent) => price.Percent(percent);

    private static Resources MultiplyPrice(Resources price, int factor) => price * factor;

    public static Resources BuildingPrice(Planet planet, Building building) =>
        MultiplyPrice(building.Row().Price, planet.Levels[building] + 1);

    public static Resources ShipPrice(Empire empire, Unit kind, int count) =>
        MultiplyPrice(ScalePrice(kind.Row().Price, 100 - empire.Bonus[Effect.ShipDiscount]), count);

    public static Resources ColonyPrice(Empire empire)
    {
        int percent = 100 + Tables.ColonyPriceStep * (empire.Planets.Count - 1);
        return ScalePrice(Tables.ColonyPrice, percent * (100 - empire.Bonus[Effect.ColonyDiscount]) / 100);
    }

    public static bool CanAfford(Resources stock, Resources price) =>
        stock.Metal >= price.Metal && stock.Gas >= price.Gas && stock.Crystal >= price.Crystal;

    /// <summary>Pays for an action if its check has passed, and tells whether it may go ahead.</summary>
    private static Refusal Pay(Empire empire, Refusal check, Resources price)
    {
        if (check != Refusal.None)
        {
            return check;
        }
        if (!CanAfford(empire.Resources, price))
        {
            return Refusal.TooPoor;
        }
        empire.Resources -= price;
        return Refusal.None;
    }

    public static Resources Income(Empire empire) => empire.Mined.Percent(100 + empire.Bonus[Effect.Income]);

    public static int PlanetRoom(Planet planet) => planet.Kind.Row().Room + (planet.Owner?.Bonus[Effect.Room] ?? 0);

    public static int UsedRoom(Planet planet) => planet.Levels.Total;

    public static int Berths(Planet planet) => planet.Levels[Building.Yard] * Tables.ShipsPerYard;

    public static int ProjectTurns(Project project) =>
        project is ShipProject ships ? ships.Kind.Row().Turns : ((BuildingProject)project).Building.Row().Turns;

    public static Refusal CheckBuilding(Empire empire, Planet planet, Building building) =>
        planet.Owner != empire ? Refusal.NotYourPlanet
        : planet.IsBuilding ? Refusal.PlanetBusy
        : planet.Levels[building] >= building.Row().TopLevel ? Refusal.TopLevel
        : UsedRoom(planet) >= PlanetRoom(planet) ? Refusal.NoRoom
        : Refusal.None;

    public static Refusal StartBuilding(World world, Empire empire, Planet planet, Building building)
    {
        Refusal refusal = Pay(empire, CheckBuilding(empire, planet, building), BuildingPrice(planet, building));
        if (refusal == Refusal.None)
        {
            Enqueue(world, new Construction(empire, planet, new BuildingProject(building), 1));
        }
        return refusal;
    }

    public static Refusal CheckShips(Empire empire, Planet planet, Unit kind, int count) =>
        planet.Owner != empire ? Refusal.NotYourPlanet
        : !Tech.KnowsShip(empire, kind) ? Refusal.NeedsTech
        : planet.Levels[Building.Yard] == 0 ? Refusal.NoYard
        : planet.IsLaunching ? Refusal.YardBusy
        : count > Berths(planet) ? Refusal.YardTooSmall
        : Refusal.None;

    public static Refusal StartShips(World world, Empire empire, Planet planet, Unit kind, int count)
    {
        Refusal refusal = Pay(empire, CheckShips(empire, planet, kind, count), ShipPrice(empire, kind, count));
        if (refusal == Refusal.None)
        {
            Enqueue(world, new Construction(empire, planet, new ShipProject(kind), count));
        }
        return refusal;
    }

    /// <summary>Ships are asked for first, so that a refusal tells nothing about a system under fog.</summary>
    public static Refusal CheckColony(Empire empire, Planet planet)
    {
        if (!planet.Sector.PostOf(empire).HasShips)
        {
            return Refusal.NoShipsThere;
        }
        if (planet.Owner is not null)
        {
            return Refusal.PlanetTaken;
        }
        foreach (int enemy in empire.Wars)
        {
            if (planet.Sector.Posts[enemy].HasShips)
            {
                return Refusal.EnemyThere;
            }
        }
        return Refusal.None;
    }

    public static Refusal FoundColony(World world, Empire empire, Planet planet)
    {
        Refusal refusal = Pay(empire, CheckColony(empire, planet), ColonyPrice(empire));
        if (refusal == Refusal.None)
        {
            Holdings.ReplacePlanet(world, planet, planet.State with { Owner = empire });
            world.CountStat(Stat.Colonies, 1);
            world.Announce(new ColonyFounded(empire, planet));
        }
        return refusal;
    }

    private static void MarkBusy(Construction construction, bool busy)
    {
        if (construction.Project is BuildingProject)
        {
            construction.Planet.IsBuilding = busy;
        }
        else
        {
            construction.Planet.IsLaunching = busy;
        }
    }

    public static void Enqueue(World world, Construction construction)
    {
        world.Queue.Add(construction);
        MarkBusy(construction, true);
    }

    public static void CancelConstructions(World world, Planet planet)
    {
        world.Queue.RemoveAll(construction => construction.Planet == planet);
        planet.IsBuilding = false;
        planet.IsLaunching = false;
    }

    private static void CollectIncome(World world, Empire empire)
    {
        int before = empire.Produced;
        Resources income = Income(empire);
        empire.Gain(income);
        empire.Produced = World.AddCapped(before, income.Total);
        empire.Progress = World.AddCapped(empire.Progress, Tech.ScienceIncome(empire));
        empire.Flare = false;
        if (before < Tables.EconomicWarning && empire.Produced >= Tables.EconomicWarning)
        {
            world.Announce(new VictoryNears(empire, VictoryKind.Economy));
        }
    }

    public static void RunProduction(World world)
    {
        foreach (int seat in world.Living)
        {
            CollectIncome(world, world.Empires[seat]);
            Tech.FinishResearch(world, world.Empires[seat]);
        }
    }

    private static void CompleteConstruction(World world, Construction construction)
    {
        (Empire owner, Planet planet, Project project, int amount) = construction;
        MarkBusy(construction, false);
        switch (project)
        {
            case BuildingProject { Building: var building }:
                amount = planet.Levels[building] + 1;
                Holdings.SetLevel(owner, planet, building, amount);
                break;
            case ShipProject { Kind: var kind }:
                Holdings.AddShips(world, owner, planet.Sector, Ships.Of(kind, amount));
                break;
        }
        world.Announce(new ProjectBuilt(owner, planet, project, amount));
    }

    public static void AdvanceQueue(World world)
    {
        foreach (Construction construction in world.Queue)
        {
            if (--construction.TurnsLeft == 0)
            {
                CompleteConstruction(world, construction);
            }
        }
        world.Queue.RemoveAll(construction => construction.TurnsLeft == 0);
    }
}
