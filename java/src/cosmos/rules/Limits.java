package cosmos.rules;

/**
 * Counters stop at these limits, and the loader accepts nothing beyond them. With them, every
 * product in the rules fits an {@code int}.
 */
public final class Limits {
    public static final int MIN_SYSTEMS = 8;
    public static final int MAX_SYSTEMS = 200;
    public static final int MIN_EMPIRES = 2;
    public static final int MAX_EMPIRES = 4;
    public static final int MAX_ORBITS = 3;
    public static final int MAX_QUEUE = 2 * MAX_SYSTEMS * MAX_ORBITS;
    public static final int MAX_ORDERS = 200;
    public static final int MAX_RICHNESS = 5;
    public static final int MAX_SHIPS = 999;
    public static final int MAX_GRUDGE = 999;
    public static final int MAX_COUNTER = 999_999;
    public static final int MAX_SCORE = 9_999_999;
    public static final int MAX_ROUNDS = 6;
    public static final int MAX_NEWS = 60;

    /** In place of an index: no system, no seat. */
    public static final int NONE = -1;

    /** The human's seat. */
    public static final int PLAYER = 0;

    private Limits() {}

    static int addCapped(int counter, int amount) {
        return Math.min(counter + amount, MAX_COUNTER);
    }
}
