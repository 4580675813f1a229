package cosmos.rules;

import static cosmos.core.Numbers.has;
import static cosmos.rules.TablesGenerated.AI_COUNCIL_TURNS;
import static cosmos.rules.TablesGenerated.AI_LEAST_PRIORITY;
import static cosmos.rules.TablesGenerated.AI_SHIP_SCALE;
import static cosmos.rules.TablesGenerated.AI_YARD_SCALE;
import static cosmos.rules.TablesGenerated.SHIPS_PER_YARD;

import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;

/**
 * Research and spending. The AI draws no dice and acts only through the player's own actions. A
 * want is the more urgent the less the empire has of it, weighted by its personality. It spends and
 * moves in councils a few turns apart, which is what keeps a turn cheap.
 */
final class Ai {
    /** In the order of a personality's weights, which starts with the buildings. */
    private enum Want {
        MINE,
        LAB,
        YARD,
        FORT,
        SHIPS,
        COLONY;

        static final Want[] ALL = values();
    }

    private final World world;
    private final Empire empire;

    /** What this council has neither spent nor put by. */
    private Amounts budget;

    private Ai(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        budget = empire.resources;
    }

    private static void chooseResearch(World world, Empire empire) {
        Technology best = null;
        int bestAppeal = -1;
        for (Technology tech : Technology.ALL) {
            if (Tech.checkResearch(empire, tech) == Refusal.NONE) {
                int appeal =
                        1000 * empire.personality.studies(tech.branch().ordinal()) / tech.cost();
                if (appeal > bestAppeal) {
                    best = tech;
                    bestAppeal = appeal;
                }
            }
        }
        if (best != null) {
            Tech.startResearch(world, empire, best);
        }
    }

    /** Takes the price out of the budget. What it cannot pay yet, it saves for. */
    private boolean setAside(Amounts price) {
        boolean affordable = Economy.canAfford(budget, price);
        budget = budget.minus(price);
        return affordable;
    }

    private static int totalRichness(Planet planet) {
        return planet.richness.total();
    }

    /**
     * Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays.
     */
    private boolean suitsPlanet(Planet planet, Building building) {
        int level = planet.levels.of(building);
        if ((level - 1) * empire.planets.size() > empire.levels.of(building)) {
            return false;
        }
        if (building == Building.LAB) {
            return level + 1 < planet.kind.science();
        }
        return building != Building.MINE || level < totalRichness(planet);
    }

    private void buyBuildings(Building building, int quota) {
        int bought = 0;
        for (Planet planet : empire.planets) {
            if (Economy.checkBuilding(empire, planet, building) == Refusal.NONE
                    && suitsPlanet(planet, building)) {
                if (bought++ == quota || !setAside(Economy.buildingPrice(planet, building))) {
                    return;
                }
                Economy.startBuilding(world, empire, planet, building);
            }
        }
    }

    /** The kind of unit that makes up most of the rivals' strength: of enemies, if it has any. */
    private Unit likeliestTarget() {
        int enemies = world.livingEnemies(empire);
        Ships ships = Ships.ZERO;
        int forts = 0;
        for (Empire other : world.empires) {
            if (enemies == 0 ? other != empire : has(enemies, other.seat)) {
                ships = ships.plus(other.ships);
                forts += other.levels.fort();
            }
        }
        Force foes = Force.of(ships, forts, 0, 0);
        Unit target = Unit.INTERCEPTOR;
        for (Unit kind : Unit.ALL) {
            if (foes.count(kind) * kind.strength() > foes.count(target) * target.strength()) {
                target = kind;
            }
        }
        return target;
    }

    private Unit chooseCounter(Unit target) {
        Unit best = Unit.INTERCEPTOR;
        int bestAppeal = -1;
        for (Unit kind : Unit.ALL) {
            int appeal = 100 * kind.damage(target.ordinal()) / kind.strength();
            if (appeal > bestAppeal && kind != Unit.FORT && Tech.knowsShip(empire, kind)) {
                best = kind;
                bestAppeal = appeal;
            }
        }
        return best;
    }

    private int affordableCount(Amounts each, int berths) {
        int count = berths;
        while (count > 0 && !Economy.canAfford(budget, Economy.multiplyPrice(each, count))) {
            count--;
        }
        return count;
    }

    private void buyShips(int quota) {
        Unit kind = chooseCounter(likeliestTarget());
        Amounts each = Economy.shipPrice(empire, kind, 1);
        int bought = 0;
        for (Planet planet : empire.planets) {
            int berths = planet.levels.yard() * SHIPS_PER_YARD;
            if (berths > 0 && !planet.launching) {
                int count = Math.max(1, affordableCount(each, berths));
                if (bought++ == quota || !setAside(Economy.multiplyPrice(each, count))) {
                    return;
                }
                Economy.startShips(world, empire, planet, kind, count);
            }
        }
    }

    private void buyColonies(int quota) {
        int bought = 0;
        for (Sector sector : world.sectors) {
            if (sector.freePlanets == 0 || !sector.hasFleet(empire)) {
                continue;
            }
            for (Planet planet : sector.planets) {
                if (Economy.checkColony(world, empire, planet) == Refusal.NONE) {
                    if (bought++ == quota || !setAside(Economy.colonyPrice(empire))) {
                        return;
                    }
                    Economy.foundColony(world, empire, planet);
                }
            }
        }
    }

    /** The priority of each want. */
    private int[] rankWants() {
        Personality character = empire.personality;
        boolean atWar = world.livingEnemies(empire) != 0;
        int[] priorities = new int[Want.ALL.length];
        for (Want want : Want.ALL) {
            int owned =
                    switch (want) {
                        case MINE -> empire.levels.mine();
                        case LAB -> empire.levels.lab();
                        case YARD -> empire.levels.yard() * AI_YARD_SCALE;
                        case FORT -> empire.levels.fort();
                        case SHIPS -> empire.fleetStrength / AI_SHIP_SCALE;
                        case COLONY -> empire.planets.size();
                    };
            int index = want.ordinal();
            int weight = atWar ? character.warWants(index) : character.wants(index);
            priorities[index] = 100 * weight / (owned + 2);
        }
        return priorities;
    }

    private static Want mostUrgent(int[] priorities) {
        int best = 0;
        for (int index = 1; index < priorities.length; index++) {
            if (priorities[index] > priorities[best]) {
                best = index;
            }
        }
        return Want.ALL[best];
    }

    /** The most urgent want buys first, and buys the most. Everything costs metal. */
    private void spend() {
        int[] priorities = rankWants();
        while (budget.metal() > 0) {
            Want want = mostUrgent(priorities);
            int quota = priorities[want.ordinal()] / AI_LEAST_PRIORITY;
            if (quota == 0) {
                return;
            }
            priorities[want.ordinal()] = 0;
            switch (want) {
                case COLONY -> buyColonies(quota);
                case SHIPS -> buyShips(quota);
                default -> buyBuildings(Building.ALL[want.ordinal()], quota);
            }
        }
    }

    static void giveOrders(World world, Empire empire) {
        if (empire.researching == null) {
            chooseResearch(world, empire);
        }
        boolean inCouncil = (world.turn - 1) % AI_COUNCIL_TURNS == 0;
        if (inCouncil) {
            new Ai(world, empire).spend();
        }
        if (inCouncil || empire.sieges > 0) {
            Admiral.commandFleets(world, empire);
        }
    }
}
