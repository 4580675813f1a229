using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>What buildings and ships cost.</summary>
internal static class Shop
{
    public static void ExplainBuilding(View view, BuildingRow building)
    {
        view.Screen.PrintHeading(view.Fill(building.Kind.Text()));
        view.Say(building.Kind switch
        {
            Building.Mine => Message.AboutMine,
            Building.Lab => Message.AboutLab,
            Building.Yard => Message.AboutYard,
            Building.Fort => Message.AboutFort,
        });
        if (building.Kind == Building.Fort)
        {
            SayFigures(view, view.Edition[Unit.Fort]);
        }
        view.Say(Message.AboutBuilding, building.Price, building.Turns, building.TopLevel, building.Kind.Id());
    }

    public static void ExplainShip(View view, UnitRow ship)
    {
        view.Screen.PrintHeading(view.Fill(ship.Kind.Text()));
        SayFigures(view, ship);
        view.Say(Message.AboutShip, view.Player.ShipPrice(ship.Kind), ship.Turns, ship.Kind.Id());
        SayWhatIsNeeded(view, ship.Kind);
    }

    /// <summary>It says nothing of a ship that the player can build.</summary>
    public static void SayWhatIsNeeded(View view, Unit ship)
    {
        if (!view.Player.KnowsShip(ship) && view.Edition[ship].Needs is { } tech)
        {
            view.Say(Message.AboutNeeds, tech.Text(), tech.Id());
        }
    }

    public static void ShowBuildings(View view)
    {
        Empire player = view.Player;
        bool aids = view.Edition.DecisionAids;
        Table table = aids
            ? new(view.Screen, "lllllr", Message.PaybackBuildingColumns)
            : new(view.Screen, "lllll", Message.ShopBuildingColumns);
        foreach (Planet planet in player.Planets)
        {
            object[] payback = aids
                ? [View.NumeralOrDash(Fits(planet, Building.Mine) ? player.MinePayback(planet) : null)]
                : [];
            table.AddRow(
                [view.Name(planet), .. view.Edition.Buildings.Select(row => Offer(planet, row.Kind)), .. payback]);
        }
        table.Print();
        view.Say(Message.ShopBuildingLegend, view.Edition.ShipsPerYard);
        if (aids)
        {
            view.Say(Message.PaybackMine);
        }

        bool Fits(Planet planet, Building building) => Economy.CheckBuilding(player, planet, building) == Refusal.None;

        string Offer(Planet planet, Building building) =>
            Fits(planet, building) ? PriceTag(player, player.BuildingPrice(planet, building), allowed: true) : "-";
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

    private static void SayFigures(View view, UnitRow unit) =>
        view.Say(Message.AboutUnit, unit.Hull, unit.Strength, Screen.Slashed(unit.Damage.ToArray()));

    /// <summary>A star marks what can be bought at once.</summary>
    private static string PriceTag(Empire player, Resources price, bool allowed) =>
        Screen.Slashed(price.ToArray()) + (allowed && player.Resources.CanAfford(price) ? "*" : "");
}
