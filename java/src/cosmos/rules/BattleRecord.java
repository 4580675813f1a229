package cosmos.rules;

import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Tactic;

import java.util.List;

/**
 * The two forces as they began, which is round 0, and as each round left them. A battle with
 * tactics also has an exchange for each round from 1.
 */
public record BattleRecord(List<Round> rounds, boolean hasTactics, List<Exchange> exchanges) {
    public enum Side {
        FIRST,
        SECOND;

        public Side other() {
            return this == FIRST ? SECOND : FIRST;
        }
    }

    public record Round(Force first, Force second) {
        public Force of(Side side) {
            return side == Side.FIRST ? first : second;
        }
    }

    /** The tactic is null if the side had lost the round, and the roll 0 if it did not strike. */
    public record Move(Tactic tactic, int roll, boolean special, Overrun overrun) {}

    public record Exchange(Side opener, Move first, Move second) {
        public Move of(Side side) {
            return side == Side.FIRST ? first : second;
        }
    }

    public int countOverruns(Side side) {
        int count = 0;
        for (Exchange exchange : exchanges) {
            count += exchange.of(side).overrun() == Overrun.NONE ? 0 : 1;
        }
        return count;
    }

    public int roundsFought() {
        return rounds.size() - 1;
    }

    public Round start() {
        return rounds.get(0);
    }

    public Round end() {
        return rounds.get(roundsFought());
    }
}
