package cosmos.rules;

import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Technology;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Scores, and the check at the end of each turn for whether the game is over.
 *
 * <p>Invariant: {@link #judge} changes nothing, so that the loader can ask it whether a saved
 * ending is true.
 *
 * <p>Specification: docs/spec/rules.md, "9. Victory".
 */
public final class Victory {
    private final World world;
    private final Edition edition;

    public Victory(World world) {
        this.world = world;
        edition = world.edition();
    }

    int score(int planets, int techs, int power, int produced) {
        return edition.scorePerPlanet() * planets
                + edition.scorePerTech() * techs
                + power / edition.scorePowerDivisor()
                + produced / edition.scoreProducedDivisor();
    }

    public int empireScore(Empire empire) {
        return score(
                empire.planets().size(), empire.techs().size(), empire.power(), empire.produced());
    }

    /** How near the empire is to the economic goal. */
    public int economicPercent(Empire empire) {
        return 100 * empire.produced() / world.goals().economy();
    }

    public boolean nearsEconomicGoal(Empire empire) {
        return empire.produced() >= world.goals().warning();
    }

    /** A tie goes to the earlier seat, because {@code max} keeps the first of equals. */
    private Optional<Outcome> bestScorerWins(Ending kind, int turn) {
        Empire best = Collections.max(world.living(), Comparator.comparingInt(this::empireScore));
        return Optional.of(new Outcome(kind, best.seat(), turn));
    }

    /** The ending that holds at the end of this turn, if any. Some empire must be alive. */
    public Optional<Outcome> judge(int turn) {
        List<Empire> living = world.living();
        if (living.size() == 1) {
            return bestScorerWins(Ending.CONQUEST, turn);
        }
        if (world.hasHuman() && !world.player().isAlive()) {
            return bestScorerWins(Ending.LOST, turn);
        }
        for (Empire empire : living) {
            if (empire.knows(Technology.STARGATE)) {
                return Optional.of(new Outcome(Ending.SCIENCE, empire.seat(), turn));
            }
        }
        for (Empire empire : living) {
            if (empire.produced() >= world.goals().economy()) {
                return Optional.of(new Outcome(Ending.ECONOMY, empire.seat(), turn));
            }
        }
        return turn >= edition.turnLimit() ? bestScorerWins(Ending.POINTS, turn) : Optional.empty();
    }

    void checkVictory() {
        if (world.hasHuman()) {
            for (Empire empire : world.empires()) {
                empire.recordScore(empireScore(empire));
            }
        }
        judge(world.turn()).ifPresent(world::endWith);
    }

    public static boolean isOver(World world) {
        return world.outcome().isPresent();
    }
}
