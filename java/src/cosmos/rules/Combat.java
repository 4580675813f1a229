package cosmos.rules;

import static cosmos.rules.Limits.MAX_ROUNDS;

import cosmos.rules.BattleRecord.Round;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and
 * damage too small to destroy a unit carries into the next round.
 */
public final class Combat {
    private static final int[] PLAIN = {100, 100, 100, 100, 100};

    private Combat() {}

    public static int countUnits(Force force) {
        int count = 0;
        for (int units : force.units) {
            count += units;
        }
        return count;
    }

    static int totalHull(Force force) {
        int hull = 0;
        for (Unit kind : Unit.ALL) {
            hull += force.count(kind) * kind.hull();
        }
        return hull;
    }

    /** What the force would deal if the enemy had only units of this kind. */
    private static int firepower(Force force, Unit target) {
        int damage = 0;
        for (Unit kind : Unit.ALL) {
            damage += force.count(kind) * kind.damage(target.ordinal());
        }
        return damage * (100 + force.weapons) / 100;
    }

    /**
     * Returns what is left of the target, and updates its wounds, which are by kind, as are the
     * percents of how hard it is hit.
     */
    static Force fire(Force shooter, Force target, int[] wounds, int[] percents) {
        int[] left = new int[Unit.ALL.length];
        int hull = totalHull(target);
        for (Unit kind : Unit.ALL) {
            int count = target.count(kind);
            if (count > 0) {
                int share = 100 * count * kind.hull() / hull;
                int toughness = kind.hull() * (100 + target.armor) / 100;
                int dealt = firepower(shooter, kind) * share / 100 * percents[kind.ordinal()] / 100;
                int damage = wounds[kind.ordinal()] + dealt;
                left[kind.ordinal()] = Math.max(0, count - damage / toughness);
                wounds[kind.ordinal()] = damage % toughness;
            }
        }
        return new Force(left, target.weapons, target.armor);
    }

    static boolean goesOn(List<Round> rounds) {
        Round now = rounds.get(rounds.size() - 1);
        return rounds.size() <= MAX_ROUNDS
                && countUnits(now.first()) > 0
                && countUnits(now.second()) > 0;
    }

    public static BattleRecord fight(Force first, Force second) {
        int[] firstWounds = new int[Unit.ALL.length];
        int[] secondWounds = new int[Unit.ALL.length];
        Round now = new Round(first, second);
        List<Round> rounds = new ArrayList<>(MAX_ROUNDS + 1);
        rounds.add(now);
        while (goesOn(rounds)) {
            now =
                    new Round(
                            fire(now.second(), now.first(), firstWounds, PLAIN),
                            fire(now.first(), now.second(), secondWounds, PLAIN));
            rounds.add(now);
        }
        return new BattleRecord(rounds, false, List.of());
    }

    public static int unitsLost(BattleRecord battle, Side side) {
        return countUnits(battle.start().of(side)) - countUnits(battle.end().of(side));
    }

    /** The side that alone has units left. */
    public static Optional<Side> battleWinner(BattleRecord battle) {
        boolean firstStands = countUnits(battle.end().first()) > 0;
        boolean secondStands = countUnits(battle.end().second()) > 0;
        if (firstStands == secondStands) {
            return Optional.empty();
        }
        return Optional.of(firstStands ? Side.FIRST : Side.SECOND);
    }

    public static boolean hasWon(BattleRecord battle, Side side) {
        return battleWinner(battle).orElse(null) == side;
    }
}
