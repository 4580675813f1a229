package cosmos.core;

/** Small sets of indexes, such as seats or directions, kept as the bits of an {@code int}. */
public final class Numbers {
    private Numbers() {}

    public static int bit(int member) {
        return 1 << member;
    }

    public static boolean has(int set, int member) {
        return (set & bit(member)) != 0;
    }

    public static boolean hasSeveral(int set) {
        return (set & (set - 1)) != 0;
    }
}
