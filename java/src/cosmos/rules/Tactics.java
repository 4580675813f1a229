package cosmos.rules;

import static cosmos.rules.TablesGenerated.FOILED_PERCENT;
import static cosmos.rules.TablesGenerated.PLAIN_ROLL;

import cosmos.core.Dice;
import cosmos.rules.BattleRecord.Exchange;
import cosmos.rules.BattleRecord.Move;
import cosmos.rules.BattleRecord.Round;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.Doctrine.Decision;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Sensor;
import cosmos.rules.TablesGenerated.Special;
import cosmos.rules.TablesGenerated.Tactic;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;

/**
 * A battle in which a side has a doctrine. Each round both sides choose, the dice say who opens,
 * and the other answers with the units that it has left.
 */
public final class Tactics {
    private static final Move NO_MOVE = new Move(null, 0, false, Overrun.NONE);

    /** One side as the battle goes on. */
    private static final class Fighter {
        private final Doctrine doctrine;
        private final int startHull;
        private final int[] registers = new int[Doctrine.REGISTER_COUNT];
        private final int[] wounds = new int[Unit.ALL.length];
        private Force force;
        private Move move = NO_MOVE;

        Fighter(Force force, Doctrine doctrine) {
            this.force = force;
            this.doctrine = doctrine;
            startHull = Combat.totalHull(force);
        }
    }

    private Tactics() {}

    public static int forceStrength(Force force) {
        int strength = 0;
        for (Unit kind : Unit.ALL) {
            strength += force.count(kind) * kind.strength();
        }
        return strength;
    }

    private static void readSensors(Fighter own, Fighter enemy, int round) {
        int[] registers = own.registers;
        Tactic last = enemy.move.tactic();
        registers[Sensor.ROUND.ordinal()] = round;
        registers[Sensor.DAMAGE.ordinal()] = own.startHull - Combat.totalHull(own.force);
        registers[Sensor.STRENGTH.ordinal()] = forceStrength(own.force);
        registers[Sensor.ENEMY_STRENGTH.ordinal()] = forceStrength(enemy.force);
        registers[Sensor.ENEMY_TACTIC.ordinal()] = last == null ? Limits.NONE : last.ordinal();
        for (int kind = 0; kind < Unit.ALL.length; kind++) {
            registers[Sensor.INTERCEPTORS.ordinal() + kind] = own.force.units[kind];
            registers[Sensor.ENEMY_INTERCEPTORS.ordinal() + kind] = enemy.force.units[kind];
        }
    }

    private static boolean isStunned(Move blow) {
        return blow.special() && blow.tactic().special() == Special.STUN;
    }

    private static Move chooseMove(Fighter own, Fighter enemy, int round, Dice dice) {
        if (isStunned(enemy.move)) {
            return NO_MOVE;
        }
        if (own.doctrine == null) {
            return new Move(Tactic.ALL[0], 0, false, Overrun.NONE);
        }
        readSensors(own, enemy, round);
        Decision decision = own.doctrine.runDoctrine(own.registers, dice);
        return new Move(decision.tactic(), 0, false, decision.overrun());
    }

    private static int speedOf(Move move) {
        return move.tactic() == null ? 0 : move.tactic().speed();
    }

    public static boolean isFoiled(Tactic tactic, Move answer) {
        return answer.tactic() != null && answer.tactic().foils() == tactic.ordinal();
    }

    private static int rollDamage(Tactic tactic, Dice dice) {
        int total = tactic.roll(2);
        for (int die = 0; die < tactic.roll(0); die++) {
            total += 1 + dice.below(tactic.roll(1));
        }
        return total;
    }

    private static Force knockOut(Force target) {
        Unit heaviest = null;
        for (Unit kind : Unit.ALL) {
            if (target.count(kind) > 0 && (heaviest == null || kind.hull() > heaviest.hull())) {
                heaviest = kind;
            }
        }
        int[] left = target.units.clone();
        left[heaviest.ordinal()]--;
        return new Force(left, target.weapons, target.armor);
    }

    private static void makeMove(Fighter shooter, Fighter target, Dice dice) {
        Tactic tactic = shooter.move.tactic();
        if (tactic == null || Combat.countUnits(shooter.force) == 0) {
            return;
        }
        int roll = rollDamage(tactic, dice);
        int power = roll * (isFoiled(tactic, target.move) ? FOILED_PERCENT : 100) / PLAIN_ROLL;
        int[] percents = new int[Unit.ALL.length];
        for (int kind = 0; kind < percents.length; kind++) {
            percents[kind] = power * tactic.damageType().percents(kind) / 100;
        }
        target.force = Combat.fire(shooter.force, target.force, target.wounds, percents);
        boolean special =
                tactic.special() != Special.NONE
                        && Combat.countUnits(target.force) > 0
                        && dice.chance(tactic.chance());
        if (special && tactic.special() == Special.KNOCK_OUT) {
            target.force = knockOut(target.force);
        }
        shooter.move = new Move(tactic, roll, special, shooter.move.overrun());
    }

    private static Exchange fightRound(Fighter first, Fighter second, int round, Dice dice) {
        // Each side must see the other's move of the round before.
        Move firstMove = chooseMove(first, second, round, dice);
        second.move = chooseMove(second, first, round, dice);
        first.move = firstMove;
        boolean firstOpens = dice.chance(50 + speedOf(first.move) - speedOf(second.move));
        Fighter opener = firstOpens ? first : second;
        Fighter other = firstOpens ? second : first;
        makeMove(opener, other, dice);
        makeMove(other, opener, dice);
        return new Exchange(firstOpens ? Side.FIRST : Side.SECOND, first.move, second.move);
    }

    /** A side whose doctrine is null uses the first tactic. */
    public static BattleRecord fightWithTactics(
            Round start, Doctrine firstDoctrine, Doctrine secondDoctrine, Dice dice) {
        Fighter first = new Fighter(start.first(), firstDoctrine);
        Fighter second = new Fighter(start.second(), secondDoctrine);
        List<Round> rounds = new ArrayList<>(List.of(start));
        List<Exchange> exchanges = new ArrayList<>();
        while (Combat.goesOn(rounds)) {
            exchanges.add(fightRound(first, second, rounds.size(), dice));
            rounds.add(new Round(first.force, second.force));
        }
        return new BattleRecord(rounds, true, exchanges);
    }
}
