import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The battle states a fact, and does not know who hears it. */
class Listeners {
    static final List<Consumer<String>> LISTENERS = new ArrayList<>();

    static void battle(String place) {
        System.out.println("rules: a battle at " + place);
        for (var listener : LISTENERS) {
            listener.accept(place);
        }
    }

    public static void main(String[] args) {
        battle("Izar");
        LISTENERS.add(place -> System.out.println("  grudge: we will remember " + place));
        LISTENERS.add(place -> System.out.println("  news: fighting at " + place));
        battle("Sol");
    }
}
