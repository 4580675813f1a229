package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_ROUNDS;

import cosmos.core.Counts;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A battle without tactics. Both sides fire at once. Fire is spread over the enemy's kinds by their
 * share of its hull, and damage too small to destroy a unit carries into the next round.
 *
 * <p>Invariant: the outcome depends on the two forces and the edition alone. No dice are drawn.
 *
 * <p>Specification: docs/spec/battle.md.
 */
public final class Combat {
    /** One side of a battle at one moment. Its bonuses are in percent. */
    public record Force(Counts<Unit> units, int weapons, int armor) {
        public static Force of(Ships ships, int forts, int weapons, int armor) {
            return new Force(
                    new Counts<>(
                            ships.interceptors(),
                            ships.bombers(),
                            ships.frigates(),
                            ships.cruisers(),
                            forts),
                    weapons,
                    armor);
        }

        public int count(Unit kind) {
            return units.of(kind);
        }

        public int countUnits() {
            return units.total();
        }

        int totalHull(Edition edition) {
            int hull = 0;
            for (Unit kind : Unit.ALL) {
                hull += count(kind) * edition.unit(kind).hull();
            }
            return hull;
        }

        public int forceStrength(Edition edition) {
            int strength = 0;
            for (Unit kind : Unit.ALL) {
                strength += count(kind) * edition.unit(kind).strength();
            }
            return strength;
        }

        Force withShips(Ships ships) {
            return of(ships, count(Unit.FORT), weapons, armor);
        }

        public Force reinforcedBy(Ships more) {
            return withShips(ships().plus(more).atMost(Ships.FULL));
        }

        Force without(Unit kind, int lost) {
            return lost == 0 ? this : new Force(units.plus(kind, -lost), weapons, armor);
        }

        public Ships ships() {
            return new Ships(
                    count(Unit.INTERCEPTOR),
                    count(Unit.BOMBER),
                    count(Unit.FRIGATE),
                    count(Unit.CRUISER));
        }
    }

    /** Both sides at one moment. */
    public record Round(Force first, Force second) {
        public Force of(Side side) {
            return side == Side.FIRST ? first : second;
        }
    }

    /**
     * The two forces as they began, which is round 0, and as each round left them. A battle with
     * tactics also has an exchange for each round from 1.
     */
    public record BattleRecord(List<Round> rounds, List<Exchange> exchanges) {
        public int roundsFought() {
            return rounds.size() - 1;
        }

        public Round start() {
            return rounds.get(0);
        }

        public Round end() {
            return rounds.get(roundsFought());
        }

        public int unitsLost(Side side) {
            return start().of(side).countUnits() - end().of(side).countUnits();
        }

        /** The side that alone has units left. */
        public Optional<Side> battleWinner() {
            boolean firstStands = end().first().countUnits() > 0;
            boolean secondStands = end().second().countUnits() > 0;
            if (firstStands == secondStands) {
                return Optional.empty();
            }
            return Optional.of(firstStands ? Side.FIRST : Side.SECOND);
        }

        public boolean isWonBy(Side side) {
            return battleWinner().orElse(null) == side;
        }

        public int countOverruns(Side side) {
            int count = 0;
            for (Exchange exchange : exchanges) {
                if (exchange.of(side).overrun() != Overrun.NONE) {
                    count++;
                }
            }
            return count;
        }
    }

    /** The damage that one side carries from round to round, by kind of unit. */
    static final class Wounds {
        private final int[] damage = new int[Unit.ALL.size()];

        /** Adds damage, and returns how many units of that toughness it destroys. */
        private int suffer(Unit kind, int dealt, int toughness) {
            int total = damage[kind.ordinal()] + dealt;
            damage[kind.ordinal()] = total % toughness;
            return total / toughness;
        }
    }

    private static final Counts<Unit> PLAIN = new Counts<>(Unit.ALL, kind -> 100);

    private final Edition edition;

    public Combat(Edition edition) {
        this.edition = edition;
    }

    /** What the force would deal if the enemy had only units of this kind. */
    private int firepower(Force force, Unit target) {
        int damage = 0;
        for (Unit kind : Unit.ALL) {
            damage += force.count(kind) * edition.unit(kind).damage().of(target);
        }
        return damage * (100 + force.weapons()) / 100;
    }

    /** Returns what is left of the target. The percents say how hard each kind is hit. */
    Force fire(Force shooter, Force target, Wounds wounds, Counts<Unit> percents) {
        Force left = target;
        int totalHull = target.totalHull(edition);
        for (Unit kind : Unit.ALL) {
            int count = target.count(kind);
            if (count > 0) {
                int hull = edition.unit(kind).hull();
                int share = 100 * count * hull / totalHull;
                int dealt = firepower(shooter, kind) * share / 100 * percents.of(kind) / 100;
                int destroyed = wounds.suffer(kind, dealt, hull * (100 + target.armor()) / 100);
                left = left.without(kind, Math.min(count, destroyed));
            }
        }
        return left;
    }

    static boolean goesOn(List<Round> rounds) {
        Round now = rounds.get(rounds.size() - 1);
        return rounds.size() <= MAX_ROUNDS
                && now.first().countUnits() > 0
                && now.second().countUnits() > 0;
    }

    public BattleRecord fight(Round start) {
        Wounds firstWounds = new Wounds();
        Wounds secondWounds = new Wounds();
        List<Round> rounds = new ArrayList<>(MAX_ROUNDS + 1);
        Round now = start;
        rounds.add(now);
        while (goesOn(rounds)) {
            Force first = fire(now.second(), now.first(), firstWounds, PLAIN);
            Force second = fire(now.first(), now.second(), secondWounds, PLAIN);
            now = new Round(first, second);
            rounds.add(now);
        }
        return new BattleRecord(rounds, List.of());
    }
}
