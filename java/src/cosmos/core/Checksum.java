package cosmos.core;

/** Finds accidents, not cheating. It counts UTF-16 code units, which are Java's chars. */
public final class Checksum {
    private static final long MODULUS = 1_000_000_007;

    private Checksum() {}

    public static long checksum(String text) {
        long sum = 0;
        for (int index = 0; index < text.length(); index++) {
            sum = (sum * 31 + text.charAt(index)) % MODULUS;
        }
        return sum;
    }
}
