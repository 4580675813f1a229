using Cosmos.Rules;

namespace Cosmos.Ui;

// The commands that move ships.
internal sealed partial class Handlers
{
    /// <summary>Ships come in pairs of words, so an odd number of arguments has left the origin out.</summary>
    private partial void CommandGo()
    {
        if (arguments.ArePlain && arguments.TakeKeyword("all"))
        {
            SendEverything();
            return;
        }
        Presence origin = (arguments.Count % 2 == 1 ? targets.OnlySystem(HasIdleShips) : targets.TakeSystem())[player];
        Star destination = targets.TakeSystem().Star;
        Ships ships = arguments.IsEmpty ? origin.IdleShips() : default;
        while (!arguments.IsEmpty)
        {
            ships += arguments is { ArePlain: true, NextIsNumeral: true }
                ? Ships.Of(count: arguments.TakeShipCount(), kind: arguments.TakeShipKind())
                : Ships.Of(arguments.TakeShipKind(), arguments.TakeShipCount());
        }
        Send(origin, destination, ships);
    }

    private partial void CommandStop()
    {
        if (!arguments.TakeAll())
        {
            StarSystem system = arguments.IsEmpty
                ? targets.OnlySystem(each => player.HasOrdersFrom(each.Star))
                : targets.TakeSystem();
            arguments.Finish();
            Stop(system.Star);
            return;
        }
        if (player.Orders is [])
        {
            game.Accepted(Refusal.NoOrders);
        }
        while (player.Orders is [var first, ..])
        {
            Stop(first.From);
        }
    }

    private partial void CommandRally()
    {
        if (!arguments.IsEmpty)
        {
            Star? rally = arguments.TakeKeyword("off") ? null : targets.TakeSystem().Star;
            arguments.Finish();
            world.Rally = rally;
        }
        Fleets.ShowRally(view);
    }

    private bool HasIdleShips(StarSystem system) => !system[player].IdleShips().IsEmpty;

    private void SendEverything()
    {
        StarSystem destination = targets.TakeSystem();
        arguments.Finish();
        StarSystem[] origins = Array.FindAll(world.Systems, system => system != destination && HasIdleShips(system));
        if (origins is [])
        {
            game.Accepted(Refusal.TooFewShips);
        }
        foreach (StarSystem origin in origins)
        {
            Send(origin[player], destination.Star, origin[player].IdleShips());
        }
    }

    private void Send(Presence origin, Star destination, Ships ships)
    {
        if (!game.Accepted(Movement.SendShips(origin, destination, ships)))
        {
            return;
        }
        if (view.KnownDistance(origin.System.Star, destination) is { } turns)
        {
            view.Say(Message.ShopSent, destination, ships, turns);
        }
        else
        {
            view.Say(Message.OrdersSent, destination, ships);
        }
    }

    private void Stop(Star star)
    {
        if (game.Accepted(Movement.CancelOrders(player, star)))
        {
            view.Say(Message.ShopStopped, star);
        }
    }
}
