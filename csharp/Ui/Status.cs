using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The first screen, and the block that follows every turn.</summary>
internal sealed class Status(View view)
{
    private readonly Empire player = view.Player;

    public static void ShowWelcome(View view)
    {
        World world = view.World;
        Star home = view.Player.Home;
        view.Screen.PrintHeading(view.Fill(Message.WelcomeTitle));
        view.Say(Message.WelcomeSeed, world.Chart.Seed, world.Systems.Length, world.Empires.Length);
        Empires.ShowDifficulty(view);
        if (view.Edition.SkilledRivals)
        {
            // The sizes are named even if the seed chose them, since giving those changes nothing.
            view.Say(Message.WelcomeAgain);
            view.Screen.PrintLine(
                $"  --edition={view.Edition.Number} --seed={world.Chart.Seed} --systems={world.Systems.Length}"
                + $" --empires={world.Empires.Length} --difficulty={world.Difficulty.Id()}");
        }
        view.Screen.PrintLine();
        Map.ShowMap(view, home);
        view.Screen.PrintLine();
        view.Say(Message.WelcomeStory, world.Goals.Economy, view.Edition.TurnLimit);
        view.Say(Message.WelcomeAdvice, world[home].Planets[1].Index + 1, home.Index + 1, home.Lanes[0].Index + 1);
    }

    /// <summary>Shows the ending instead, once there is one.</summary>
    public static void ShowStatus(View view)
    {
        view.Screen.PrintLine();
        if (view.World.Ending is { } ending)
        {
            Empires.ShowEnding(view, ending);
            return;
        }
        view.Screen.PrintHeading(view.Fill(Message.StatusTurn, view.World.Turn));
        var status = new Status(view);
        status.ShowEconomy();
        status.ShowWarnings();
        status.ShowSuggestions();
    }

    private void ShowEconomy()
    {
        Resources stock = player.Resources;
        Resources income = player.Income();
        view.Screen.PrintLine(view.Fill(
            Message.StatusResources, stock.Metal, income.Metal, stock.Gas, income.Gas, stock.Crystal, income.Crystal));
        if (player.Researching is { } tech)
        {
            view.Say(Message.StatusResearch, tech, player.Progress, player.TechCost(tech), player.ScienceIncome());
        }
        else
        {
            view.Say(Message.StatusNoResearch, player.Progress, player.ScienceIncome());
        }
        if (view.World.ResearchGoal is { } goal)
        {
            view.Say(Message.StatusGoal, goal);
        }
        view.Say(Message.StatusProduced, player.Produced, player.Goals.Economy);
    }

    private void Warn(Message message, params object[] things) =>
        view.Screen.PrintProse(
            $"{view.Screen.Paint(Screen.WarningStyle, "!")} {view.Fill(message, things)}", indent: 2);

    private void ShowWarnings()
    {
        foreach (Empire rival in Array.FindAll(view.World.Empires, empire => empire.IsAlive && !empire.IsPlayer))
        {
            if (player.AtWar(rival))
            {
                Warn(rival.HasOffer(player) ? Message.StatusOffer : Message.StatusWar, rival, View.Letter(rival));
            }
            if (rival.Researching is { Kind: Technology.Stargate })
            {
                Warn(Message.StatusStargate, rival, rival.StargatePercent());
            }
            if (rival.NearsEconomicGoal())
            {
                Warn(Message.StatusRiches, rival, rival.EconomicPercent());
            }
            if (view.Edition.DecisionAids)
            {
                WarnOfApproaches(rival);
            }
        }
        foreach (Planet planet in Array.FindAll(player.Planets, planet => planet.IsBesieged))
        {
            Warn(Message.StatusSiege, planet);
        }
    }

    private void WarnOfApproaches(Empire rival)
    {
        foreach (StarSystem system in view.World.Systems)
        {
            if (view.Forecast.ApproachingStrength(rival, system) is > 0 and int strength)
            {
                Warn(Message.StatusApproach, rival, strength, system, system.Index + 1);
            }
        }
    }

    /// <summary>Each suggestion is a command that would succeed now.</summary>
    private void ShowSuggestions()
    {
        List<string> commands = [];
        if (player.Researching is null && player.CheapestOpen(view.Edition.Techs) is { } tech)
        {
            commands.Add($"`r {tech.Kind.Id()}`");
        }
        Suggest("col", planet => CanBuy(Economy.CheckColony(player, planet), player.ColonyPrice()));
        SuggestBuilding(Building.Mine);
        SuggestBuilding(Building.Lab);
        Suggest("ship f 1", planet =>
            CanBuy(Economy.CheckShips(player, planet, Unit.Frigate, 1), player.ShipPrice(Unit.Frigate)));
        commands.Add("`end`");
        view.Say(Message.StatusOptions, Screen.List(commands));

        void SuggestBuilding(Building building) => Suggest(
            $"b {building.Id()}",
            planet => CanBuy(Economy.CheckBuilding(player, planet, building), player.BuildingPrice(planet, building)));

        void Suggest(string command, Predicate<Planet> suits)
        {
            if (Array.Find(view.World.Planets, suits) is { } planet)
            {
                commands.Add($"`{command} {planet.Index + 1}`");
            }
        }
    }

    private bool CanBuy(Refusal check, Resources price) => check == Refusal.None && player.Resources.CanAfford(price);
}
