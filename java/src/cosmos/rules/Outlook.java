package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;

import cosmos.core.Best;
import cosmos.rules.EditionGenerated.DifficultyRow;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Technology;

import java.util.Optional;

/**
 * How a skilled AI reads the board: how well it plays, whom it distrusts and who is about to win.
 *
 * <p>Invariant: it changes nothing, and reads no other empire's orders or queue.
 *
 * <p>Specification: docs/spec/rivals.md, "Difficulty" and "Outlook".
 */
record Outlook(World world, Empire empire) {
    /** The <i>might</i> of some of an empire's units: their strength, raised as its power is. */
    static int withTechnology(Empire owner, int strength) {
        return strength
                + strength * (owner.bonus(Effect.WEAPONS) + owner.bonus(Effect.ARMOR)) / 200;
    }

    /** The difficulty is the rivals'. An AI that acts for the human plays at the normal one. */
    DifficultyRow skillOf() {
        return world.edition()
                .difficulty(
                        world.hasHuman() && empire.isPlayer()
                                ? Difficulty.NORMAL
                                : world.difficulty());
    }

    /** In percent, of both income and science. */
    int difficultyBonus() {
        return world.edition().skilledRivals() ? skillOf().bonus() : 0;
    }

    int totalIncome() {
        return new Economy(world, empire).income().total();
    }

    /** The system that it defends: its homeworld's, or else that of its first planet. */
    int findBase() {
        Planet homeworld = world.planet(empire.seat().number());
        return (empire.owns(homeworld) ? homeworld : empire.planets().get(0)).system();
    }

    boolean isWary(Empire other) {
        return world.turn() <= empire.relationTo(other).waryUntil();
    }

    /** Whether the other's ships lie over its planets, with none of their own as an excuse. */
    boolean isParked(StarSystem system, Empire other) {
        return system.hasPlanet(empire.seat())
                && system.hasFleet(other.seat())
                && !system.hasPlanet(other.seat());
    }

    /** Of the rivals at peace with it, the weakest and nearest: the only one it may wish war on. */
    Optional<Empire> findPrey() {
        Best<Empire> easiest = new Best<>();
        for (Empire other : world.empires()) {
            if (other != empire && other.isAlive() && !empire.relationTo(other).atWar()) {
                easiest.consider(
                        other,
                        -Math.min(other.power(), MAX_COUNTER)
                                * world.galaxy().distance(empire.home(), other.home()));
            }
        }
        return easiest.choice();
    }

    /** At today's income. The Stargate counts once it is begun, which everyone is told. */
    private int turnsToWin() {
        int turns =
                Math.max(0, world.goals().economy() - empire.produced()) / (totalIncome() + 1) + 1;
        return empire.isResearching(Technology.STARGATE)
                ? Math.min(turns, new Tech(world, empire).researchTurns(Technology.STARGATE))
                : turns;
    }

    /** The rival that will win first, if that is soon and sooner than the empire itself. */
    Optional<Empire> findLeader() {
        if (!world.edition().skilledRivals()) {
            return Optional.empty();
        }
        Empire leader = null;
        int soonest = skillOf().alarmTurns() + 1;
        for (Empire other : world.empires()) {
            if (other != empire && other.isAlive()) {
                int turns = new Outlook(world, other).turnsToWin();
                if (turns < soonest) {
                    leader = other;
                    soonest = turns;
                }
            }
        }
        return leader != null && soonest < turnsToWin() ? Optional.of(leader) : Optional.empty();
    }

    boolean seesAsLeader(Empire other) {
        return findLeader().orElse(null) == other;
    }
}
