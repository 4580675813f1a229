import java.util.StringJoiner;

/** Buys what is most urgent, ten times. Urgency is a weight divided by what is owned. */
class Wants {
    static final String[] THINGS = {"mine", "lab", "ship"};

    static String purchases(int... weights) {
        int[] owned = {0, 0, 0};
        var bought = new StringJoiner(" ");
        for (int purchase = 0; purchase < 10; purchase++) {
            int[] urgency = new int[3];
            int best = 0;
            for (int thing = 0; thing < 3; thing++) {
                urgency[thing] = 100 * weights[thing] / (owned[thing] + 2);
                best = urgency[thing] > urgency[best] ? thing : best;
            }
            owned[best]++;
            bought.add(THINGS[best]);
        }
        return bought.toString();
    }

    public static void main(String[] args) {
        System.out.println("warlord: " + purchases(20, 10, 35));
        System.out.println("scholar: " + purchases(20, 30, 10));
    }
}
