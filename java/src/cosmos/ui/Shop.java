package cosmos.ui;

import cosmos.rules.Amounts;
import cosmos.rules.EditionGenerated.UnitRow;
import cosmos.rules.Planet;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.ui.CatalogueGenerated.Message;

/** What buildings and ships cost. */
final class Shop extends View {
    Shop(Scene scene) {
        super(scene);
    }

    private String priceTag(Amounts price, boolean onSale) {
        return Screen.slashed(price.toList()) + (onSale && economy.canAfford(price) ? "*" : "");
    }

    void showBuildings() {
        Table table = new Table(screen, "lllll", Message.SHOP_BUILDING_COLUMNS);
        for (Planet planet : player.planets()) {
            table.addCells(names.planetName(planet));
            for (Building building : Building.ALL) {
                boolean allowed = economy.checkBuilding(planet, building).isEmpty();
                table.addCells(
                        allowed ? priceTag(economy.buildingPrice(planet, building), true) : "-");
            }
        }
        table.printTable();
        screen.say(Message.SHOP_BUILDING_LEGEND, edition.shipsPerYard());
    }

    private void showYards() {
        for (Planet planet : player.planets()) {
            int capacity = economy.yardCapacity(planet);
            if (planet.isYardBusy()) {
                screen.say(Message.SHOP_YARD_BUSY, names.planetName(planet));
            } else if (capacity > 0) {
                screen.say(Message.SHOP_YARD, names.planetName(planet), capacity, planet.number());
            }
        }
    }

    void showShips() {
        Table table = new Table(screen, "llrrll", Message.SHOP_SHIP_COLUMNS);
        for (Unit kind : Ships.KINDS) {
            UnitRow unit = edition.unit(kind);
            boolean known = research.knowsShip(kind);
            table.addCells(
                    kind.id(),
                    priceTag(economy.shipPrice(kind, 1), known),
                    unit.turns(),
                    unit.hull(),
                    Screen.slashed(unit.damage().toList()),
                    known ? "" : unit.needs().orElseThrow().id());
        }
        table.printTable();
        screen.say(Message.SHOP_SHIP_LEGEND);
        showYards();
    }
}
