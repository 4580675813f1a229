package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.PLAYER;
import static cosmos.rules.Limits.addCapped;
import static cosmos.rules.TablesGenerated.START_LEVELS;
import static cosmos.rules.TablesGenerated.START_RESOURCES;
import static cosmos.rules.TablesGenerated.START_SHIPS;

import cosmos.core.Bus;
import cosmos.core.Dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The whole state of a game. Fields called tallies, here and in its parts, follow from the others
 * and are not saved. They spare a turn from walking the whole world, and stay right because planets
 * and fleets change only through {@link Holdings}.
 */
public final class World {
    public enum Stat {
        BATTLES,
        LOSSES,
        COLONIES,
        TECHS,
        EVENTS
    }

    public final Galaxy galaxy;
    public final boolean hasHuman;
    public final Bus<Fact> bus = new Bus<>();
    public final Journal journal = new Journal();
    public Dice dice;
    public int turn = 1;

    /** A set of seats. */
    public int living;

    /** Null while the game goes on. */
    public Victory victory;

    /** The player's. Null while there is none. */
    public Doctrine doctrine;

    final Empire[] empires;
    final Planet[] planets;
    final Sector[] sectors;
    List<Construction> queue = new ArrayList<>();
    private final int[] stats = new int[Stat.values().length];

    // Tallies. There may be no empty fleet even though the flag is set.
    int freePlanets;
    boolean hasEmptyFleets;

    private World(Galaxy galaxy, Dice dice, boolean hasHuman) {
        this.galaxy = galaxy;
        this.dice = dice;
        this.hasHuman = hasHuman;
        empires = new Empire[galaxy.seats().size()];
        planets = new Planet[galaxy.sites().size()];
        sectors = new Sector[galaxy.systemCount()];
    }

    private void clearMap() {
        for (int system = 0; system < sectors.length; system++) {
            sectors[system] = new Sector(system, empires.length);
        }
        for (Galaxy.Site site : galaxy.sites()) {
            Planet planet = new Planet(freePlanets++, site);
            planets[planet.index] = planet;
            sectorOf(planet).planets.add(planet);
            sectorOf(planet).freePlanets++;
        }
    }

    private void clearEmpire(int seat) {
        empires[seat] = new Empire(seat, galaxy.seats().get(seat), empires.length);
        living |= bit(seat);
    }

    /** The galaxy with nothing owned and nothing flying: where a new game and a load both start. */
    public static World createEmptyWorld(long seed, Galaxy.Sizes sizes, boolean hasHuman) {
        Dice dice = new Dice(seed);
        World world = new World(Galaxy.generateGalaxy(dice, sizes), dice, hasHuman);
        world.clearMap();
        for (int seat = 0; seat < world.empires.length; seat++) {
            world.clearEmpire(seat);
        }
        Diplomacy.subscribeGrudges(world);
        return world;
    }

    private void foundEmpire(Empire empire) {
        Planet homeworld = planets[empire.seat];
        Holdings.replacePlanet(
                this, homeworld, new Planet.State(empire, START_LEVELS, false, homeworld.richness));
        empire.resources = START_RESOURCES;
        Holdings.addShips(this, empire, empire.home, START_SHIPS);
    }

    public static World createWorld(long seed, Galaxy.Sizes sizes, boolean hasHuman) {
        World world = createEmptyWorld(seed, sizes, hasHuman);
        for (Empire empire : world.empires) {
            world.foundEmpire(empire);
        }
        Sight.exploreAround(world, world.player().home);
        return world;
    }

    void announce(Fact fact) {
        bus.publish(fact);
    }

    public void countStat(Stat stat, int amount) {
        stats[stat.ordinal()] = addCapped(stats[stat.ordinal()], amount);
    }

    /** In the order of {@link Stat}. */
    public List<Integer> stats() {
        List<Integer> counts = new ArrayList<>();
        for (int count : stats) {
            counts.add(count);
        }
        return counts;
    }

    public boolean isAlive(Empire empire) {
        return has(living, empire.seat);
    }

    /** A set of seats. */
    int livingEnemies(Empire empire) {
        return empire.enemies & living;
    }

    public Empire player() {
        return empires[PLAYER];
    }

    public Empire empire(int seat) {
        return empires[seat];
    }

    public Planet planet(int index) {
        return planets[index];
    }

    public Sector sector(int system) {
        return sectors[system];
    }

    Sector sectorOf(Planet planet) {
        return sectors[planet.system];
    }

    public List<Empire> empires() {
        return List.of(empires);
    }

    public List<Empire> livingRivals() {
        List<Empire> rivals = new ArrayList<>();
        for (Empire empire : empires) {
            if (empire != player() && isAlive(empire)) {
                rivals.add(empire);
            }
        }
        return rivals;
    }

    public List<Planet> planets() {
        return List.of(planets);
    }

    public List<Sector> sectors() {
        return List.of(sectors);
    }

    public List<Construction> queue() {
        return Collections.unmodifiableList(queue);
    }
}
