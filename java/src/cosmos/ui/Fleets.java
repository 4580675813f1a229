package cosmos.ui;

import cosmos.rules.Empire;
import cosmos.rules.Order;
import cosmos.rules.Seat;
import cosmos.rules.StarSystem;
import cosmos.ui.CatalogueGenerated.Message;

/** The fleets in sight, and what the player's own are about to do. */
final class Fleets extends View {
    Fleets(Scene scene) {
        super(scene);
    }

    void showOrders() {
        for (Order order : player.orders()) {
            screen.say(
                    Message.PLANETS_ORDER,
                    names.systemName(order.from()),
                    names.systemName(order.destination()),
                    names.describeShips(order.ships()));
        }
    }

    void showRally() {
        if (world.rally().isPresent()) {
            screen.say(Message.ORDERS_RALLY, names.systemName(world.rally().getAsInt()));
        } else {
            screen.say(Message.ORDERS_NO_RALLY);
        }
    }

    void showFleets() {
        Table table = new Table(screen, "llrl", Message.FLEETS_COLUMNS);
        for (Empire empire : world.empires()) {
            Seat seat = empire.seat();
            for (StarSystem system : world.systems()) {
                if (system.hasShips(seat) && sight.seesFleets(system.index())) {
                    table.addCells(
                            names.systemName(system.index()),
                            names.letteredEmpire(empire),
                            system.strength(seat),
                            Screen.slashed(system.ships(seat).toList()));
                }
            }
        }
        table.printTable();
        screen.say(Message.FLEETS_LEGEND);
        showOrders();
        showRally();
    }
}
