package cosmos.rules;

import java.util.List;

/** The two forces as they began, which is round 0, and as each round left them. */
public record BattleRecord(List<Round> rounds) {
    public enum Side {
        FIRST,
        SECOND
    }

    public record Round(Force first, Force second) {
        public Force of(Side side) {
            return side == Side.FIRST ? first : second;
        }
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
