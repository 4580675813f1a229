package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;
import static cosmos.rules.TablesGenerated.MAX_ORBITS;

import cosmos.core.Bus;
import cosmos.core.Counts;
import cosmos.core.Dice;
import cosmos.rules.Galaxy.GeneratedPlanet;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Technology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * All that decides how a game goes on. It holds no text, and nothing that is only for display.
 *
 * <p>Invariant: a world shares nothing that can change with any other world.
 *
 * <p>Specification: docs/spec/rules.md, "State" and "The bus".
 */
public final class World {
    /** The totals of the closing screen, in the order of a save. */
    public enum Stat {
        BATTLES,
        LOSSES,
        COLONIES,
        TECHS,
        EVENTS
    }

    private final Edition edition;
    private final Difficulty difficulty;
    private final Galaxy galaxy;
    private final Goals goals;
    private final boolean hasHuman;
    private final Bus<Fact> bus = new Bus<>();
    private final List<Planet> planets;
    private final List<StarSystem> systems;
    private final List<Empire> empires;

    private Dice dice;
    private int turn = 1;
    private List<Construction> queue = new ArrayList<>();
    private Counts<Stat> stats = new Counts<>(new int[Stat.values().length]);
    private Optional<Outcome> outcome = Optional.empty();
    private Optional<Doctrine> doctrine = Optional.empty();
    private Optional<Technology> researchGoal = Optional.empty();
    private OptionalInt rally = OptionalInt.empty();

    /** With nothing owned and nothing flying. */
    World(Edition edition, Difficulty difficulty, Galaxy galaxy, Dice dice, boolean hasHuman) {
        this.difficulty = difficulty;
        this.edition = edition;
        this.galaxy = galaxy;
        this.dice = dice;
        this.hasHuman = hasHuman;
        goals = Goals.scaleGoals(edition, galaxy.systemCount(), galaxy.starts().size());
        List<Planet> placed = new ArrayList<>();
        for (GeneratedPlanet generated : galaxy.planets()) {
            placed.add(new Planet(placed.size(), generated));
        }
        planets = List.copyOf(placed);
        systems = groupBySystem();
        List<Empire> seated = new ArrayList<>();
        for (Galaxy.Start start : galaxy.starts()) {
            seated.add(new Empire(edition, Seat.ALL.get(seated.size()), start, systems));
        }
        empires = List.copyOf(seated);
    }

    /** A copy with no listeners. */
    World(World original) {
        edition = original.edition;
        difficulty = original.difficulty;
        galaxy = original.galaxy;
        goals = original.goals;
        hasHuman = original.hasHuman;
        planets = original.planets.stream().map(Planet::new).toList();
        systems = groupBySystem();
        systems.forEach(system -> system.copyFrom(original.system(system.index())));
        empires = original.empires.stream().map(empire -> new Empire(empire, systems)).toList();
        dice = new Dice(original.dice.state());
        turn = original.turn;
        original.queue.forEach(entry -> queue.add(entry.on(planet(entry.planet().index()))));
        stats = original.stats;
        outcome = original.outcome;
        doctrine = original.doctrine;
        researchGoal = original.researchGoal;
        rally = original.rally;
    }

    private List<StarSystem> groupBySystem() {
        List<List<Planet>> orbits = new ArrayList<>();
        while (orbits.size() < galaxy.systemCount()) {
            orbits.add(new ArrayList<>(MAX_ORBITS));
        }
        for (Planet planet : planets) {
            orbits.get(planet.system()).add(planet);
        }
        List<StarSystem> grouped = new ArrayList<>();
        for (List<Planet> own : orbits) {
            grouped.add(new StarSystem(grouped.size(), List.copyOf(own)));
        }
        return List.copyOf(grouped);
    }

    public Edition edition() {
        return edition;
    }

    /** It means nothing without skilled rivals. */
    public Difficulty difficulty() {
        return difficulty;
    }

    public Goals goals() {
        return goals;
    }

    public Galaxy galaxy() {
        return galaxy;
    }

    boolean hasHuman() {
        return hasHuman;
    }

    public Dice dice() {
        return dice;
    }

    public int turn() {
        return turn;
    }

    void nextTurn() {
        turn++;
    }

    /** For the loader. */
    public void resumeAt(int savedTurn, long diceState) {
        turn = savedTurn;
        dice = new Dice(diceState);
    }

    public <F extends Fact> void subscribe(Class<F> kind, Consumer<? super F> listener) {
        bus.subscribe(kind, listener);
    }

    void announce(Fact fact) {
        bus.publish(fact);
    }

    public Counts<Stat> stats() {
        return stats;
    }

    public void countStat(Stat stat, int amount) {
        stats = stats.plus(stat, Math.min(amount, MAX_COUNTER - stats.of(stat)));
    }

    /** Empty while the game goes on. */
    public Optional<Outcome> outcome() {
        return outcome;
    }

    public void endWith(Outcome ending) {
        outcome = Optional.of(ending);
    }

    /** The player's. */
    public Optional<Doctrine> doctrine() {
        return doctrine;
    }

    /** Null leaves the player without one. */
    public void setDoctrine(Doctrine chosen) {
        doctrine = Optional.ofNullable(chosen);
    }

    /** The distant technology that the player's research is heading for. */
    public Optional<Technology> researchGoal() {
        return researchGoal;
    }

    /** Null leaves the player without one. */
    public void setResearchGoal(Technology goal) {
        researchGoal = Optional.ofNullable(goal);
    }

    /** The system that the player's new ships fly to. */
    public OptionalInt rally() {
        return rally;
    }

    public void setRally(OptionalInt system) {
        rally = system;
    }

    /** In seat order, destroyed ones included. */
    public List<Empire> empires() {
        return empires;
    }

    public Empire empire(Seat seat) {
        return empires.get(seat.number());
    }

    public Empire player() {
        return empire(Seat.PLAYER);
    }

    public List<Empire> living() {
        List<Empire> living = new ArrayList<>(empires.size());
        for (Empire empire : empires) {
            if (empire.isAlive()) {
                living.add(empire);
            }
        }
        return living;
    }

    public List<Empire> livingRivals() {
        List<Empire> rivals = living();
        rivals.remove(player());
        return rivals;
    }

    /** In seat order. */
    public List<Empire> livingEnemies(Empire empire) {
        List<Empire> enemies = new ArrayList<>();
        for (Empire other : empires) {
            if (other.isAlive() && empire.relationTo(other).atWar()) {
                enemies.add(other);
            }
        }
        return enemies;
    }

    boolean hasEnemies(Empire empire) {
        for (Empire other : empires) {
            if (other.isAlive() && empire.relationTo(other).atWar()) {
                return true;
            }
        }
        return false;
    }

    public List<Planet> planets() {
        return planets;
    }

    public Planet planet(int index) {
        return planets.get(index);
    }

    boolean hasFreePlanet() {
        int owned = 0;
        for (Empire empire : empires) {
            owned += empire.planets().size();
        }
        return owned < planets.size();
    }

    public List<StarSystem> systems() {
        return systems;
    }

    public StarSystem system(int index) {
        return systems.get(index);
    }

    public StarSystem systemOf(Planet planet) {
        return system(planet.system());
    }

    /** Of all empires, the oldest entry first. */
    public List<Construction> queue() {
        return Collections.unmodifiableList(queue);
    }

    void addToQueue(Construction entry) {
        queue.add(entry);
    }

    /** Hands over the whole queue, and has none left. */
    List<Construction> takeQueue() {
        List<Construction> taken = queue;
        queue = new ArrayList<>(taken.size());
        return taken;
    }
}
