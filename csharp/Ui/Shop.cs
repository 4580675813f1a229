using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>What buildings and ships cost.</summary>
internal static class Shop
{
    public static void ShowBuildings(View view)
    {
        Empire player = view.Player;
        var table = new Table(view.Screen, "lllll", Message.ShopBuildingColumns);
        foreach (Planet planet in player.Planets)
        {
            table.AddRow([view.Name(planet), .. view.Edition.Buildings.Select(building => Offer(planet, building.Kind))]);
        }
        table.Print();
        view.Say(Message.ShopBuildingLegend, view.Edition.ShipsPerYard);

        string Offer(Planet planet, Building building) => Economy.CheckBuilding(player, planet, building) == Refusal.None
            ? PriceTag(player, player.BuildingPrice(planet, building), allowed: true)
            : "-";
    }

    public static void ShowShips(View view)
    {
        Empire player = view.Player;
        var table = new Table(view.Screen, "llrrll", Message.ShopShipColumns);
        foreach (Unit kind in Ships.Kinds)
        {
            UnitRow unit = view.Edition[kind];
            bool known = player.KnowsShip(kind);
            table.AddRow(
                kind.Id(), PriceTag(player, player.ShipPrice(kind), known), unit.Turns, unit.Hull,
                Screen.Slashed(unit.Damage.ToArray()), !known && unit.Needs is { } missing ? missing.Id() : "");
        }
        table.Print();
        view.Say(Message.ShopShipLegend);
        foreach (Planet planet in player.Planets)
        {
            if (planet.YardBusy)
            {
                view.Say(Message.ShopYardBusy, planet);
            }
            else if (view.Edition.YardCapacity(planet) is > 0 and int capacity)
            {
                view.Say(Message.ShopYard, planet, capacity, planet.Index + 1);
            }
        }
    }

    /// <summary>A star marks what can be bought at once.</summary>
    private static string PriceTag(Empire player, Resources price, bool allowed) =>
        Screen.Slashed(price.ToArray()) + (allowed && player.Resources.CanAfford(price) ? "*" : "");
}
