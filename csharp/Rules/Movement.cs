namespace Cosmos.Rules;

/// <summary>All ships leave before any arrive, so that none crosses two lanes in one turn.</summary>
internal static class Movement
{
    /// <summary>The ships in a system that no order has claimed yet.</summary>
    public static Ships IdleShips(Empire empire, Sector sector)
    {
        Ships idle = sector.PostOf(empire).Ships;
        foreach (Order order in empire.Orders)
        {
            if (order.From == sector.Index)
            {
                idle -= order.Ships.AtMost(idle);
            }
        }
        return idle;
    }

    public static Refusal SendShips(World world, Empire empire, Sector from, Sector destination, Ships ships)
    {
        if (from == destination)
        {
            return Refusal.SameSystem;
        }
        if (ships.IsEmpty || !IdleShips(empire, from).Includes(ships))
        {
            return Refusal.TooFewShips;
        }
        if (empire.Orders.Count == Limits.MaxOrders)
        {
            return Refusal.TooManyOrders;
        }
        int step = world.Galaxy.NextStep(from.Index, destination.Index);
        empire.Orders.Add(new Order(from.Index, step, destination.Index, ships));
        return Refusal.None;
    }

    public static Refusal CancelOrders(Empire empire, Sector from) =>
        empire.Orders.RemoveAll(order => order.From == from.Index) == 0 ? Refusal.NoOrders : Refusal.None;

    /// <summary>Afterwards each order holds the ships that really left.</summary>
    private static void Depart(World world, Empire empire)
    {
        foreach (Order order in empire.Orders)
        {
            Sector from = world.Sectors[order.From];
            order.Ships = order.Ships.AtMost(from.PostOf(empire).Ships);
            Holdings.RemoveShips(empire, from, order.Ships);
        }
    }

    private static void Arrive(World world, Empire empire)
    {
        foreach (Order order in empire.Orders)
        {
            if (order.Ships.IsEmpty)
            {
                continue;
            }
            Sector reached = world.Sectors[order.To];
            Holdings.AddShips(world, empire, reached, order.Ships);
            if (empire.IsPlayer)
            {
                Sight.ExploreAround(world, reached);
            }
            order.From = order.To;
            if (order.From != order.Destination)
            {
                order.To = world.Galaxy.NextStep(order.From, order.Destination);
            }
        }
        empire.Orders.RemoveAll(order => order.Ships.IsEmpty || order.From == order.Destination);
    }

    public static void MoveFleets(World world)
    {
        foreach (Empire empire in world.Empires)
        {
            Depart(world, empire);
        }
        foreach (Empire empire in world.Empires)
        {
            Arrive(world, empire);
        }
        if (world.HasEmptyFleets)
        {
            Array.ForEach(world.Sectors, Holdings.RemoveEmptyFleets);
            world.HasEmptyFleets = false;
        }
    }
}
