/** Gets C's answers from Java, whose int wraps at 32 bits but is always signed. */
class Bits {
    public static void main(String[] args) {
        int large = (int) 4_000_000_000L;
        System.out.println("product: " + Integer.toUnsignedLong(large * 3)); // as an int, negative
        System.out.println("shift: " + (large >>> 28)); // >> would give -2
        System.out.println("quotient: " + -7 / 2);
    }
}
