package cosmos.rules;

import cosmos.core.Counts;
import cosmos.core.Dice;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.Combat.Wounds;
import cosmos.rules.Doctrine.Decision;
import cosmos.rules.Doctrine.Registers;
import cosmos.rules.EditionGenerated.TacticRow;
import cosmos.rules.Exchange.Move;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Sensor;
import cosmos.rules.TablesGenerated.Special;
import cosmos.rules.TablesGenerated.Tactic;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A battle in which a side has a doctrine. Each round both sides choose a tactic, the dice say who
 * opens, and the other side answers with the units that it has left.
 *
 * <p>Invariant: both choose before either strikes, so neither doctrine can read the other's move of
 * the same round.
 *
 * <p>Specification: docs/spec/doctrines.md, "A battle with tactics".
 */
public final class Tactics {
    private static final Move NO_MOVE = new Move(Optional.empty(), 0, false, Overrun.NONE);

    /** What the sensor reads when the enemy had no tactic in the round before. */
    private static final int NO_TACTIC = -1;

    /** What a side carries from one round into the next. */
    private final class Fighter {
        private final Doctrine doctrine;
        private final int startHull;
        private final Registers registers = new Registers();
        private final Wounds wounds = new Wounds();
        private Force force;
        private Move move = NO_MOVE;

        Fighter(Force force, Doctrine doctrine) {
            this.force = force;
            this.doctrine = doctrine;
            startHull = force.totalHull(edition);
        }

        private void readSensors(Fighter enemy, int round) {
            registers.sense(Sensor.ROUND, round);
            registers.sense(Sensor.DAMAGE, startHull - force.totalHull(edition));
            registers.sense(Sensor.STRENGTH, force.forceStrength(edition));
            registers.sense(Sensor.ENEMY_STRENGTH, enemy.force.forceStrength(edition));
            registers.sense(
                    Sensor.ENEMY_TACTIC,
                    enemy.move.tactic().map(Tactic::ordinal).orElse(NO_TACTIC));
            for (Unit kind : Unit.ALL) {
                registers.sense(edition.unit(kind).sensor(), force.count(kind));
                registers.sense(edition.unit(kind).enemySensor(), enemy.force.count(kind));
            }
        }

        private boolean hasStunned() {
            return move.special()
                    && edition.tactic(move.tactic().orElseThrow()).special() == Special.STUN;
        }

        Move chooseMove(Fighter enemy, int round) {
            if (enemy.hasStunned()) {
                return NO_MOVE;
            }
            Decision decision = Decision.PLAIN;
            if (doctrine != null) {
                readSensors(enemy, round);
                decision = doctrine.runDoctrine(registers, dice);
            }
            return new Move(Optional.of(decision.tactic()), 0, false, decision.overrun());
        }

        int speed() {
            return move.tactic().isEmpty() ? 0 : edition.tactic(move.tactic().get()).speed();
        }

        /** Takes one unit of the kind with the heaviest hull. */
        private void sufferKnockOut() {
            Unit heaviest = null;
            for (Unit kind : Unit.ALL) {
                if (force.count(kind) > 0
                        && (heaviest == null
                                || edition.unit(kind).hull() > edition.unit(heaviest).hull())) {
                    heaviest = kind;
                }
            }
            force = force.without(heaviest, 1);
        }

        void strike(Fighter target) {
            if (move.tactic().isEmpty() || force.countUnits() == 0) {
                return;
            }
            TacticRow tactic = edition.tactic(move.tactic().get());
            int roll = tactic.roll().cast(dice);
            int power =
                    roll
                            * (isFoiled(edition, move, target.move) ? edition.foiledPercent() : 100)
                            / edition.plainRoll();
            Counts<Unit> percents = edition.damageType(tactic.damageType()).percents();
            target.force =
                    new Combat(edition)
                            .fire(
                                    force,
                                    target.force,
                                    target.wounds,
                                    new Counts<>(
                                            Unit.ALL, kind -> power * percents.of(kind) / 100));
            boolean special =
                    tactic.special() != Special.NONE
                            && target.force.countUnits() > 0
                            && dice.chance(tactic.chance());
            if (special && tactic.special() == Special.KNOCK_OUT) {
                target.sufferKnockOut();
            }
            move = new Move(move.tactic(), roll, special, move.overrun());
        }
    }

    private final Edition edition;
    private final Dice dice;

    Tactics(Edition edition, Dice dice) {
        this.edition = edition;
        this.dice = dice;
    }

    public static boolean isFoiled(Edition edition, Move move, Move answer) {
        return answer.tactic().isPresent()
                && edition.tactic(answer.tactic().get()).foils() == move.tactic().orElse(null);
    }

    private Exchange fightRound(Fighter first, Fighter second, int round) {
        // Each side must see the other's move of the round before.
        Move firstMove = first.chooseMove(second, round);
        second.move = second.chooseMove(first, round);
        first.move = firstMove;
        boolean firstOpens = dice.chance(50 + first.speed() - second.speed());
        Fighter opener = firstOpens ? first : second;
        Fighter other = firstOpens ? second : first;
        opener.strike(other);
        other.strike(opener);
        return new Exchange(firstOpens ? Side.FIRST : Side.SECOND, first.move, second.move);
    }

    /** A side whose doctrine is null uses the first tactic. */
    BattleRecord fightWithTactics(Round start, Doctrine firstDoctrine, Doctrine secondDoctrine) {
        Fighter first = new Fighter(start.first(), firstDoctrine);
        Fighter second = new Fighter(start.second(), secondDoctrine);
        List<Round> rounds = new ArrayList<>(List.of(start));
        List<Exchange> exchanges = new ArrayList<>();
        while (Combat.goesOn(rounds)) {
            exchanges.add(fightRound(first, second, rounds.size()));
            rounds.add(new Round(first.force, second.force));
        }
        return new BattleRecord(rounds, exchanges);
    }
}
