/** Two checksums meet a pair of swapped digits. */
class Sums {
    static long checksum(String text, int factor) {
        long total = 0;
        for (char character : text.toCharArray()) {
            total = (total * factor + character) % 1_000_000_007;
        }
        return total;
    }

    public static void main(String[] args) {
        for (String line : new String[] {"turn=12", "turn=21"}) {
            long plain = checksum(line, 1);
            System.out.println(line + ": plain sum " + plain + ", times 31 " + checksum(line, 31));
        }
    }
}
