using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The prices of buildings and ships.</summary>
internal static class Shop
{
    private static string PriceTag(Empire player, Resources price, bool allowed) =>
        Screen.Slashed(price.ToArray()) + (allowed && Economy.CanAfford(player.Resources, price) ? "*" : "");

    public static void ShowBuildings(Screen screen, World world)
    {
        Empire player = world.Player;
        var table = Table.StartTable(screen, Message.ShopBuildingColumns, "lllll");
        foreach (Planet planet in player.Planets)
        {
            string[] tags = Array.ConvertAll(BuildingTable.All, building =>
                Economy.CheckBuilding(player, planet, building) == Refusal.None
                    ? PriceTag(player, Economy.BuildingPrice(planet, building), allowed: true)
                    : "-");
            table.AddRow([world.PlanetName(planet), .. tags]);
        }
        table.PrintTable();
        screen.Say(Message.ShopBuildingLegend, Tables.ShipsPerYard);
    }

    private static void ShowYards(Screen screen, World world)
    {
        foreach (Planet planet in world.Player.Planets)
        {
            if (planet.IsLaunching)
            {
                screen.Say(Message.ShopYardBusy, world.PlanetName(planet));
            }
            else if (Economy.Berths(planet) > 0)
            {
                screen.Say(Message.ShopYard, world.PlanetName(planet), Economy.Berths(planet), planet.Number());
            }
        }
    }

    public static void ShowShips(Screen screen, World world)
    {
        Empire player = world.Player;
        var table = Table.StartTable(screen, Message.ShopShipColumns, "llrrll");
        foreach (Unit kind in Ships.Kinds)
        {
            UnitRow row = kind.Row();
            Technology? lacking = Tech.KnowsShip(player, kind) ? null : row.Needs;
            string tag = PriceTag(player, Economy.ShipPrice(player, kind, 1), allowed: lacking is null);
            table.AddRow(kind.Id(), tag, row.Turns, row.Hull, Screen.Slashed(row.Damage), lacking?.Id() ?? "");
        }
        table.PrintTable();
        screen.Say(Message.ShopShipLegend);
        ShowYards(screen, world);
    }
}
