package cosmos.ui;

import cosmos.core.Words;
import cosmos.rules.Empire;
import cosmos.rules.Planet;
import cosmos.rules.StarSystem;
import cosmos.rules.TablesGenerated.Rejection;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Reads what an order is for: a system, an empire or planets. Edition 1 takes only numbers and
 * letters. Where an edition takes names, only those on the player's map can be named.
 */
final class Targets extends View {
    /** Each planet is there once, in the order of its first mention. */
    record PlanetList(List<Planet> planets, boolean isAll) {}

    private static final List<String> ORBITS = List.of("i", "ii", "iii");

    private final Arguments arguments;

    Targets(Scene scene, Arguments arguments) {
        super(scene);
        this.arguments = arguments;
    }

    private static Mistake nothingFits() {
        return new Mistake(Rejection.NOTHING_FITS, Message.INPUT_NOTHING_FITS);
    }

    private static <T> List<T> fitting(List<T> candidates, Predicate<T> fits) {
        return candidates.stream().filter(fits).toList();
    }

    /** For an argument that was left out. */
    private static <T> T onlyOne(List<T> candidates, Function<T, String> nameOf) throws Mistake {
        if (candidates.size() == 1) {
            return candidates.get(0);
        }
        throw candidates.isEmpty()
                ? nothingFits()
                : Arguments.ambiguous(candidates.stream().map(nameOf).toList());
    }

    private boolean givesNumber() {
        return !edition.plainArguments()
                || arguments.isEmpty()
                || arguments.peek().startsWith("#")
                || arguments.startsNumber();
    }

    /** The player counts from 1. */
    private <T> T takeNumbered(List<T> items) throws Mistake {
        return items.get(arguments.takeNumber(1, items.size()) - 1);
    }

    private String nameOf(StarSystem system) {
        return names.systemName(system.index());
    }

    private StarSystem takeNamedSystem() throws Mistake {
        String word = arguments.takeWord();
        List<Choice<StarSystem>> known = new ArrayList<>();
        for (StarSystem system : world.systems()) {
            if (sight.seesSystem(system.index())) {
                known.add(new Choice<>(Words.fold(galaxy.name(system.index())), null, system));
            }
        }
        List<StarSystem> found =
                arguments.matches(word, known).stream().map(Choice::meaning).toList();
        if (found.isEmpty()) {
            throw Arguments.suggesting(
                    new Mistake(
                            Rejection.UNKNOWN_NAME,
                            Message.INPUT_UNKNOWN_SYSTEM,
                            Screen.quoted(word)),
                    true,
                    word,
                    known);
        }
        return onlyOne(found, this::nameOf);
    }

    int takeSystem() throws Mistake {
        return (givesNumber() ? takeNumbered(world.systems()) : takeNamedSystem()).index();
    }

    int takeSeenSystem() throws Mistake {
        int system = takeSystem();
        if (!sight.seesSystem(system)) {
            throw new Mistake(Rejection.UNEXPLORED, Message.SYSTEM_UNKNOWN, system + 1);
        }
        return system;
    }

    int onlySystem(IntPredicate fits) throws Mistake {
        return onlyOne(fitting(world.systems(), system -> fits.test(system.index())), this::nameOf)
                .index();
    }

    Empire takeEmpire(Predicate<Empire> fits) throws Mistake {
        arguments.join();
        if (arguments.isEmpty()) {
            return onlyOne(fitting(world.empires(), fits), names::letteredEmpire);
        }
        List<Choice<Empire>> letters = new ArrayList<>();
        List<Choice<Empire>> titles = new ArrayList<>();
        for (Empire empire : world.empires()) {
            letters.add(new Choice<>(Names.smallLetter(empire), null, empire));
            titles.add(new Choice<>(empire.identity().id(), Message.of(empire.identity()), empire));
        }
        if (!edition.plainArguments() || arguments.names(letters)) {
            return arguments.takeChoice(letters);
        }
        return givesNumber() ? takeNumbered(world.empires()) : arguments.takeChoice(titles);
    }

    /** Where none fits, the likeliest one is taken all the same, so that the rules can say why. */
    private Planet impliedPlanet(
            List<Planet> among, Predicate<Planet> fits, List<Planet> lastResort) throws Mistake {
        List<Planet> found = fitting(among, fits);
        List<Planet> likely = new ArrayList<>(fitting(among, player::owns));
        likely.addAll(lastResort);
        return found.isEmpty() && !likely.isEmpty()
                ? likely.get(0)
                : onlyOne(found, names::planetName);
    }

    private Planet takePlanet(Predicate<Planet> fits) throws Mistake {
        if (arguments.isEmpty()) {
            return impliedPlanet(world.planets(), fits, List.of());
        }
        if (givesNumber()) {
            return takeNumbered(world.planets());
        }
        StarSystem system = takeNamedSystem();
        if (!ORBITS.contains(arguments.peek())) {
            return impliedPlanet(system.planets(), fits, system.planets());
        }
        int orbit = ORBITS.indexOf(arguments.takeWord());
        if (orbit >= system.planets().size()) {
            throw new Mistake(
                    Rejection.UNKNOWN_NAME,
                    Message.INPUT_UNKNOWN_PLANET,
                    nameOf(system),
                    system.index() + 1);
        }
        return system.planets().get(orbit);
    }

    /** Reads all the words that are left. */
    PlanetList takePlanets(Predicate<Planet> fits) throws Mistake {
        if (arguments.takeAll()) {
            List<Planet> all = fitting(world.planets(), fits);
            if (all.isEmpty()) {
                throw nothingFits();
            }
            return new PlanetList(all, true);
        }
        List<Planet> planets = new ArrayList<>();
        do {
            // The screens write a planet as "Sol I #1", which names it twice.
            Planet planet = takePlanet(fits);
            if (!planets.contains(planet)) {
                planets.add(planet);
            }
        } while (!arguments.isEmpty());
        return new PlanetList(planets, false);
    }
}
