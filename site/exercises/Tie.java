import java.util.HashSet;
import java.util.List;

/** Names the living empire with the best score. Three of them are tied. */
class Tie {
    enum Empire {
        Terran,
        Orion,
        Lyra,
        Vega
    }

    public static void main(String[] args) {
        int[] scores = {40, 52, 52, 52};
        var living = new HashSet<>(List.of(Empire.values()));

        Empire best = Empire.Terran;
        for (Empire empire : living) {
            if (scores[empire.ordinal()] > scores[best.ordinal()]) {
                best = empire;
            }
        }
        System.out.println(best + " wins");
    }
}
