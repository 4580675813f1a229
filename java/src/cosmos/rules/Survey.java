package cosmos.rules;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a skilled AI works out before it moves: where the danger lies, what is worth fighting for,
 * and how a battle would end.
 *
 * <p>Invariant: it changes nothing in the world, draws no dice, and reads no other empire's orders.
 *
 * <p>Specification: docs/spec/rivals.md, "The survey".
 */
final class Survey {
    private final World world;
    private final Empire empire;
    private final Outlook outlook;
    private final List<Empire> enemies;
    private final int base;
    private final int[] danger;
    private final List<StarSystem> fronts = new ArrayList<>();
    private int greatestEnemy;

    private Survey(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        outlook = new Outlook(world, empire);
        enemies = world.livingEnemies(empire);
        base = outlook.findBase();
        danger = new int[world.systems().size()];
    }

    static Survey surveyMap(World world, Empire empire) {
        Survey survey = new Survey(world, empire);
        if (!survey.enemies.isEmpty()) {
            survey.noteEnemies();
        }
        return survey;
    }

    /** It fights for its own systems and its enemies', or only the leader's if that is one. */
    private void noteEnemies() {
        Empire leader = enemies.size() > 1 ? outlook.findLeader().orElse(null) : null;
        boolean singlesOut = enemies.contains(leader);
        for (StarSystem system : world.systems()) {
            boolean isFront = false;
            for (Empire enemy : enemies) {
                if (system.isPresent(enemy.seat())) {
                    noteEnemy(system, enemy);
                    isFront |=
                            system.hasPlanet(empire.seat())
                                    || (system.hasPlanet(enemy.seat())
                                            && (!singlesOut || enemy == leader));
                }
            }
            if (isFront) {
                fronts.add(system);
            }
        }
    }

    /** A fleet may stay or cross one lane, so it endangers the neighbours too. */
    private void noteEnemy(StarSystem system, Empire enemy) {
        int might = fleetMight(enemy, system);
        danger[system.index()] += might + fortMight(enemy, system);
        greatestEnemy = Math.max(greatestEnemy, might);
        for (int neighbour : world.galaxy().lanes(system.index())) {
            danger[neighbour] += might;
        }
    }

    int fortMight(Empire owner, StarSystem system) {
        return Outlook.withTechnology(
                owner, system.forts(owner.seat()) * world.edition().unit(Unit.FORT).strength());
    }

    private static int fleetMight(Empire owner, StarSystem system) {
        return Outlook.withTechnology(owner, system.strength(owner.seat()));
    }

    StarSystem base() {
        return world.system(base);
    }

    /** The enemies' might that could be there after this turn's moves. */
    int danger(StarSystem system) {
        return danger[system.index()];
    }

    /** The systems worth fighting for. */
    List<StarSystem> fronts() {
        return fronts;
    }

    /** The might of the strongest enemy fleet. */
    int greatestEnemy() {
        return greatestEnemy;
    }

    boolean hasEnemyFleet(StarSystem system) {
        for (Empire enemy : enemies) {
            if (system.hasFleet(enemy.seat())) {
                return true;
            }
        }
        return false;
    }

    /**
     * In a war, the system of the strongest fleet near the base that is hostile or parked, if it
     * outweighs the forts there and is no mere decoy for the flagship.
     */
    Optional<StarSystem> findIntruder(StarSystem flagship) {
        StarSystem intruder = null;
        int greatest =
                Math.max(
                        fortMight(empire, base()),
                        fleetMight(empire, flagship) / world.edition().aiDecoyDivisor());
        for (int index : world.galaxy().nearest(base)) {
            if (enemies.isEmpty()
                    || world.galaxy().distance(base, index) > world.edition().aiHomeLanes()) {
                break;
            }
            StarSystem system = world.system(index);
            for (Empire other : world.empires()) {
                boolean isStranger =
                        other != empire
                                && system.hasShips(other.seat())
                                && !system.hasPlanet(other.seat());
                if (isStranger
                        && (enemies.contains(other) || outlook.isParked(system, other))
                        && fleetMight(other, system) > greatest) {
                    intruder = system;
                    greatest = fleetMight(other, system);
                }
            }
        }
        return Optional.ofNullable(intruder);
    }

    /** Plays the battles that these ships and its own forts would fight there today. */
    boolean wouldWin(StarSystem system, Ships ships) {
        Battle place = new Battle(world, system);
        Force own = place.gatherForce(empire, system.forts(empire.seat())).withShips(ships);
        for (Empire enemy : enemies) {
            int forts = system.forts(enemy.seat());
            if (forts > 0 || system.hasShips(enemy.seat())) {
                BattleRecord battle =
                        new Combat(world.edition())
                                .fight(new Round(own, place.gatherForce(enemy, forts)));
                if (!battle.isWonBy(Side.FIRST)) {
                    return false;
                }
                own = battle.end().first();
            }
        }
        return true;
    }
}
