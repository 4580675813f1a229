package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.NONE;
import static cosmos.rules.TablesGenerated.AI_COUNCIL_TURNS;
import static cosmos.rules.TablesGenerated.AI_GARRISON_RATIO;

import cosmos.rules.TablesGenerated.Unit;

/**
 * The AI's fleets. Single ships scout for colonies; in a war, each fleet goes as a whole to the
 * nearest fight that it can win, or else joins the flagship, which is the strongest fleet.
 */
final class Admiral {
    private final World world;
    private final Empire empire;

    /** A set of seats. */
    private final int enemies;

    private int flagship = NONE;
    private int flagshipStrength;

    /** Until a search finds none. */
    private boolean seeksLand = true;

    private Admiral(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        enemies = world.livingEnemies(empire);
    }

    private void survey() {
        for (Sector sector : world.sectors) {
            int strength = sector.post(empire).strength;
            if (strength > flagshipStrength) {
                flagship = sector.system;
                flagshipStrength = strength;
            }
        }
    }

    private int foesIn(Sector sector) {
        return enemies & (sector.fleets | sector.owners);
    }

    private boolean daresEnter(Sector sector, int strength) {
        int foes = foesIn(sector);
        int defence = 0;
        for (int seat = 0; foes >> seat != 0; seat++) {
            if (has(foes, seat)) {
                Post post = sector.posts[seat];
                defence += post.strength + post.forts * Unit.FORT.strength();
            }
        }
        return defence * empire.personality.caution() <= 100 * strength;
    }

    /** As far toward the target as ships get before the next council, and as they dare. */
    private int waypoint(int from, int target, int strength) {
        int reached = from;
        for (int step = 0; step < AI_COUNCIL_TURNS && reached != target; step++) {
            int next = world.galaxy.nextStep(reached, target);
            if (!daresEnter(world.sectors[next], strength)) {
                break;
            }
            reached = next;
        }
        return reached;
    }

    private void advance(int from, int target, Ships ships, int strength) {
        int stop = waypoint(from, target, strength);
        if (stop != from) {
            Movement.sendShips(world, empire, from, stop, ships);
        }
    }

    private boolean isUnsettled(Sector sector) {
        return sector.freePlanets > 0 && foesIn(sector) == 0;
    }

    /** The fleet's own system is never found, because it has ships. */
    private int findLand(int from) {
        for (int system : world.galaxy.nearest(from)) {
            Sector sector = world.sectors[system];
            if (isUnsettled(sector) && !sector.hasShips(empire)) {
                return system;
            }
        }
        return NONE;
    }

    /** One ship of the first kind that the fleet has. */
    private static Ships detachShip(Ships fleet) {
        if (fleet.interceptors() > 0) {
            return Ships.of(Unit.INTERCEPTOR, 1);
        }
        if (fleet.bombers() > 0) {
            return Ships.of(Unit.BOMBER, 1);
        }
        return Ships.of(fleet.frigates() > 0 ? Unit.FRIGATE : Unit.CRUISER, 1);
    }

    /** One ship waits for a colony here and one seeks the next. Returns the others. */
    private Ships detachScouts(Sector sector) {
        Ships fleet = sector.ships(empire);
        if (isUnsettled(sector)) {
            fleet = fleet.minus(detachShip(fleet));
        }
        if (!seeksLand || fleet.isEmpty()) {
            return fleet;
        }
        int land = findLand(sector.system);
        if (land == NONE) {
            seeksLand = false;
            return fleet;
        }
        Ships scout = detachShip(fleet);
        advance(sector.system, land, scout, 0);
        return fleet.minus(scout);
    }

    /**
     * Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at
     * war with its owner too and whose home is nearer.
     */
    private boolean leavesToRival(Sector sector) {
        if (has(sector.owners, empire.seat)) {
            return false;
        }
        int ownDistance = world.galaxy.distance(sector.system, empire.home);
        for (Empire rival : world.empires) {
            if (has(world.living & ~enemies, rival.seat)
                    && (rival.enemies & sector.owners) != 0
                    && world.galaxy.distance(sector.system, rival.home) < ownDistance) {
                return true;
            }
        }
        return false;
    }

    /** Among the nearest few systems: an enemy's planets, or its ships over the AI's own. */
    private int findFight(int from, int strength, int reach) {
        int atStake = enemies | bit(empire.seat);
        int[] nearest = world.galaxy.nearest(from);
        for (int rank = 0; rank < reach; rank++) {
            Sector sector = world.sectors[nearest[rank]];
            if (foesIn(sector) != 0
                    && (sector.owners & atStake) != 0
                    && daresEnter(sector, strength)
                    && !leavesToRival(sector)) {
                return sector.system;
            }
        }
        return NONE;
    }

    /** A fleet much weaker than the flagship is a garrison: it fights next door, or stays. */
    private void wageWar(int from, Ships fleet) {
        int strength = Holdings.shipsStrength(fleet);
        boolean isGarrison = strength * AI_GARRISON_RATIO < flagshipStrength;
        int reach =
                isGarrison ? 1 + world.galaxy.layout.lanes()[from].length : world.sectors.length;
        int target = findFight(from, strength, reach);
        if (target != NONE || !isGarrison) {
            advance(from, target == NONE ? flagship : target, fleet, strength);
        }
    }

    static void commandFleets(World world, Empire empire) {
        empire.orders.clear();
        Admiral admiral = new Admiral(world, empire);
        boolean atWar = admiral.enemies != 0;
        if (atWar) {
            admiral.survey();
        } else if (world.freePlanets == 0) {
            return;
        }
        for (Sector sector : world.sectors) {
            if (sector.hasFleet(empire) && sector.hasShips(empire)) {
                Ships fleet =
                        world.freePlanets > 0 ? admiral.detachScouts(sector) : sector.ships(empire);
                if (atWar && !fleet.isEmpty()) {
                    admiral.wageWar(sector.system, fleet);
                }
            }
        }
    }
}
