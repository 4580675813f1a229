using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The first screen, and what is shown after every turn.</summary>
internal static class Status
{
    public static void ShowWelcome(Screen screen, World world)
    {
        Sector home = world.Sectors[world.Player.Home];
        Sector neighbour = world.Sectors[home.Star.Lanes[0]];
        screen.PrintHeading(screen.Translate(Message.WelcomeTitle));
        screen.Say(Message.WelcomeSeed, world.Galaxy.Seed, world.Sectors.Length, world.Empires.Length);
        screen.PrintLine();
        Map.ShowMap(screen, world, home);
        screen.PrintLine();
        screen.Say(Message.WelcomeStory, Tables.EconomicGoal, Tables.TurnLimit);
        screen.Say(Message.WelcomeAdvice, home.Planets[1].Number(), home.Number(), neighbour.Number());
    }

    private static void ShowEconomy(Screen screen, Empire empire)
    {
        Resources stock = empire.Resources;
        Resources income = Economy.Income(empire);
        int science = Tech.ScienceIncome(empire);
        screen.PrintLine(screen.Fill(
            Message.StatusResources, stock.Metal, income.Metal, stock.Gas, income.Gas, stock.Crystal, income.Crystal));
        if (empire.Researching is { } tech)
        {
            screen.Say(
                Message.StatusResearch, screen.Translate(tech.Text()), empire.Progress, tech.Row().Cost, science);
        }
        else
        {
            screen.Say(Message.StatusNoResearch, empire.Progress, science);
        }
        screen.Say(Message.StatusProduced, empire.Produced, Tables.EconomicGoal);
    }

    private static void Warn(Screen screen, Message warning, params object[] values) =>
        screen.PrintProse($"{screen.Paint(Screen.WarningStyle, "!")} {screen.Fill(warning, values)}", indent: 2);

    private static void WarnOfRival(Screen screen, World world, Empire rival)
    {
        string name = screen.EmpireName(rival);
        if (Diplomacy.AtWar(rival, world.Player))
        {
            Message war = Diplomacy.HasOffer(rival, world.Player) ? Message.StatusOffer : Message.StatusWar;
            Warn(screen, war, name, rival.SmallLetter());
        }
        if (rival.Researching == Technology.Stargate)
        {
            int percent = 100 * rival.Progress / Technology.Stargate.Row().Cost;
            Warn(screen, Message.StatusStargate, name, Math.Min(99, percent));
        }
        if (rival.Produced >= Tables.EconomicWarning)
        {
            Warn(screen, Message.StatusRiches, name, 100 * rival.Produced / Tables.EconomicGoal);
        }
    }

    private static void ShowWarnings(Screen screen, World world)
    {
        foreach (Empire rival in world.LivingRivals())
        {
            WarnOfRival(screen, world, rival);
        }
        foreach (Planet planet in world.Player.Planets.FindAll(planet => planet.Besieged))
        {
            Warn(screen, Message.StatusSiege, world.PlanetName(planet));
        }
    }

    private static string? SuggestResearch(Empire player)
    {
        Technology? cheapest = null;
        foreach (Technology tech in TechTable.All)
        {
            bool cheaper = cheapest is not { } best || tech.Row().Cost < best.Row().Cost;
            if (cheaper && Tech.CheckResearch(player, tech) == Refusal.None)
            {
                cheapest = tech;
            }
        }
        return player.Researching is null && cheapest is { } chosen ? $"r {chosen.Id()}" : null;
    }

    /// <summary>The command for the first planet where it is allowed and the player can pay.</summary>
    private static string? Suggest(
        World world, string command, Func<Planet, Refusal> check, Func<Planet, Resources> price)
    {
        Planet? first = Array.Find(
            world.Planets,
            planet => check(planet) == Refusal.None && Economy.CanAfford(world.Player.Resources, price(planet)));
        return first is null ? null : $"{command} {first.Number()}";
    }

    private static string? SuggestColony(World world) => Suggest(
        world, "col", planet => Economy.CheckColony(world.Player, planet), _ => Economy.ColonyPrice(world.Player));

    private static string? SuggestBuilding(World world, Building building) => Suggest(
        world, $"b {building.Id()}",
        planet => Economy.CheckBuilding(world.Player, planet, building),
        planet => Economy.BuildingPrice(planet, building));

    private static string? SuggestShip(World world) => Suggest(
        world, "ship f 1",
        planet => Economy.CheckShips(world.Player, planet, Unit.Frigate, 1),
        _ => Economy.ShipPrice(world.Player, Unit.Frigate, 1));

    private static void ShowSuggestions(Screen screen, World world)
    {
        List<string?> commands =
        [
            SuggestResearch(world.Player),
            SuggestColony(world),
            SuggestBuilding(world, Building.Mine),
            SuggestBuilding(world, Building.Lab),
            SuggestShip(world),
            "end",
        ];
        commands.RemoveAll(command => command is null);
        screen.Say(Message.StatusOptions, Screen.List(commands.ConvertAll(command => $"`{command}`")));
    }

    public static void ShowStatus(Screen screen, World world)
    {
        screen.PrintLine();
        if (world.Ending is { } ending)
        {
            Empires.ShowEnding(screen, world, ending);
            return;
        }
        screen.PrintHeading(screen.Fill(Message.StatusTurn, world.Turn));
        ShowEconomy(screen, world.Player);
        ShowWarnings(screen, world);
        ShowSuggestions(screen, world);
    }
}
