/** Two equal fleets fight for four rounds. It takes three ships to destroy one in a round. */
class Duel {
    static String fight(boolean atOnce) {
        int first = 30;
        int second = 30;
        for (int round = 0; round < 4; round++) {
            int secondBefore = second;
            second -= first / 3;
            first -= (atOnce ? secondBefore : second) / 3;
        }
        return first + " against " + second;
    }

    public static void main(String[] args) {
        System.out.println("in turn: " + fight(false));
        System.out.println("at once: " + fight(true));
    }
}
