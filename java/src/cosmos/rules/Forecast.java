package cosmos.rules;

import cosmos.rules.Combat.Force;
import cosmos.rules.TablesGenerated.Unit;

/**
 * What the player can work out about distant planets and coming battles.
 *
 * <p>Invariant: it reads only what the fog lets the player see, and it neither draws dice nor
 * changes the world.
 *
 * <p>Specification: docs/spec/orders.md, "Forecasts".
 */
public record Forecast(World world, Sight sight) {
    /** The room of a planet out of sight leaves out what its owner may have learnt. */
    public int knownRoom(Planet planet) {
        return sight.seesBuildings(planet.system())
                ? new Economy(world, world.player()).planetRoom(planet)
                : world.edition().planetKind(planet.kind()).room();
    }

    private int knownForts(Empire empire, int system) {
        int forts = 0;
        for (Planet planet : world.system(system).planets()) {
            if (empire.owns(planet) && sight.seesSystem(system)) {
                forts += sight.knownLevels(planet).fort();
            }
        }
        return forts;
    }

    /** Of an empire's ships and forts in a system. */
    public int knownStrength(Empire empire, int system) {
        int ships = sight.seesFleets(system) ? world.system(system).strength(empire.seat()) : 0;
        return ships + knownForts(empire, system) * world.edition().unit(Unit.FORT).strength();
    }

    /** An order may name more ships than are left after a battle, so it counts only those there. */
    private Ships inbound(Empire empire, int system) {
        Ships ships = Ships.ZERO;
        for (Order order : empire.orders()) {
            if (order.destination() == system && sight.seesFleets(order.from())) {
                ships =
                        ships.plus(
                                order.ships()
                                        .atMost(world.system(order.from()).ships(empire.seat())));
            }
        }
        return ships.atMost(Ships.FULL);
    }

    /** Of an enemy's ships in sight that are bound for a system with a planet of the player's. */
    public int approachingStrength(Empire empire, int system) {
        boolean threatens =
                world.player().relationTo(empire).atWar()
                        && world.system(system).hasPlanet(Seat.PLAYER);
        return threatens ? Holdings.shipsStrength(world.edition(), inbound(empire, system)) : 0;
    }

    /**
     * What an empire would bring to a battle there. Ships that are about to leave count for a
     * rival, who may call them back, but not for the player. A rival's technology shows only where
     * the player can see its units.
     */
    public Force expectedForce(Empire empire, int system) {
        int forts = knownForts(empire, system);
        Force force = new Battle(world, world.system(system)).gatherForce(empire, forts);
        if (empire.isPlayer()) {
            force = force.withShips(new Movement(world, empire).idleShips(system));
        } else if (!sight.seesFleets(system)) {
            force = Force.of(Ships.ZERO, forts, 0, 0);
        }
        return force.reinforcedBy(inbound(empire, system));
    }
}
