package cosmos.rules;

import static cosmos.core.Numbers.hasSeveral;
import static cosmos.rules.TablesGenerated.ECONOMIC_GOAL;
import static cosmos.rules.TablesGenerated.TURN_LIMIT;

import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Technology;

import java.util.Optional;

/** How a game ended, and the rules that decide it. */
public record Victory(Ending kind, Empire winner, int turn) {
    static int score(int planets, int techs, int power, int produced) {
        return 10 * planets + 6 * techs + power / 10 + produced / 40;
    }

    public static int empireScore(Empire empire) {
        return score(
                empire.planets.size(),
                empire.techs.size(),
                Holdings.empirePower(empire),
                empire.produced);
    }

    private static Empire bestScorer(World world) {
        Empire best = null;
        for (Empire empire : world.empires) {
            if (world.isAlive(empire)
                    && (best == null || empireScore(empire) > empireScore(best))) {
                best = empire;
            }
        }
        return best;
    }

    /** The ending that holds at the end of this turn, if any. */
    public static Optional<Victory> judge(World world, int turn) {
        if (!hasSeveral(world.living)) {
            return Optional.of(new Victory(Ending.CONQUEST, bestScorer(world), turn));
        }
        if (world.hasHuman && !world.isAlive(world.player())) {
            return Optional.of(new Victory(Ending.LOST, bestScorer(world), turn));
        }
        for (Empire empire : world.empires) {
            if (world.isAlive(empire) && empire.techs.contains(Technology.STARGATE)) {
                return Optional.of(new Victory(Ending.SCIENCE, empire, turn));
            }
        }
        for (Empire empire : world.empires) {
            if (world.isAlive(empire) && empire.produced >= ECONOMIC_GOAL) {
                return Optional.of(new Victory(Ending.ECONOMY, empire, turn));
            }
        }
        if (turn >= TURN_LIMIT) {
            return Optional.of(new Victory(Ending.POINTS, bestScorer(world), turn));
        }
        return Optional.empty();
    }

    private static void recordScores(World world) {
        for (Empire empire : world.empires) {
            empire.history.add(empireScore(empire));
        }
    }

    static void checkVictory(World world) {
        if (world.hasHuman) {
            recordScores(world);
        }
        world.victory = judge(world, world.turn).orElse(null);
    }

    public static boolean isOver(World world) {
        return world.victory != null;
    }
}
