package cosmos.rules;

import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Tactic;

import java.util.Optional;

/** What the two sides did in one round of a battle with tactics. */
public record Exchange(Side opener, Move first, Move second) {
    /**
     * There is no tactic if the side had lost the round, and the roll is 0 if it did not strike.
     */
    public record Move(Optional<Tactic> tactic, int roll, boolean special, Overrun overrun) {}

    public Move of(Side side) {
        return side == Side.FIRST ? first : second;
    }
}
