import java.util.StringJoiner;

/** Hangs each new star on one that is already there. The dice are a toy. */
class Stars {
    static class Dice {
        int state;

        Dice(int seed) {
            state = seed;
        }

        int below(int bound) {
            state = (state * 75 + 74) % 65537;
            return state % bound;
        }
    }

    static String grow(Dice dice) {
        var lanes = new StringJoiner(" ");
        for (int star = 1; star < 8; star++) {
            lanes.add(star + "-" + dice.below(star));
        }
        return lanes.toString();
    }

    public static void main(String[] args) {
        System.out.println("seed 7:        " + grow(new Dice(7)));
        System.out.println("seed 7 again:  " + grow(new Dice(7)));
        var spent = new Dice(7);
        spent.below(2);
        System.out.println("one draw more: " + grow(spent));
    }
}
