/** The game's dice, ported line by line from C, with one mistake left in. */
class DriftingDice {
    static long option(String[] args, String prefix, long otherwise) {
        for (String argument : args) {
            if (argument.startsWith(prefix)) {
                return Long.parseLong(argument.substring(prefix.length()));
            }
        }
        return otherwise;
    }

    public static void main(String[] args) {
        int state = (int) option(args, "--seed=", 7);
        for (long left = option(args, "--rng=", 0); left > 0; left--) {
            state += 0x6D2B79F5;
            int mixed = (state ^ (state >>> 15)) * (state | 1);
            mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61);
            System.out.println(Integer.toUnsignedLong(mixed ^ (mixed >>> 14)));
        }
    }
}
