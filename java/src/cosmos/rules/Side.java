package cosmos.rules;

/** One of the two sides of a battle. The player is always the first. */
public enum Side {
    FIRST,
    SECOND;

    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
