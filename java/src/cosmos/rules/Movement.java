package cosmos.rules;

import static cosmos.rules.Limits.MAX_ORDERS;
import static cosmos.rules.Limits.PLAYER;

import cosmos.rules.TablesGenerated.Refusal;

/** All ships leave before any arrive, so that none crosses two lanes in one turn. */
public final class Movement {
    private Movement() {}

    public static Ships idleShips(World world, Empire empire, int system) {
        Ships idle = world.sectors[system].ships(empire);
        for (Order order : empire.orders) {
            if (order.from() == system) {
                idle = idle.minus(order.ships().atMost(idle));
            }
        }
        return idle;
    }

    public static Refusal sendShips(
            World world, Empire empire, int from, int destination, Ships ships) {
        if (from == destination) {
            return Refusal.SAME_SYSTEM;
        }
        if (ships.isEmpty() || !idleShips(world, empire, from).includes(ships)) {
            return Refusal.TOO_FEW_SHIPS;
        }
        if (empire.orders.size() == MAX_ORDERS) {
            return Refusal.TOO_MANY_ORDERS;
        }
        empire.orders.add(
                new Order(from, world.galaxy.nextStep(from, destination), destination, ships));
        return Refusal.NONE;
    }

    public static Refusal cancelOrders(Empire empire, int from) {
        return empire.orders.removeIf(order -> order.from() == from)
                ? Refusal.NONE
                : Refusal.NO_ORDERS;
    }

    /** Takes the order's ships away, or as many as are still there, and returns it with those. */
    private static Order depart(World world, Empire empire, Order order) {
        Ships ships = order.ships().atMost(world.sectors[order.from()].ships(empire));
        Holdings.removeShips(world, empire, order.from(), ships);
        return new Order(order.from(), order.to(), order.destination(), ships);
    }

    private static void arrive(World world, Empire empire, Order order) {
        if (order.ships().isEmpty()) {
            return;
        }
        int reached = order.to();
        Holdings.addShips(world, empire, reached, order.ships());
        if (empire.seat == PLAYER) {
            Sight.exploreAround(world, reached);
        }
        if (reached != order.destination()) {
            int next = world.galaxy.nextStep(reached, order.destination());
            empire.orders.add(new Order(reached, next, order.destination(), order.ships()));
        }
    }

    private static void moveEmpire(World world, Empire empire) {
        Order[] underWay = new Order[empire.orders.size()];
        for (int index = 0; index < underWay.length; index++) {
            underWay[index] = depart(world, empire, empire.orders.get(index));
        }
        empire.orders.clear();
        for (Order order : underWay) {
            arrive(world, empire, order);
        }
    }

    /** Fleets meet only after all have moved, so the empires can move one after another. */
    static void moveFleets(World world) {
        for (Empire empire : world.empires) {
            if (!empire.orders.isEmpty()) {
                moveEmpire(world, empire);
            }
        }
        if (world.hasEmptyFleets) {
            for (Sector sector : world.sectors) {
                Holdings.removeEmptyFleets(sector);
            }
            world.hasEmptyFleets = false;
        }
    }
}
