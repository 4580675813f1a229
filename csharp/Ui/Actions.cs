using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The commands that act. Where an action publishes a fact, the news is its only confirmation.</summary>
internal static class Actions
{
    private static bool Accepted(Game game, Refusal refusal)
    {
        if (refusal != Refusal.None)
        {
            game.Screen.Say(refusal.Text());
        }
        return refusal == Refusal.None;
    }

    private static bool Bought(Game game, Refusal refusal, Resources price)
    {
        Screen screen = game.Screen;
        bool done = Accepted(game, refusal);
        if (refusal == Refusal.TooPoor)
        {
            screen.Say(Message.ShopShortfall, screen.DescribePrice(price), screen.DescribePrice(game.Player.Resources));
        }
        return done;
    }

    private static void ConfirmProject(Game game, Resources price)
    {
        Construction started = game.World.Queue[^1];
        game.Screen.Say(
            Message.ShopStarted, game.World.PlanetName(started.Planet), game.Screen.ProjectName(started.Project),
            started.Count, game.Screen.DescribePrice(price), started.TurnsLeft);
    }

    public static void CommandResearch(Game game, Arguments arguments)
    {
        Empire player = game.Player;
        int progress = player.Progress;
        if ((Technology?)arguments.NameArgument(TechTable.Ids) is not { } tech
            || !Accepted(game, Tech.StartResearch(game.World, player, tech)))
        {
            return;
        }
        game.Screen.Say(
            Message.ResearchStarted, game.Screen.Translate(tech.Text()), Research.ResearchTurns(player, tech));
        if (player.Progress < progress)
        {
            game.Screen.Say(Message.ResearchHeadStart, Tables.StargateHeadStart);
        }
    }

    public static void CommandBuild(Game game, Arguments arguments)
    {
        if ((Building?)arguments.NameArgument(BuildingTable.Ids) is not { } building
            || arguments.PlanetArgument() is not { } planet)
        {
            return;
        }
        Resources price = Economy.BuildingPrice(planet, building);
        if (Bought(game, Economy.StartBuilding(game.World, game.Player, planet, building), price))
        {
            ConfirmProject(game, price);
        }
    }

    public static void CommandShip(Game game, Arguments arguments)
    {
        if ((Unit?)arguments.NameArgument(Ships.Ids) is not { } kind
            || arguments.NumberArgument(1, Limits.MaxShips) is not { } count
            || arguments.PlanetArgument() is not { } planet)
        {
            return;
        }
        Resources price = Economy.ShipPrice(game.Player, kind, count);
        if (Bought(game, Economy.StartShips(game.World, game.Player, planet, kind, count), price))
        {
            ConfirmProject(game, price);
        }
    }

    private static Ships? ChooseShips(Game game, Arguments arguments, Sector from)
    {
        Ships ships = arguments.Remaining == 0 ? Movement.IdleShips(game.Player, from) : default;
        while (arguments.Remaining > 0)
        {
            if ((Unit?)arguments.NameArgument(Ships.Ids) is not { } kind
                || arguments.NumberArgument(1, Limits.MaxShips) is not { } count)
            {
                return null;
            }
            ships += Ships.Of(kind, count);
        }
        return ships;
    }

    public static void CommandGo(Game game, Arguments arguments)
    {
        if (arguments.SystemArgument() is { } from
            && arguments.SystemArgument() is { } destination
            && ChooseShips(game, arguments, from) is { } ships
            && Accepted(game, Movement.SendShips(game.World, game.Player, from, destination, ships)))
        {
            int lanes = from.Star.Distance[destination.Index];
            game.Screen.Say(
                Message.ShopSent, game.World.SystemName(destination), game.Screen.DescribeShips(ships), lanes);
        }
    }

    public static void CommandStop(Game game, Arguments arguments)
    {
        if (arguments.SystemArgument() is { } sector && Accepted(game, Movement.CancelOrders(game.Player, sector)))
        {
            game.Screen.Say(Message.ShopStopped, game.World.SystemName(sector));
        }
    }

    public static void CommandColonise(Game game, Arguments arguments)
    {
        if (arguments.PlanetArgument() is { } planet)
        {
            Resources price = Economy.ColonyPrice(game.Player);
            Bought(game, Economy.FoundColony(game.World, game.Player, planet), price);
        }
    }

    public static void CommandWar(Game game, Arguments arguments)
    {
        if (arguments.SeatArgument() is { } other)
        {
            Accepted(game, Diplomacy.DeclareWar(game.World, game.Player, other));
        }
    }

    public static void CommandPeace(Game game, Arguments arguments)
    {
        if (arguments.SeatArgument() is { } other)
        {
            Accepted(game, Diplomacy.ProposePeace(game.World, game.Player, other));
        }
    }

    public static void CommandEnd(Game game, Arguments _) => game.AdvanceTurns(1, autopilot: false);

    private static void AdvanceByArgument(Game game, Arguments arguments, bool autopilot)
    {
        if (arguments.NumberArgument(1, Tables.TurnLimit) is { } turns)
        {
            game.AdvanceTurns(turns, autopilot);
        }
    }

    public static void CommandWait(Game game, Arguments arguments) =>
        AdvanceByArgument(game, arguments, autopilot: false);

    public static void CommandAuto(Game game, Arguments arguments) =>
        AdvanceByArgument(game, arguments, autopilot: true);
}
