import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Two judges follow the same description: the Stargate wins, and so does producing 100. */
class Endings {
    record Empire(String name, boolean stargate, int made) {}

    static final List<Empire> EMPIRES =
            List.of(new Empire("Terran", false, 104), new Empire("Orion", true, 60));

    static Optional<String> first(Predicate<Empire> wins) {
        return EMPIRES.stream().filter(wins).map(Empire::name).findFirst();
    }

    public static void main(String[] args) {
        var byEmpire = first(empire -> empire.stargate() || empire.made() >= 100);
        var byEnding = first(Empire::stargate).or(() -> first(empire -> empire.made() >= 100));
        System.out.println("empire by empire: " + byEmpire.orElseThrow());
        System.out.println("ending by ending: " + byEnding.orElseThrow());
    }
}
