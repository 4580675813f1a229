using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The fleets in sight, and what the player's own are about to do.</summary>
internal static class Fleets
{
    public static void ShowOrders(View view) =>
        view.Player.Orders.ForEach(order => view.Say(Message.PlanetsOrder, order.From, order.Destination, order.Ships));

    public static void ShowRally(View view)
    {
        if (view.World.Rally is { } rally)
        {
            view.Say(Message.OrdersRally, rally);
        }
        else
        {
            view.Say(Message.OrdersNoRally);
        }
    }

    public static void ShowFleets(View view)
    {
        var table = new Table(view.Screen, "llrl", Message.FleetsColumns);
        foreach (Empire empire in view.World.Empires)
        {
            foreach (StarSystem system in view.World.Systems)
            {
                if (system[empire] is { HasShips: true } fleet && view.SeesFleets(system))
                {
                    table.AddRow(view.Name(system), view.LetteredName(empire), fleet.Strength,
                        Screen.Slashed(fleet.Ships.ToArray()));
                }
            }
        }
        table.Print();
        view.Say(Message.FleetsLegend);
        ShowOrders(view);
        ShowRally(view);
    }
}
