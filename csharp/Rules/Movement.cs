// Fleet orders, and the phase that carries them out.
// Invariant: all ships leave before any arrive, so that none crosses two lanes in one turn.
// Specification: docs/spec/rules.md, "3. Movement".

namespace Cosmos.Rules;

internal static class Movement
{
    /// <summary>The ships that no order has claimed yet.</summary>
    public static Ships IdleShips(this Presence presence)
    {
        Ships idle = presence.Ships;
        foreach (Order order in presence.Empire.Orders)
        {
            if (order.From == presence.System.Star)
            {
                idle = idle.Except(order.Ships);
            }
        }
        return idle;
    }

    public static bool HasOrdersFrom(this Empire empire, Star from) =>
        empire.Orders.Exists(order => order.From == from);

    public static Refusal SendShips(Presence origin, Star destination, Ships ships)
    {
        Star from = origin.System.Star;
        List<Order> orders = origin.Empire.Orders;
        Refusal refusal =
            from == destination ? Refusal.SameSystem
            : ships.IsEmpty || !origin.IdleShips().Includes(ships) ? Refusal.TooFewShips
            : orders.Count == Limits.MaxOrders ? Refusal.TooManyOrders
            : Refusal.None;
        if (refusal == Refusal.None)
        {
            orders.Add(new Order(from, from.NextStep(destination), destination, ships));
        }
        return refusal;
    }

    public static Refusal CancelOrders(Empire empire, Star from) =>
        empire.Orders.RemoveAll(order => order.From == from) > 0 ? Refusal.None : Refusal.NoOrders;

    /// <summary>Fleets of different empires never meet on the way, so each empire can move in turn.</summary>
    public static void MoveFleets(World world)
    {
        // The player takes a last look before ships leave, and a first one before a battle can blind them.
        Sight.RememberWatched(world);
        foreach (Empire empire in world.Empires)
        {
            if (empire.Orders.Count > 0)
            {
                Arrive(world, empire, Depart(world, empire));
            }
        }
        Sight.RememberWatched(world);
        foreach (StarSystem system in world.Systems)
        {
            system.RemoveEmptyFleets();
        }
    }

    /// <summary>Uses up the orders, and returns them with the ships that really left.</summary>
    private static List<Order> Depart(World world, Empire empire)
    {
        var underWay = new List<Order>(empire.Orders.Count);
        foreach (Order order in empire.Orders)
        {
            Presence origin = world[order.From][empire];
            Ships leaving = order.Ships.AtMost(origin.Ships);
            origin.RemoveShips(leaving);
            if (!leaving.IsEmpty)
            {
                underWay.Add(order with { Ships = leaving });
            }
        }
        empire.Orders.Clear();
        return underWay;
    }

    /// <summary>Ships that are short of their destination get an order for the next lane.</summary>
    private static void Arrive(World world, Empire empire, List<Order> underWay)
    {
        foreach ((_, Star reached, Star destination, Ships ships) in underWay)
        {
            world[reached][empire].AddShips(ships);
            if (empire.IsPlayer)
            {
                Sight.ExploreAround(world, reached);
            }
            if (reached != destination)
            {
                empire.Orders.Add(new Order(reached, reached.NextStep(destination), destination, ships));
            }
        }
    }
}
