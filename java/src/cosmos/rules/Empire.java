package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;
import static cosmos.rules.TablesGenerated.MAX_EMPIRES;
import static cosmos.rules.TablesGenerated.MAX_GRUDGE;

import cosmos.core.Counts;
import cosmos.rules.EditionGenerated.TechRow;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Identity;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.Technology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One seat's state during a game.
 *
 * <p>Invariant: no counter passes its limit, and the bonuses are those of the known technologies
 * and the difficulty.
 *
 * <p>Specification: docs/spec/rules.md, "State".
 */
public final class Empire {
    /**
     * How it stands toward another empire.
     *
     * @param since the turn of the last change between war and peace
     * @param waryUntil the last turn of its wariness, or 0 if it never was wary
     */
    public record Relation(boolean atWar, int since, int grudge, int waryUntil) {
        static final Relation INITIAL = new Relation(false, 0, 0, 0);

        public Relation changedTo(boolean war, int turn) {
            return new Relation(war, turn, grudge, waryUntil);
        }

        public Relation withGrudge(int amount) {
            return new Relation(atWar, since, Math.max(0, Math.min(amount, MAX_GRUDGE)), waryUntil);
        }

        public Relation withWariness(int lastTurn) {
            return new Relation(atWar, since, grudge, lastTurn);
        }
    }

    private final Seat seat;
    private final Identity identity;
    private final int home;
    private final Holdings holdings;
    private final Relation[] relations = new Relation[MAX_EMPIRES];
    private final Set<Technology> techs = EnumSet.noneOf(Technology.class);
    private final List<Integer> history = new ArrayList<>();

    private List<Order> orders = new ArrayList<>();

    private Personality personality;
    private Counts<Effect> bonuses = new Counts<>(new int[Effect.ALL.size()]);
    private Amounts resources = Amounts.ZERO;
    private int progress;
    private int produced;
    private boolean alive = true;
    private boolean flare;
    private Optional<Technology> researching = Optional.empty();
    private OptionalInt offerTurn = OptionalInt.empty();

    Empire(Edition edition, Seat seat, Galaxy.Start start, List<StarSystem> systems) {
        this.seat = seat;
        identity = start.identity();
        personality = start.personality();
        home = start.home();
        holdings = new Holdings(edition, seat, systems);
        Arrays.fill(relations, Relation.INITIAL);
    }

    /** A copy for another world, which has these systems. */
    Empire(Empire original, List<StarSystem> systems) {
        seat = original.seat;
        identity = original.identity;
        home = original.home;
        holdings = new Holdings(original.holdings, systems);
        System.arraycopy(original.relations, 0, relations, 0, relations.length);
        techs.addAll(original.techs);
        history.addAll(original.history);
        orders.addAll(original.orders);
        personality = original.personality;
        bonuses = original.bonuses;
        resources = original.resources;
        progress = original.progress;
        produced = original.produced;
        alive = original.alive;
        flare = original.flare;
        researching = original.researching;
        offerTurn = original.offerTurn;
    }

    public Seat seat() {
        return seat;
    }

    public Identity identity() {
        return identity;
    }

    public int home() {
        return home;
    }

    public boolean isPlayer() {
        return seat == Seat.PLAYER;
    }

    public Personality personality() {
        return personality;
    }

    public void setPersonality(Personality personality) {
        this.personality = personality;
    }

    public boolean isAlive() {
        return alive;
    }

    public void destroy() {
        alive = false;
        orders.clear();
    }

    public Holdings holdings() {
        return holdings;
    }

    /** In index order. Only its holdings may change the list. */
    public List<Planet> planets() {
        return holdings.planets();
    }

    public boolean owns(Planet planet) {
        return planet.owner() == seat;
    }

    public int power() {
        return holdings.empirePower(bonus(Effect.WEAPONS), bonus(Effect.ARMOR));
    }

    public Amounts resources() {
        return resources;
    }

    public void gain(Amounts amounts) {
        resources = resources.plus(amounts);
    }

    /** As much of it as there is. */
    void lose(Amounts amounts) {
        resources = resources.minus(amounts);
    }

    /** All the resources that its mines have ever yielded. */
    public int produced() {
        return produced;
    }

    public void addProduced(int amount) {
        produced = Math.min(produced + amount, MAX_COUNTER);
    }

    public int progress() {
        return progress;
    }

    /** A negative amount spends progress. */
    public void addProgress(int amount) {
        progress = Math.min(progress + amount, MAX_COUNTER);
    }

    /** Whether a flare stops its labs in the next production. */
    public boolean hasFlare() {
        return flare;
    }

    public void setFlare(boolean flare) {
        this.flare = flare;
    }

    public Optional<Technology> researching() {
        return researching;
    }

    public boolean isResearching(Technology tech) {
        return researching.orElse(null) == tech;
    }

    /** Null ends the project. */
    public void setResearching(Technology tech) {
        researching = Optional.ofNullable(tech);
    }

    /** In table order. */
    public Set<Technology> techs() {
        return Collections.unmodifiableSet(techs);
    }

    public boolean knows(Technology tech) {
        return techs.contains(tech);
    }

    void addTech(Technology tech, TechRow row) {
        techs.add(tech);
        addBonus(row.effect(), row.amount());
    }

    void addBonus(Effect effect, int amount) {
        bonuses = bonuses.plus(effect, amount);
    }

    int bonus(Effect effect) {
        return bonuses.of(effect);
    }

    public Relation relationTo(Empire other) {
        return relations[other.seat.number()];
    }

    public void setRelation(Empire other, Relation relation) {
        relations[other.seat.number()] = relation;
    }

    /** When it offered the player peace, if that offer stands. */
    public OptionalInt offerTurn() {
        return offerTurn;
    }

    public void offerPeace(int turn) {
        offerTurn = OptionalInt.of(turn);
    }

    void withdrawOffer() {
        offerTurn = OptionalInt.empty();
    }

    /** For reading only. */
    public List<Order> orders() {
        return orders;
    }

    public void addOrder(Order order) {
        orders.add(order);
    }

    /** Returns whether there was any such order. */
    boolean removeOrders(Predicate<Order> which) {
        return orders.removeIf(which);
    }

    /** Hands over all its orders, and has none left. */
    List<Order> takeOrders() {
        List<Order> taken = orders;
        orders = new ArrayList<>();
        return taken;
    }

    void clearOrders() {
        orders.clear();
    }

    /** Its score at the end of each turn, if a human plays. */
    public List<Integer> history() {
        return Collections.unmodifiableList(history);
    }

    public void recordScore(int score) {
        history.add(score);
    }
}
