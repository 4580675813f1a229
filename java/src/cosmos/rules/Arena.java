package cosmos.rules;

import cosmos.core.Counts;
import cosmos.core.Dice;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.TablesGenerated.Unit;

import java.util.List;
import java.util.Optional;

/**
 * The arena, where two doctrines fight outside any game.
 *
 * <p>Invariant: both get the same fleet, and they change sides with every fight, so only the
 * doctrines decide who wins more often.
 *
 * <p>Specification: docs/spec/doctrines.md, "The arena".
 */
public record Arena(Edition edition, Doctrine first, Doctrine second, long seed) {
    /** The winner is the side with more strength left. */
    public record Fight(BattleRecord battle, Optional<Side> winner) {}

    /** How one doctrine did over many fights. */
    public record Standing(long wins, long overruns) {
        private Standing after(Fight fight, Side side) {
            int won = fight.winner().orElse(null) == side ? 1 : 0;
            return new Standing(wins + won, overruns + fight.battle().countOverruns(side));
        }
    }

    /** One kind makes up most of the fleet, so that there is a situation to read. */
    private Force drawFleet(Dice dice) {
        Counts<Unit> full = edition.arenaUnits();
        Unit main = dice.pick(Unit.ALL);
        Counts<Unit> escort = new Counts<>(Unit.ALL, kind -> dice.below(full.of(kind) / 3 + 1));
        return new Force(escort.plus(main, full.of(main)), 0, 0);
    }

    /** The first doctrine is the first side of the fights with an even number. */
    public Fight stageFight(int number) {
        Dice dice = new Dice(seed + number);
        Force fleet = drawFleet(dice);
        boolean even = number % 2 == 0;
        BattleRecord battle =
                new Tactics(edition, dice)
                        .fightWithTactics(
                                new Round(fleet, fleet),
                                even ? first : second,
                                even ? second : first);
        int lead =
                battle.end().first().forceStrength(edition)
                        - battle.end().second().forceStrength(edition);
        return new Fight(
                battle,
                lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Side.FIRST : Side.SECOND));
    }

    /** Returns the standings of the first doctrine and the second. */
    public List<Standing> holdContest(int fights) {
        Standing ofFirst = new Standing(0, 0);
        Standing ofSecond = ofFirst;
        for (int number = 0; number < fights; number++) {
            Fight fight = stageFight(number);
            Side side = number % 2 == 0 ? Side.FIRST : Side.SECOND;
            ofFirst = ofFirst.after(fight, side);
            ofSecond = ofSecond.after(fight, side.other());
        }
        return List.of(ofFirst, ofSecond);
    }
}
