package cosmos.ui;

import static cosmos.rules.TablesGenerated.MAX_SHIPS;

import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The commands that move ships. */
final class FleetOrders extends Handlers {
    FleetOrders(Scene scene, Arguments arguments) {
        super(scene, arguments);
    }

    private boolean hasIdleShips(int system) {
        return !movement.idleShips(system).isEmpty();
    }

    /** With plain arguments a count may stand before its kind. */
    private Ships takeKindAndCount() throws Mistake {
        if (edition.plainArguments() && arguments.startsNumber()) {
            int count = arguments.takeNumber(1, MAX_SHIPS);
            return Ships.of(arguments.takeChoice(Choice.SHIPS), count);
        }
        return Ships.of(arguments.takeChoice(Choice.SHIPS), arguments.takeNumber(1, MAX_SHIPS));
    }

    private void send(int from, int destination, Ships ships) {
        if (accepted(movement.sendShips(from, destination, ships))) {
            OptionalInt turns = sight.knownDistance(from, destination);
            screen.say(
                    turns.isPresent() ? Message.SHOP_SENT : Message.ORDERS_SENT,
                    names.systemName(destination),
                    names.describeShips(ships),
                    Names.numberOrDash(turns));
        }
    }

    private void sendEverything() throws Mistake {
        int destination = targets.takeSystem();
        arguments.finish();
        int[] origins =
                IntStream.range(0, galaxy.systemCount())
                        .filter(from -> from != destination && hasIdleShips(from))
                        .toArray();
        for (int from : origins) {
            send(from, destination, movement.idleShips(from));
        }
        if (origins.length == 0) {
            refuse(Refusal.TOO_FEW_SHIPS);
        }
    }

    /** Ships come in pairs of words, so an odd number of arguments has left the origin out. */
    void go() throws Mistake {
        if (edition.plainArguments() && arguments.takeIf("all")) {
            sendEverything();
            return;
        }
        int from =
                arguments.remaining() % 2 == 1
                        ? targets.onlySystem(this::hasIdleShips)
                        : targets.takeSystem();
        int destination = targets.takeSystem();
        Ships ships = arguments.isEmpty() ? movement.idleShips(from) : Ships.ZERO;
        while (!arguments.isEmpty()) {
            ships = ships.plus(takeKindAndCount());
        }
        send(from, destination, ships);
    }

    private void stopIn(int system) {
        if (accepted(movement.cancelOrders(system))) {
            screen.say(Message.SHOP_STOPPED, names.systemName(system));
        }
    }

    void stop() throws Mistake {
        if (arguments.takeAll()) {
            if (player.orders().isEmpty()) {
                refuse(Refusal.NO_ORDERS);
            }
            while (!player.orders().isEmpty()) {
                stopIn(player.orders().get(0).from());
            }
            return;
        }
        int system =
                arguments.isEmpty()
                        ? targets.onlySystem(movement::hasOrdersFrom)
                        : targets.takeSystem();
        arguments.finish();
        stopIn(system);
    }

    void rally() throws Mistake {
        if (!arguments.isEmpty()) {
            OptionalInt point =
                    arguments.takeIf("off")
                            ? OptionalInt.empty()
                            : OptionalInt.of(targets.takeSystem());
            arguments.finish();
            world.setRally(point);
        }
        new Fleets(scene).showRally();
    }
}
