package cosmos.rules;

import cosmos.core.Best;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The AI's fleets. Single ships scout for colonies. In a war, each fleet goes as a whole to the
 * nearest fight that it can win, or else joins the flagship, which is the strongest fleet.
 *
 * <p>Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders
 * that a player could give.
 *
 * <p>Specification: docs/spec/ai.md, "Fleets".
 */
final class Admiral {
    private final World world;
    private final Edition edition;
    private final Galaxy galaxy;
    private final Empire empire;
    private final Seat seat;
    private final List<Empire> enemies;

    /** Until a search finds none. */
    private boolean seeksLand = true;

    Admiral(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
        galaxy = world.galaxy();
        seat = empire.seat();
        enemies = world.livingEnemies(empire);
    }

    /** Every order is given afresh, so that the AI needs no memory of its earlier plans. */
    void commandFleets() {
        empire.clearOrders();
        boolean hasLand = world.hasFreePlanet();
        if (enemies.isEmpty() && !hasLand) {
            return;
        }
        List<StarSystem> bases = new ArrayList<>();
        Best<StarSystem> flagship = new Best<>();
        for (StarSystem system : world.systems()) {
            if (system.hasShips(seat)) {
                bases.add(system);
                flagship.consider(system, system.strength(seat));
            }
        }
        for (StarSystem from : bases) {
            Ships fleet = hasLand ? detachScouts(from) : from.ships(seat);
            if (!enemies.isEmpty() && !fleet.isEmpty()) {
                wageWar(from, fleet, flagship.choice().orElseThrow());
            }
        }
    }

    private boolean hasFoes(StarSystem system) {
        for (Empire enemy : enemies) {
            if (system.isPresent(enemy.seat())) {
                return true;
            }
        }
        return false;
    }

    /** Whether ships of this strength outweigh the enemies there by the personality's margin. */
    private boolean daresEnter(StarSystem system, int strength) {
        int defence = 0;
        for (Empire enemy : enemies) {
            defence +=
                    system.strength(enemy.seat())
                            + system.forts(enemy.seat()) * edition.unit(Unit.FORT).strength();
        }
        return defence * edition.personality(empire.personality()).caution() <= 100 * strength;
    }

    /** As far toward the target as the ships get before the next council, and as they dare. */
    private void advance(StarSystem from, StarSystem target, Ships ships, int strength) {
        int reached = from.index();
        for (int step = 0; step < edition.aiCouncilTurns() && reached != target.index(); step++) {
            int next = galaxy.nextStep(reached, target.index());
            if (!daresEnter(world.system(next), strength)) {
                break;
            }
            reached = next;
        }
        if (reached != from.index()) {
            new Movement(world, empire).sendShips(from.index(), reached, ships);
        }
    }

    private boolean isUnsettled(StarSystem system) {
        return system.hasFreePlanet() && !hasFoes(system);
    }

    /** The nearest system with a free planet, no enemy and none of its own ships yet. */
    private Optional<StarSystem> findLand(StarSystem from) {
        for (int index : galaxy.nearest(from.index())) {
            StarSystem system = world.system(index);
            if (!system.hasShips(seat) && isUnsettled(system)) {
                return Optional.of(system);
            }
        }
        return Optional.empty();
    }

    /** One ship waits for a colony here and one seeks the next. Returns the others. */
    private Ships detachScouts(StarSystem from) {
        Ships fleet = from.ships(seat);
        if (isUnsettled(from)) {
            fleet = fleet.minus(fleet.firstShip());
        }
        if (!seeksLand || fleet.isEmpty()) {
            return fleet;
        }
        Optional<StarSystem> land = findLand(from);
        if (land.isEmpty()) {
            seeksLand = false;
            return fleet;
        }
        Ships scout = fleet.firstShip();
        advance(from, land.get(), scout, 0);
        return fleet.minus(scout);
    }

    private static boolean hasEnemyPlanet(StarSystem system, List<Empire> foes) {
        for (Empire foe : foes) {
            if (system.hasPlanet(foe.seat())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at
     * war with its owner too and whose home is nearer.
     */
    private boolean leavesToRival(StarSystem system) {
        int ownDistance = galaxy.distance(system.index(), empire.home());
        for (Empire rival : world.empires()) {
            if (galaxy.distance(system.index(), rival.home()) < ownDistance
                    && rival.isAlive()
                    && !enemies.contains(rival)
                    && hasEnemyPlanet(system, world.livingEnemies(rival))) {
                return true;
            }
        }
        return false;
    }

    /** Among the nearest few systems: an enemy's planets, or its ships over the AI's own. */
    private Optional<StarSystem> findFight(StarSystem from, int strength, int reach) {
        int[] nearest = galaxy.nearest(from.index());
        for (int rank = 0; rank < reach; rank++) {
            StarSystem system = world.system(nearest[rank]);
            boolean worthIt =
                    system.hasPlanet(seat)
                            ? hasFoes(system)
                            : hasEnemyPlanet(system, enemies) && !leavesToRival(system);
            if (worthIt && daresEnter(system, strength)) {
                return Optional.of(system);
            }
        }
        return Optional.empty();
    }

    /** A fleet much weaker than the flagship is a garrison: it fights next door, or stays. */
    private void wageWar(StarSystem from, Ships fleet, StarSystem flagship) {
        int strength = Holdings.shipsStrength(edition, fleet);
        boolean isGarrison = strength * edition.aiGarrisonRatio() < flagship.strength(seat);
        int reach = isGarrison ? 1 + galaxy.lanes(from.index()).length : galaxy.systemCount();
        advance(
                from,
                findFight(from, strength, reach).orElse(isGarrison ? from : flagship),
                fleet,
                strength);
    }
}
