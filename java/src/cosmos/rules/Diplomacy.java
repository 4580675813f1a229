package cosmos.rules;

import cosmos.rules.Empire.Relation;
import cosmos.rules.TablesGenerated.Refusal;

import java.util.Optional;

/**
 * One empire's wars, peace and grudges: the actions that every empire has, and the wishes by which
 * an AI uses them.
 *
 * <p>Invariant: war is mutual, and both sides remember the same turn for the last change.
 *
 * <p>Specification: docs/spec/rules.md, "War and peace" and "1. Diplomacy".
 */
public final class Diplomacy {
    private final World world;
    private final Edition edition;
    private final Empire empire;

    public Diplomacy(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
    }

    public boolean atWar(Empire other) {
        return empire.relationTo(other).atWar();
    }

    /** Whether the other's offer of peace to this empire stands. */
    public boolean hasOffer(Empire from) {
        return empire.isPlayer() && from.offerTurn().isPresent();
    }

    private int turnsSinceChange(Empire other) {
        return world.turn() - empire.relationTo(other).since();
    }

    private static void addGrudge(Empire holder, Empire against, int amount) {
        Relation relation = holder.relationTo(against);
        holder.setRelation(against, relation.withGrudge(relation.grudge() + amount));
    }

    /** Own power in percent of the other's. One is added to that, since it may have none. */
    private int powerRatio(Empire other, int cap) {
        return Math.min(cap, 100 * empire.power() / (other.power() + 1));
    }

    private int warsApartFrom(Empire other) {
        int wars = 0;
        for (Empire third : world.empires()) {
            if (third != other && third.isAlive() && atWar(third)) {
                wars++;
            }
        }
        return wars;
    }

    /** Weakness and other wars raise it, and a grudge lowers it. */
    public int peaceWish(Empire other) {
        int weakness = edition.peaceRatioCap() - powerRatio(other, edition.peaceRatioCap());
        int wish =
                edition.personality(empire.personality()).peace()
                        + weakness / edition.peaceWeaknessDivisor()
                        + edition.peacePerOtherWar() * warsApartFrom(other)
                        - edition.peacePerGrudge() * empire.relationTo(other).grudge();
        return Math.max(0, wish);
    }

    /** An AI stands by an offer that it has made, whatever it wishes by now. */
    public boolean wouldAcceptPeace(Empire proposer) {
        return new Diplomacy(world, proposer).hasOffer(empire) || wantsPeace(proposer);
    }

    /** Whatever it wishes, a skilled AI gives no peace to a raider or a rival about to win. */
    private boolean wantsPeace(Empire other) {
        Outlook outlook = new Outlook(world, empire);
        boolean wasRaided = outlook.isWary(other) && empire.relationTo(other).grudge() > 0;
        return !wasRaided
                && peaceWish(other) >= edition.peaceThreshold()
                && !outlook.seesAsLeader(other);
    }

    private void growWary(Empire other) {
        if (edition.skilledRivals()) {
            empire.setRelation(
                    other,
                    empire.relationTo(other).withWariness(world.turn() + edition.waryTurns()));
        }
    }

    /** The turns until war may be declared. The peace that a game starts in is no truce. */
    public int truceLeft(Empire other) {
        return world.turn() > edition.truceTurns()
                ? Math.max(0, edition.truceTurns() - turnsSinceChange(other))
                : 0;
    }

    /** The turns until peace may be proposed. */
    public int talksWait(Empire other) {
        return Math.max(0, edition.shortestWar() - turnsSinceChange(other));
    }

    private boolean isNeighbour(Empire other) {
        for (Planet mine : empire.planets()) {
            for (Planet theirs : other.planets()) {
                if (world.galaxy().distance(mine.system(), theirs.system())
                        <= edition.neighbourLanes()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Borders are searched only when they decide whether the wish reaches its threshold. */
    private boolean wishesWar(Empire other) {
        int lead = powerRatio(other, edition.warRatioCap()) - 100;
        int wish =
                edition.personality(empire.personality()).attack() / edition.warAttackDivisor()
                        + lead
                                / (lead > 0
                                        ? edition.warStrengthDivisor()
                                        : edition.warWeaknessDivisor())
                        - edition.warPerOwnWar() * warsApartFrom(other);
        return wish >= edition.warThreshold()
                || (wish + edition.neighbourBonus() >= edition.warThreshold()
                        && isNeighbour(other));
    }

    private Optional<Refusal> checkPartner(Empire other) {
        if (other == empire) {
            return Optional.of(Refusal.SELF);
        }
        return other.isAlive() ? Optional.empty() : Optional.of(Refusal.DESTROYED);
    }

    public Optional<Refusal> declareWar(Empire other) {
        Optional<Refusal> refusal = checkPartner(other);
        if (refusal.isPresent()) {
            return refusal;
        }
        if (atWar(other)) {
            return Optional.of(Refusal.ALREADY_AT_WAR);
        }
        if (truceLeft(other) > 0) {
            return Optional.of(Refusal.TRUCE);
        }
        empire.setRelation(other, empire.relationTo(other).changedTo(true, world.turn()));
        other.setRelation(empire, other.relationTo(empire).changedTo(true, world.turn()));
        new Diplomacy(world, other).growWary(empire);
        world.announce(new Fact.WarDeclared(empire, other));
        return Optional.empty();
    }

    private void makePeace(Empire other) {
        empire.setRelation(
                other, empire.relationTo(other).changedTo(false, world.turn()).withGrudge(0));
        other.setRelation(
                empire, other.relationTo(empire).changedTo(false, world.turn()).withGrudge(0));
        world.announce(new Fact.PeaceMade(empire, other));
    }

    private void offerPeace() {
        if (empire.offerTurn().isEmpty()) {
            empire.offerPeace(world.turn());
            world.announce(new Fact.PeaceOffered(empire, world.player()));
        }
    }

    /** An AI answers at once. A human gets an offer, and accepts it by proposing peace in turn. */
    public Optional<Refusal> proposePeace(Empire other) {
        Optional<Refusal> refusal = checkPartner(other);
        if (refusal.isPresent()) {
            return refusal;
        }
        if (!atWar(other)) {
            return Optional.of(Refusal.NOT_AT_WAR);
        }
        if (talksWait(other) > 0) {
            return Optional.of(Refusal.WAR_TOO_YOUNG);
        }
        if (world.hasHuman() && other.isPlayer()) {
            offerPeace();
        } else if (new Diplomacy(world, other).wouldAcceptPeace(empire)) {
            makePeace(other);
        } else {
            addGrudge(other, empire, edition.refusalGrudge());
            return Optional.of(Refusal.PEACE_REJECTED);
        }
        return Optional.empty();
    }

    /** The dice are drawn last, and only if all else calls for war: every port must draw alike. */
    private boolean choosesWar(Empire other) {
        return turnsSinceChange(other) >= edition.aiShortestPeace()
                && world.turn() > edition.aiShortestPeace()
                && wishesWar(other)
                && world.dice().chance(edition.warChance());
    }

    void conductDiplomacy() {
        Outlook outlook = new Outlook(world, empire);
        Empire leader = outlook.findLeader().orElse(null);
        Empire prey = edition.skilledRivals() ? outlook.findPrey().orElse(null) : null;
        for (Empire other : world.empires()) {
            if (other == empire || !other.isAlive()) {
                continue;
            }
            if (atWar(other)) {
                if (turnsSinceChange(other) >= edition.aiShortestWar() && wantsPeace(other)) {
                    proposePeace(other);
                }
            } else if (other == leader
                    || ((other == prey || !edition.skilledRivals()) && choosesWar(other))) {
                declareWar(other);
            }
        }
    }

    /** It is the side that dealt the losses whose grudge rises. */
    private static void resentBattle(Fact.Fought fact, int grudge) {
        if (fact.battle().unitsLost(Side.FIRST) > 0) {
            addGrudge(fact.other(), fact.empire(), grudge);
        }
        if (fact.battle().unitsLost(Side.SECOND) > 0) {
            addGrudge(fact.empire(), fact.other(), grudge);
        }
    }

    private void resentConquest(Empire conqueror) {
        addGrudge(empire, conqueror, edition.conquestGrudge());
        if (new Outlook(world, empire).isWary(conqueror)) {
            growWary(conqueror);
        }
    }

    static void subscribeGrudges(World world) {
        Edition edition = world.edition();
        world.subscribe(Fact.Fought.class, fact -> resentBattle(fact, edition.battleGrudge()));
        world.subscribe(
                Fact.Conquered.class,
                fact -> new Diplomacy(world, fact.other()).resentConquest(fact.empire()));
    }

    /** Runs after the turn number has risen. */
    static void ageRelations(World world) {
        Edition edition = world.edition();
        for (Empire empire : world.empires()) {
            if (world.turn() % edition.grudgeFadeTurns() == 0) {
                for (Empire other : world.empires()) {
                    addGrudge(empire, other, -1);
                }
            }
            if (world.turn() - empire.offerTurn().orElse(world.turn()) > edition.offerTurns()) {
                empire.withdrawOffer();
            }
        }
    }
}
