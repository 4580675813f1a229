package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.rules.Limits.NONE;
import static cosmos.rules.Limits.PLAYER;
import static cosmos.rules.TablesGenerated.DEFAULT_SYSTEMS_LEAST;
import static cosmos.rules.TablesGenerated.DEFAULT_SYSTEMS_SPREAD;
import static cosmos.rules.TablesGenerated.FOUR_EMPIRES_CHANCE;
import static cosmos.rules.TablesGenerated.PLANETS_PER_SYSTEM_WEIGHTS;
import static cosmos.rules.TablesGenerated.STAR_NAMES;

import cosmos.core.Dice;
import cosmos.rules.TablesGenerated.Identity;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.PlanetKind;
import cosmos.rules.TablesGenerated.Resource;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * What follows from the seed and never changes during a game. A save rebuilds its galaxy from the
 * seed, so every draw here is part of the save format.
 */
public final class Galaxy {
    /** A size of {@link #DRAWN} leaves the choice to the seed. */
    public record Sizes(int systems, int empires) {
        public static final int DRAWN = 0;
    }

    public record Seat(Identity identity, Personality personality, int home) {}

    /** A planet as generated. Seat N's homeworld is planet N. */
    public record Site(PlanetKind kind, Amounts richness, int system, int orbit) {}

    private enum Role {
        WILD,
        HOME,
        OUTPOST
    }

    public final long seed;

    final Lanes.Layout layout;
    private final List<Seat> seats;
    private final String[] names;
    private final List<Site> sites = new ArrayList<>();

    private Galaxy(Dice dice, Sizes wanted) {
        seed = dice.state();
        Sizes sizes = chooseSizes(dice, wanted);
        List<Seat> homeless = seatEmpires(dice).subList(0, sizes.empires());
        layout = Lanes.layOutSystems(dice, sizes.systems());
        seats = chooseHomes(dice, homeless);
        names = nameSystems(dice);
        placePlanets(dice);
    }

    private static Sizes chooseSizes(Dice dice, Sizes wanted) {
        int systems = DEFAULT_SYSTEMS_LEAST + dice.below(DEFAULT_SYSTEMS_SPREAD);
        int empires = dice.chance(FOUR_EMPIRES_CHANCE) ? 4 : 3;
        return new Sizes(
                wanted.systems() == Sizes.DRAWN ? systems : wanted.systems(),
                wanted.empires() == Sizes.DRAWN ? empires : wanted.empires());
    }

    private static List<Seat> seatEmpires(Dice dice) {
        List<Identity> rivals = Arrays.asList(Identity.ORION, Identity.LYRA, Identity.VEGA);
        List<Personality> personalities =
                Arrays.asList(Personality.WARLORD, Personality.BUILDER, Personality.SCHOLAR);
        dice.shuffle(rivals);
        dice.shuffle(personalities);
        List<Seat> seats = new ArrayList<>();
        seats.add(
                new Seat(Identity.TERRAN, Personality.ALL[dice.below(personalities.size())], NONE));
        for (int rival = 0; rival < rivals.size(); rival++) {
            seats.add(new Seat(rivals.get(rival), personalities.get(rival), NONE));
        }
        return seats;
    }

    private int farthestSystem(List<Integer> others) {
        int farthest = 0;
        int widest = 0;
        for (int system = 0; system < systemCount(); system++) {
            int gap = Integer.MAX_VALUE;
            for (int other : others) {
                gap = Math.min(gap, distance(other, system));
            }
            if (gap > widest) {
                widest = gap;
                farthest = system;
            }
        }
        return farthest;
    }

    /** Homes lie as far apart as they can, and are dealt at random so that no seat is favoured. */
    private List<Seat> chooseHomes(Dice dice, List<Seat> homeless) {
        List<Integer> homes = new ArrayList<>();
        homes.add(farthestSystem(List.of(dice.below(systemCount()))));
        while (homes.size() < homeless.size()) {
            homes.add(farthestSystem(homes));
        }
        dice.shuffle(homes);
        List<Seat> housed = new ArrayList<>();
        for (Seat seat : homeless) {
            housed.add(new Seat(seat.identity(), seat.personality(), homes.get(housed.size())));
        }
        return housed;
    }

    private String[] nameSystems(Dice dice) {
        int name = dice.below(STAR_NAMES.length);
        int stride = 1 + dice.below(STAR_NAMES.length - 1);
        String[] chosen = new String[systemCount()];
        for (int system = 0; system < chosen.length; system++) {
            if (system == seats.get(PLAYER).home()) {
                chosen[system] = "Sol";
            } else {
                chosen[system] = STAR_NAMES[name];
                name = (name + stride) % STAR_NAMES.length;
            }
        }
        return chosen;
    }

    /** Bit R of the bonus adds one to the richness of resource R. */
    private static Site makeSite(PlanetKind kind, int bonus) {
        Amounts extra = new Amounts(bonus & 1, bonus >> 1 & 1, bonus >> 2 & 1);
        return new Site(kind, kind.richness().plus(extra), NONE, NONE);
    }

    private static Site drawSite(Dice dice) {
        int[] weights = new int[PlanetKind.ALL.length];
        for (PlanetKind kind : PlanetKind.ALL) {
            weights[kind.ordinal()] = kind.weight();
        }
        PlanetKind kind = PlanetKind.ALL[dice.pickWeighted(weights)];
        return makeSite(kind, dice.below(bit(Resource.ALL.length)));
    }

    private void addPlanet(int system, int orbit, Site site) {
        sites.add(new Site(site.kind(), site.richness(), system, orbit));
    }

    /**
     * Homes choose in system order, not seat order, so that a contested outpost favours no seat.
     */
    private Role[] assignRoles() {
        Role[] roles = new Role[systemCount()];
        Arrays.fill(roles, Role.WILD);
        for (Seat seat : seats) {
            roles[seat.home()] = Role.HOME;
        }
        for (int system = 0; system < roles.length; system++) {
            if (roles[system] == Role.HOME) {
                int[] nearest = nearest(system);
                int rank = 0;
                while (roles[nearest[rank]] != Role.WILD) {
                    rank++;
                }
                roles[nearest[rank]] = Role.OUTPOST;
            }
        }
        return roles;
    }

    /** Every empire gets the same three free planets: one at home and two in a system close by. */
    private void placePlanets(Dice dice) {
        Role[] roles = assignRoles();
        Site[] starters = {drawSite(dice), drawSite(dice), drawSite(dice)};
        for (Seat seat : seats) {
            addPlanet(seat.home(), 0, makeSite(PlanetKind.HOMEWORLD, 0));
        }
        for (int system = 0; system < roles.length; system++) {
            if (roles[system] == Role.HOME) {
                addPlanet(system, 1, starters[0]);
            } else if (roles[system] == Role.OUTPOST) {
                addPlanet(system, 0, starters[1]);
                addPlanet(system, 1, starters[2]);
            } else {
                int count = 1 + dice.pickWeighted(PLANETS_PER_SYSTEM_WEIGHTS);
                for (int orbit = 0; orbit < count; orbit++) {
                    addPlanet(system, orbit, drawSite(dice));
                }
            }
        }
    }

    /** The seed is the state that the dice start in. */
    public static Galaxy generateGalaxy(Dice dice, Sizes sizes) {
        return new Galaxy(dice, sizes);
    }

    /** The lowest-numbered neighbour that is nearer to the destination, which is another system. */
    int nextStep(int from, int destination) {
        int[] distance = layout.distance()[destination];
        for (int neighbour : layout.lanes()[from]) {
            if (distance[neighbour] < distance[from]) {
                return neighbour;
            }
        }
        throw new IllegalArgumentException("already at the destination");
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
        return names[system];
    }

    /** The systems at its lanes, in ascending order. */
    public List<Integer> neighbours(int system) {
        List<Integer> neighbours = new ArrayList<>();
        for (int neighbour : layout.lanes()[system]) {
            neighbours.add(neighbour);
        }
        return neighbours;
    }

    public int distance(int from, int to) {
        return layout.distance()[from][to];
    }

    /** Every system, in breadth-first order from this one. */
    int[] nearest(int system) {
        return layout.nearest()[system];
    }

    public List<Seat> seats() {
        return Collections.unmodifiableList(seats);
    }

    public List<Site> sites() {
        return Collections.unmodifiableList(sites);
    }
}
