package cosmos.ui;

import cosmos.rules.Amounts;
import cosmos.rules.EditionGenerated.BuildingRow;
import cosmos.rules.EditionGenerated.UnitRow;
import cosmos.rules.Planet;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Technology;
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

    private void sayFigures(Unit kind) {
        UnitRow unit = edition.unit(kind);
        screen.say(
                Message.ABOUT_UNIT,
                unit.hull(),
                unit.strength(),
                Screen.slashed(unit.damage().toList()));
    }

    void sayWhatItNeeds(Unit kind) {
        Technology tech = edition.unit(kind).needs().orElseThrow();
        screen.say(Message.ABOUT_NEEDS, names.techName(tech), tech.id());
    }

    void explainBuilding(Building building) {
        BuildingRow row = edition.building(building);
        screen.printHeading(names.projectName(building));
        screen.say(
                switch (building) {
                    case MINE -> Message.ABOUT_MINE;
                    case LAB -> Message.ABOUT_LAB;
                    case YARD -> Message.ABOUT_YARD;
                    case FORT -> Message.ABOUT_FORT;
                });
        if (building == Building.FORT) {
            sayFigures(Unit.FORT);
        }
        screen.say(
                Message.ABOUT_BUILDING,
                names.describePrice(row.price()),
                row.turns(),
                row.topLevel(),
                building.id());
    }

    void explainShip(Unit kind) {
        screen.printHeading(names.projectName(kind));
        sayFigures(kind);
        screen.say(
                Message.ABOUT_SHIP,
                names.describePrice(economy.shipPrice(kind, 1)),
                economy.projectTurns(kind),
                kind.id());
        if (!research.knowsShip(kind)) {
            sayWhatItNeeds(kind);
        }
    }

    void showBuildings() {
        boolean aids = edition.decisionAids();
        Table table =
                aids
                        ? new Table(screen, "lllllr", Message.PAYBACK_BUILDING_COLUMNS)
                        : new Table(screen, "lllll", Message.SHOP_BUILDING_COLUMNS);
        for (Planet planet : player.planets()) {
            table.addCells(names.planetName(planet));
            for (Building building : Building.ALL) {
                boolean allowed = economy.checkBuilding(planet, building).isEmpty();
                table.addCells(
                        allowed ? priceTag(economy.buildingPrice(planet, building), true) : "-");
            }
            if (aids) {
                boolean fits = economy.checkBuilding(planet, Building.MINE).isEmpty();
                table.addCells(fits ? Names.numberOrDash(economy.minePayback(planet)) : "-");
            }
        }
        table.printTable();
        screen.say(Message.SHOP_BUILDING_LEGEND, edition.shipsPerYard());
        if (aids) {
            screen.say(Message.PAYBACK_MINE);
        }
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
