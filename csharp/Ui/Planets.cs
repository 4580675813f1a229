using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The three lists of planets: a system's, the player's and the free ones.</summary>
internal static class Planets
{
    private const string Alignments = "rlllrrrrrr";
    private const int MaxFreePlanets = 15;
    private const int NoShips = int.MaxValue;

    private static object[] Nature(Screen screen, Planet planet) =>
        [screen.Translate(planet.Kind.Text()), Screen.Slashed(planet.Richness.ToArray()), planet.Kind.Row().Science];

    private static void AddPlanet(Screen screen, Table table, Planet planet, string secondCell)
    {
        string room = Screen.Slashed(Economy.UsedRoom(planet), Economy.PlanetRoom(planet));
        table.AddRow([planet.Number(), secondCell, .. Nature(screen, planet), .. planet.Levels.Values, room]);
    }

    private static void ShowFleetsIn(Screen screen, World world, Sector sector)
    {
        if (!world.SeesFleets(sector))
        {
            screen.Say(Message.SystemFleetsHidden);
            return;
        }
        foreach (Empire empire in world.EmpiresWithShips(sector))
        {
            screen.Say(
                Message.SystemFleet, screen.EmpireName(empire), screen.DescribeShips(sector.PostOf(empire).Ships));
        }
    }

    public static void ShowSystem(Screen screen, World world, Sector sector)
    {
        screen.PrintHeading(world.SystemName(sector));
        screen.Say(Message.SystemLanes, Screen.List(Array.ConvertAll(sector.Star.Lanes, world.SystemName)));
        var table = Table.StartTable(screen, Message.SystemColumns, Alignments);
        foreach (Planet planet in sector.Planets)
        {
            AddPlanet(screen, table, planet, planet.Owner is { } owner ? screen.PaintedLetter(owner) : "-");
        }
        table.PrintTable();
        ShowFleetsIn(screen, world, sector);
    }

    private static void ShowQueue(Screen screen, World world)
    {
        foreach (Construction entry in world.Queue.Where(entry => entry.Owner.IsPlayer))
        {
            screen.Say(
                Message.PlanetsConstruction,
                world.PlanetName(entry.Planet), screen.ProjectName(entry.Project), entry.Count, entry.TurnsLeft);
        }
    }

    private static Sector[] SystemsWithOwnShips(World world) =>
        Array.FindAll(world.Sectors, sector => sector.PostOf(world.Player).HasShips);

    private static void ShowOwnFleets(Screen screen, World world)
    {
        foreach (Sector sector in SystemsWithOwnShips(world))
        {
            string ships = screen.DescribeShips(sector.PostOf(world.Player).Ships);
            screen.Say(Message.PlanetsFleet, world.SystemName(sector), ships);
        }
        foreach (Order order in world.Player.Orders)
        {
            string ships = screen.DescribeShips(order.Ships);
            screen.Say(Message.PlanetsOrder, world.SystemName(order.From), world.SystemName(order.Destination), ships);
        }
    }

    public static void ShowPlanets(Screen screen, World world)
    {
        var table = Table.StartTable(screen, Message.PlanetsColumns, Alignments);
        foreach (Planet planet in world.Player.Planets)
        {
            AddPlanet(screen, table, planet, world.SystemName(planet.Sector));
        }
        table.PrintTable();
        screen.Say(Message.PlanetsLegend);
        ShowQueue(screen, world);
        ShowOwnFleets(screen, world);
    }

    private static int LanesFromShips(World world, Planet planet)
    {
        int lanes = NoShips;
        foreach (Sector sector in SystemsWithOwnShips(world))
        {
            lanes = Math.Min(lanes, sector.Star.Distance[planet.Sector.Index]);
        }
        return lanes;
    }

    private static void AddFreePlanet(Screen screen, Table table, World world, Planet planet)
    {
        string reach = LanesFromShips(world, planet) switch
        {
            NoShips => "-",
            0 => screen.Fill(Message.PlanetsHere, planet.Number()),
            int lanes => screen.Fill(Message.PlanetsAway, lanes),
        };
        string system = world.SystemName(planet.Sector);
        table.AddRow([planet.Number(), system, .. Nature(screen, planet), Economy.PlanetRoom(planet), reach]);
    }

    public static void ShowFreePlanets(Screen screen, World world)
    {
        Planet[] free = Array.FindAll(world.Planets, planet => planet.Owner is null && world.SeesSystem(planet.Sector));
        if (free.Length == 0)
        {
            screen.Say(Message.PlanetsNoneFree);
            return;
        }
        var table = Table.StartTable(screen, Message.PlanetsFreeColumns, "rlllrrl");

        // Unlike Array.Sort, OrderBy is stable.
        foreach (Planet planet in free.OrderBy(planet => LanesFromShips(world, planet)).Take(MaxFreePlanets))
        {
            AddFreePlanet(screen, table, world, planet);
        }
        table.PrintTable();
        if (free.Length > MaxFreePlanets)
        {
            screen.Say(Message.PlanetsMore, free.Length - MaxFreePlanets);
        }
        screen.Say(Message.PlanetsColonyPrice, screen.DescribePrice(Economy.ColonyPrice(world.Player)));
    }
}
