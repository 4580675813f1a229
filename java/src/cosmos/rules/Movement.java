package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_ORDERS;

import cosmos.rules.TablesGenerated.Refusal;

import java.util.Optional;

/**
 * One empire's fleet orders, and the phase that carries them out.
 *
 * <p>Invariant: all ships leave before any arrive, so that none crosses two lanes in one turn.
 *
 * <p>Specification: docs/spec/rules.md, "3. Movement".
 */
public final class Movement {
    private final World world;
    private final Empire empire;

    public Movement(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
    }

    /** The ships in a system that no order has claimed yet. */
    public Ships idleShips(int system) {
        Ships idle = world.system(system).ships(empire.seat());
        for (Order order : empire.orders()) {
            if (order.from() == system) {
                idle = idle.minus(order.ships().atMost(idle));
            }
        }
        return idle;
    }

    public boolean hasOrdersFrom(int system) {
        return empire.orders().stream().anyMatch(order -> order.from() == system);
    }

    private void addOrder(int from, int destination, Ships ships) {
        empire.addOrder(
                new Order(from, world.galaxy().nextStep(from, destination), destination, ships));
    }

    public Optional<Refusal> sendShips(int from, int destination, Ships ships) {
        if (from == destination) {
            return Optional.of(Refusal.SAME_SYSTEM);
        }
        if (ships.isEmpty() || !idleShips(from).includes(ships)) {
            return Optional.of(Refusal.TOO_FEW_SHIPS);
        }
        if (empire.orders().size() == MAX_ORDERS) {
            return Optional.of(Refusal.TOO_MANY_ORDERS);
        }
        addOrder(from, destination, ships);
        return Optional.empty();
    }

    /** Those that leave one system. */
    public Optional<Refusal> cancelOrders(int from) {
        return empire.removeOrders(order -> order.from() == from)
                ? Optional.empty()
                : Optional.of(Refusal.NO_ORDERS);
    }

    /** Afterwards each order holds the ships that really left. */
    private void depart() {
        for (Order order : empire.takeOrders()) {
            StarSystem from = world.system(order.from());
            Ships leaving = order.ships().atMost(from.ships(empire.seat()));
            empire.holdings().removeShips(from, leaving);
            if (!leaving.isEmpty()) {
                empire.addOrder(order.withShips(leaving));
            }
        }
    }

    /** Ships that are short of their destination keep their order, now for the next lane. */
    private void arrive() {
        for (Order order : empire.takeOrders()) {
            empire.holdings().addShips(world.system(order.to()), order.ships());
            if (empire.isPlayer()) {
                Sight.exploreAround(world, order.to());
            }
            if (order.to() != order.destination()) {
                addOrder(order.to(), order.destination(), order.ships());
            }
        }
    }

    /**
     * Fleets do not meet on a lane, so each empire can move by itself. The player takes a last look
     * before ships leave, and a first one before a battle can blind them.
     */
    static void moveFleets(World world) {
        Sight.rememberWatched(world);
        for (Empire empire : world.empires()) {
            if (!empire.orders().isEmpty()) {
                Movement movement = new Movement(world, empire);
                movement.depart();
                movement.arrive();
            }
            empire.holdings().removeEmptyFleets();
        }
        Sight.rememberWatched(world);
    }
}
