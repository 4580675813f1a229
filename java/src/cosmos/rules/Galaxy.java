package cosmos.rules;

import static cosmos.rules.TablesGenerated.STAR_NAMES;

import cosmos.core.Best;
import cosmos.core.Dice;
import cosmos.rules.TablesGenerated.Identity;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.PlanetKind;
import cosmos.rules.TablesGenerated.Resource;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What follows from the seed and never changes during a game: the sizes, the seats, the homes, the
 * names and the planets. {@link Lanes} makes the shape. Systems are known by their index.
 *
 * <p>Invariant: a save holds only the seed and the sizes, so every draw here, and their order, is
 * part of the save format.
 *
 * <p>Specification: docs/spec/galaxy.md.
 */
public final class Galaxy {
    /** The seed decides a size that is not given. */
    public record Sizes(OptionalInt systems, OptionalInt empires) {
        public static Sizes of(int systems, int empires) {
            return new Sizes(OptionalInt.of(systems), OptionalInt.of(empires));
        }
    }

    /** Which empire plays at a seat, in what manner, and from which system. */
    public record Start(Identity identity, Personality personality, int home) {}

    /** A planet as the seed made it. Seat N's homeworld is planet N. */
    public record GeneratedPlanet(PlanetKind kind, Amounts richness, int system, int orbit) {}

    /** A planet that has no place yet. */
    private record Nature(PlanetKind kind, Amounts richness) {}

    private final long seed;
    private final Lanes.Layout layout;
    private final List<Start> starts = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<GeneratedPlanet> planets = new ArrayList<>();

    private Galaxy(Edition edition, Dice dice, Sizes sizes) {
        seed = dice.state();
        // Both sizes are drawn even if they are given, so that giving the drawn ones changes
        // nothing.
        int systems =
                sizes.systems()
                        .orElse(
                                edition.defaultSystemsLeast()
                                        + dice.below(edition.defaultSystemsSpread()));
        int empires = sizes.empires().orElse(dice.chance(edition.fourEmpiresChance()) ? 4 : 3);

        List<Identity> identities = new ArrayList<>(Identity.ALL);
        List<Personality> personalities = new ArrayList<>(Personality.ALL);
        dice.shuffle(identities.subList(1, identities.size()));
        dice.shuffle(personalities);
        personalities.add(0, dice.pick(Personality.ALL));

        layout = Lanes.layOutSystems(edition, dice, systems);
        for (int home : chooseHomes(dice, empires)) {
            starts.add(
                    new Start(
                            identities.get(starts.size()), personalities.get(starts.size()), home));
        }
        nameSystems(dice);
        placePlanets(edition, dice);
    }

    /** The seed is the state that the dice start in. */
    public static Galaxy generateGalaxy(Edition edition, Dice dice, Sizes sizes) {
        return new Galaxy(edition, dice, sizes);
    }

    /** The system whose distance to the nearest of the others is the greatest. */
    private int farthestSystem(List<Integer> others) {
        Best<Integer> farthest = new Best<>();
        for (int system = 0; system < systemCount(); system++) {
            int gap = Integer.MAX_VALUE;
            for (int other : others) {
                gap = Math.min(gap, distance(other, system));
            }
            farthest.consider(system, gap);
        }
        return farthest.choice().orElseThrow();
    }

    /** Homes lie as far apart as they can, and are dealt at random so that no seat is favoured. */
    private List<Integer> chooseHomes(Dice dice, int count) {
        List<Integer> homes = new ArrayList<>();
        homes.add(farthestSystem(List.of(dice.below(systemCount()))));
        while (homes.size() < count) {
            homes.add(farthestSystem(homes));
        }
        dice.shuffle(homes);
        return homes;
    }

    /** The number of names is prime, so any stride reaches each of them once before it repeats. */
    private void nameSystems(Dice dice) {
        int first = dice.below(STAR_NAMES.size());
        int stride = 1 + dice.below(STAR_NAMES.size() - 1);
        while (names.size() < systemCount() - 1) {
            names.add(STAR_NAMES.get((first + names.size() * stride) % STAR_NAMES.size()));
        }
        names.add(starts.get(Seat.PLAYER.number()).home(), "Sol");
    }

    /** One draw gives each resource a bit, which adds one to its richness. */
    private static Nature drawNature(Edition edition, Dice dice) {
        PlanetKind kind =
                dice.pickWeighted(PlanetKind.ALL, each -> edition.planetKind(each).weight());
        int bonus = dice.below(1 << Resource.ALL.size());
        Amounts extra = new Amounts(bonus & 1, bonus >> 1 & 1, bonus >> 2 & 1);
        return new Nature(kind, edition.planetKind(kind).richness().plus(extra));
    }

    private void addPlanet(int system, int orbit, Nature nature) {
        planets.add(new GeneratedPlanet(nature.kind(), nature.richness(), system, orbit));
    }

    /**
     * Homes choose in system order, not seat order, so that a contested outpost favours no seat.
     */
    private Set<Integer> chooseOutposts(SortedSet<Integer> homes) {
        Set<Integer> outposts = new TreeSet<>();
        for (int home : homes) {
            for (int system : nearest(home)) {
                if (!homes.contains(system) && outposts.add(system)) {
                    break;
                }
            }
        }
        return outposts;
    }

    /** Every empire gets the same three free planets: one at home and two in a system close by. */
    private void placePlanets(Edition edition, Dice dice) {
        Nature atHome = drawNature(edition, dice);
        Nature innerOutpost = drawNature(edition, dice);
        Nature outerOutpost = drawNature(edition, dice);
        Nature homeworld =
                new Nature(
                        PlanetKind.HOMEWORLD, edition.planetKind(PlanetKind.HOMEWORLD).richness());
        SortedSet<Integer> homes = new TreeSet<>();
        for (Start start : starts) {
            homes.add(start.home());
            addPlanet(start.home(), 0, homeworld);
        }
        Set<Integer> outposts = chooseOutposts(homes);
        List<Integer> weights = edition.planetsPerSystemWeights();
        for (int system = 0; system < systemCount(); system++) {
            if (homes.contains(system)) {
                addPlanet(system, 1, atHome);
            } else if (outposts.contains(system)) {
                addPlanet(system, 0, innerOutpost);
                addPlanet(system, 1, outerOutpost);
            } else {
                int count = 1 + dice.weightedIndex(weights, Integer::intValue);
                for (int orbit = 0; orbit < count; orbit++) {
                    addPlanet(system, orbit, drawNature(edition, dice));
                }
            }
        }
    }

    /** The lowest-numbered neighbour that is nearer to the destination, which is another system. */
    public int nextStep(int from, int destination) {
        for (int neighbour : lanes(from)) {
            if (distance(destination, neighbour) < distance(destination, from)) {
                return neighbour;
            }
        }
        throw new IllegalArgumentException("already at the destination");
    }

    public long seed() {
        return seed;
    }

    public int systemCount() {
        return layout.cells().length;
    }

    public int columns() {
        return layout.columns();
    }

    public int rows() {
        return layout.rows();
    }

    public int column(int system) {
        return layout.cells()[system] % columns();
    }

    public int row(int system) {
        return layout.cells()[system] / columns();
    }

    public String name(int system) {
        return names.get(system);
    }

    /** The systems at its lanes, in ascending order. */
    public List<Integer> neighbours(int system) {
        List<Integer> neighbours = new ArrayList<>();
        for (int neighbour : lanes(system)) {
            neighbours.add(neighbour);
        }
        return neighbours;
    }

    /** The same without a copy, for the rules. */
    int[] lanes(int system) {
        return layout.lanes()[system];
    }

    /** In lanes. */
    public int distance(int from, int to) {
        return layout.distance()[from][to];
    }

    /** Every system, in breadth-first order from this one. */
    int[] nearest(int system) {
        return layout.nearest()[system];
    }

    /** By seat. */
    public List<Start> starts() {
        return Collections.unmodifiableList(starts);
    }

    public List<GeneratedPlanet> planets() {
        return Collections.unmodifiableList(planets);
    }
}
