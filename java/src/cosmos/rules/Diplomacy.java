package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.MAX_GRUDGE;
import static cosmos.rules.Limits.PLAYER;

import cosmos.rules.BattleRecord.Side;
import cosmos.rules.TablesGenerated.Refusal;

import java.util.function.Consumer;

/** War, peace and the grudges that stand in the way of peace. */
public final class Diplomacy {
    public static final int OFFER_TURNS = 3;
    public static final int PEACE_THRESHOLD = 90;

    private static final int TRUCE_TURNS = 4;
    private static final int SHORTEST_WAR = 2;
    private static final int WAR_THRESHOLD = 95;
    private static final int WAR_CHANCE = 40;
    private static final int NEIGHBOUR_LANES = 3;
    private static final int NEIGHBOUR_BONUS = 25;
    private static final int AI_SHORTEST_WAR = 3;
    private static final int AI_SHORTEST_PEACE = 6;
    private static final int CONQUEST_GRUDGE = 3;
    private static final int GRUDGE_FADE_TURNS = 5;

    private Diplomacy() {}

    public static boolean atWar(Empire empire, Empire other) {
        return has(empire.enemies, other.seat);
    }

    private static boolean isHuman(World world, Empire empire) {
        return world.hasHuman && empire.seat == PLAYER;
    }

    public static boolean hasOffer(Empire from, Empire to) {
        return to.seat == PLAYER && from.offerTurn != 0;
    }

    private static int turnsSinceChange(World world, Empire empire, Empire other) {
        return world.turn - empire.since[other.seat];
    }

    private static void addGrudge(Empire empire, Empire other, int amount) {
        empire.grudge[other.seat] = Math.min(empire.grudge[other.seat] + amount, MAX_GRUDGE);
    }

    private static int powerRatio(Empire empire, Empire other, int cap) {
        return Math.min(
                cap, 100 * Holdings.empirePower(empire) / (Holdings.empirePower(other) + 1));
    }

    public static int peaceWish(World world, Empire empire, Empire other) {
        int weakness = (150 - powerRatio(empire, other, 150)) / 2;
        int otherWars = Integer.bitCount(world.livingEnemies(empire) & ~bit(other.seat));
        int grudge = empire.grudge[other.seat];
        return Math.max(0, empire.personality.peace() + weakness + 15 * otherWars - 3 * grudge);
    }

    private static boolean areNeighbours(World world, Empire empire, Empire other) {
        for (Planet mine : empire.planets) {
            for (Planet theirs : other.planets) {
                if (world.galaxy.distance(mine.system, theirs.system) <= NEIGHBOUR_LANES) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Borders are searched only when they decide whether the wish reaches its threshold. */
    private static boolean wishesWar(World world, Empire empire, Empire other) {
        int ratio = powerRatio(empire, other, 300);
        int advantage = ratio > 100 ? (ratio - 100) / 4 : -((100 - ratio) / 2);
        int wars = Integer.bitCount(world.livingEnemies(empire));
        int wish = empire.personality.attack() / 2 + advantage - 30 * wars;
        return wish >= WAR_THRESHOLD
                || (wish + NEIGHBOUR_BONUS >= WAR_THRESHOLD && areNeighbours(world, empire, other));
    }

    private static void flipRelation(World world, Empire empire, Empire other) {
        empire.enemies ^= bit(other.seat);
        other.enemies ^= bit(empire.seat);
        empire.since[other.seat] = world.turn;
        other.since[empire.seat] = world.turn;
    }

    private static Refusal checkPartner(World world, Empire empire, Empire other) {
        if (other == empire) {
            return Refusal.SELF;
        }
        return world.isAlive(other) ? Refusal.NONE : Refusal.DESTROYED;
    }

    public static Refusal declareWar(World world, Empire empire, Empire other) {
        Refusal refusal = checkPartner(world, empire, other);
        if (refusal != Refusal.NONE) {
            return refusal;
        }
        if (atWar(empire, other)) {
            return Refusal.ALREADY_AT_WAR;
        }
        if (turnsSinceChange(world, empire, other) < TRUCE_TURNS && world.turn > TRUCE_TURNS) {
            return Refusal.TRUCE;
        }
        flipRelation(world, empire, other);
        world.announce(new Fact.WarDeclared(empire, other));
        return Refusal.NONE;
    }

    private static void makePeace(World world, Empire empire, Empire other) {
        flipRelation(world, empire, other);
        empire.grudge[other.seat] = 0;
        other.grudge[empire.seat] = 0;
        world.announce(new Fact.PeaceMade(empire, other));
    }

    private static void offerPeace(World world, Empire empire) {
        if (!hasOffer(empire, world.player())) {
            empire.offerTurn = world.turn;
            world.announce(new Fact.PeaceOffered(empire));
        }
    }

    public static Refusal proposePeace(World world, Empire empire, Empire other) {
        Refusal refusal = checkPartner(world, empire, other);
        if (refusal != Refusal.NONE) {
            return refusal;
        }
        if (!atWar(empire, other)) {
            return Refusal.NOT_AT_WAR;
        }
        if (turnsSinceChange(world, empire, other) < SHORTEST_WAR) {
            return Refusal.WAR_TOO_YOUNG;
        }
        if (isHuman(world, other)) {
            offerPeace(world, empire);
        } else if (hasOffer(other, empire) || peaceWish(world, other, empire) >= PEACE_THRESHOLD) {
            makePeace(world, empire, other);
        } else {
            addGrudge(other, empire, 1);
            return Refusal.PEACE_REJECTED;
        }
        return Refusal.NONE;
    }

    static void conductDiplomacy(World world, Empire empire) {
        for (Empire other : world.empires) {
            if (other == empire || !world.isAlive(other)) {
                continue;
            }
            int turns = turnsSinceChange(world, empire, other);
            if (atWar(empire, other)) {
                if (turns >= AI_SHORTEST_WAR
                        && peaceWish(world, empire, other) >= PEACE_THRESHOLD) {
                    proposePeace(world, empire, other);
                }
            } else if (turns >= AI_SHORTEST_PEACE
                    && world.turn > AI_SHORTEST_PEACE
                    && wishesWar(world, empire, other)
                    && world.dice.chance(WAR_CHANCE)) {
                declareWar(world, empire, other);
            }
        }
    }

    /** It is the side that dealt the losses whose grudge rises. */
    private static void resentBattle(Fact.Fought fact) {
        if (Combat.unitsLost(fact.battle(), Side.FIRST) > 0) {
            addGrudge(fact.second(), fact.first(), 1);
        }
        if (Combat.unitsLost(fact.battle(), Side.SECOND) > 0) {
            addGrudge(fact.first(), fact.second(), 1);
        }
    }

    private static void resentConquest(Fact.Conquered fact) {
        addGrudge(fact.loser(), fact.attacker(), CONQUEST_GRUDGE);
    }

    /** The listener is no lambda, because the first of those slows the program's start. */
    static void subscribeGrudges(World world) {
        world.bus.subscribe(
                Fact.class,
                new Consumer<>() {
                    @Override
                    public void accept(Fact fact) {
                        if (fact instanceof Fact.Fought fought) {
                            resentBattle(fought);
                        } else if (fact instanceof Fact.Conquered conquered) {
                            resentConquest(conquered);
                        }
                    }
                });
    }

    static void ageRelations(World world) {
        for (Empire empire : world.empires) {
            if (world.turn % GRUDGE_FADE_TURNS == 0) {
                for (int seat = 0; seat < empire.grudge.length; seat++) {
                    empire.grudge[seat] = Math.max(0, empire.grudge[seat] - 1);
                }
            }
            if (world.turn - empire.offerTurn > OFFER_TURNS) {
                empire.offerTurn = 0;
            }
        }
    }
}
