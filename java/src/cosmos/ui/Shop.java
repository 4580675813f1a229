package cosmos.ui;

import static cosmos.rules.TablesGenerated.SHIPS_PER_YARD;
import static cosmos.ui.Screen.slashed;

import cosmos.rules.Amounts;
import cosmos.rules.Economy;
import cosmos.rules.Planet;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;

/** The prices of buildings and ships. */
final class Shop extends View {
    Shop(Game game) {
        super(game);
    }

    private String priceTag(Amounts price, boolean onSale) {
        return slashed(price.toList()) + (onSale && canAfford(price) ? "*" : "");
    }

    void showBuildings() {
        Table table = new Table(screen, "lllll", Message.SHOP_BUILDING_COLUMNS);
        for (Planet planet : player.planets()) {
            table.addCells(names.planetName(planet));
            for (Building building : Building.values()) {
                boolean allowed = Economy.checkBuilding(player, planet, building) == Refusal.NONE;
                table.addCells(
                        allowed ? priceTag(Economy.buildingPrice(planet, building), true) : "-");
            }
        }
        table.printTable();
        screen.say(Message.SHOP_BUILDING_LEGEND, SHIPS_PER_YARD);
    }

    private void showYards() {
        for (Planet planet : player.planets()) {
            int berths = planet.levels().yard() * SHIPS_PER_YARD;
            if (planet.isLaunching()) {
                screen.say(Message.SHOP_YARD_BUSY, names.planetName(planet));
            } else if (berths > 0) {
                screen.say(Message.SHOP_YARD, names.planetName(planet), berths, planet.index + 1);
            }
        }
    }

    void showShips() {
        Table table = new Table(screen, "llrrll", Message.SHOP_SHIP_COLUMNS);
        for (Unit kind : Ships.KINDS) {
            List<Integer> damage = new ArrayList<>();
            for (Unit target : Unit.values()) {
                damage.add(kind.damage(target.ordinal()));
            }
            boolean known = Tech.knowsShip(player, kind);
            table.addCells(
                    kind.id(),
                    priceTag(Economy.shipPrice(player, kind, 1), known),
                    kind.turns(),
                    kind.hull(),
                    slashed(damage),
                    known ? "" : kind.needs().orElseThrow().id());
        }
        table.printTable();
        screen.say(Message.SHOP_SHIP_LEGEND);
        showYards();
    }
}
