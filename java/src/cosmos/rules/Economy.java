package cosmos.rules;

import static cosmos.rules.Limits.addCapped;
import static cosmos.rules.TablesGenerated.COLONY_PRICE;
import static cosmos.rules.TablesGenerated.COLONY_PRICE_STEP;
import static cosmos.rules.TablesGenerated.ECONOMIC_WARNING;
import static cosmos.rules.TablesGenerated.SHIPS_PER_YARD;

import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;

/**
 * Prices, income, the construction queue and colonies. A check says why its action would be
 * refused; only the action itself looks at the price.
 */
public final class Economy {
    private Economy() {}

    private static Amounts scalePrice(Amounts base, int percent) {
        return new Amounts(
                base.metal() * percent / 100,
                base.gas() * percent / 100,
                base.crystal() * percent / 100);
    }

    static Amounts multiplyPrice(Amounts base, int factor) {
        return new Amounts(base.metal() * factor, base.gas() * factor, base.crystal() * factor);
    }

    public static Amounts buildingPrice(Planet planet, Building building) {
        return multiplyPrice(building.price(), planet.levels.of(building) + 1);
    }

    public static Amounts shipPrice(Empire empire, Unit kind, int count) {
        return multiplyPrice(
                scalePrice(kind.price(), 100 - empire.bonus(Effect.SHIP_DISCOUNT)), count);
    }

    public static Amounts colonyPrice(Empire empire) {
        int percent = 100 + COLONY_PRICE_STEP * (empire.planets.size() - 1);
        return scalePrice(
                COLONY_PRICE, percent * (100 - empire.bonus(Effect.COLONY_DISCOUNT)) / 100);
    }

    public static boolean canAfford(Amounts stock, Amounts price) {
        return stock.metal() >= price.metal()
                && stock.gas() >= price.gas()
                && stock.crystal() >= price.crystal();
    }

    /** False, with nothing paid, if the empire is too poor. */
    private static boolean pay(Empire empire, Amounts price) {
        if (!canAfford(empire.resources, price)) {
            return false;
        }
        empire.resources = empire.resources.minus(price);
        return true;
    }

    public static Amounts income(Empire empire) {
        return scalePrice(empire.mined, 100 + empire.bonus(Effect.INCOME));
    }

    public static int planetRoom(Planet planet) {
        return planet.kind.room() + (planet.isFree() ? 0 : planet.owner.bonus(Effect.ROOM));
    }

    public static int usedRoom(Planet planet) {
        Levels levels = planet.levels;
        return levels.mine() + levels.lab() + levels.yard() + levels.fort();
    }

    public static int projectTurns(Project project) {
        return project instanceof Building building ? building.turns() : ((Unit) project).turns();
    }

    public static Refusal checkBuilding(Empire empire, Planet planet, Building building) {
        if (planet.owner != empire) {
            return Refusal.NOT_YOUR_PLANET;
        }
        if (planet.building) {
            return Refusal.PLANET_BUSY;
        }
        if (planet.levels.of(building) >= building.topLevel()) {
            return Refusal.TOP_LEVEL;
        }
        return usedRoom(planet) >= planetRoom(planet) ? Refusal.NO_ROOM : Refusal.NONE;
    }

    public static Refusal startBuilding(
            World world, Empire empire, Planet planet, Building building) {
        Refusal refusal = checkBuilding(empire, planet, building);
        if (refusal != Refusal.NONE) {
            return refusal;
        }
        if (!pay(empire, buildingPrice(planet, building))) {
            return Refusal.TOO_POOR;
        }
        enqueue(world, new Construction(planet, building, 1, building.turns()));
        return Refusal.NONE;
    }

    public static Refusal checkShips(Empire empire, Planet planet, Unit kind, int count) {
        if (planet.owner != empire) {
            return Refusal.NOT_YOUR_PLANET;
        }
        if (!Tech.knowsShip(empire, kind)) {
            return Refusal.NEEDS_TECH;
        }
        if (planet.levels.yard() == 0) {
            return Refusal.NO_YARD;
        }
        if (planet.launching) {
            return Refusal.YARD_BUSY;
        }
        return count > planet.levels.yard() * SHIPS_PER_YARD
                ? Refusal.YARD_TOO_SMALL
                : Refusal.NONE;
    }

    public static Refusal startShips(
            World world, Empire empire, Planet planet, Unit kind, int count) {
        Refusal refusal = checkShips(empire, planet, kind, count);
        if (refusal != Refusal.NONE) {
            return refusal;
        }
        if (!pay(empire, shipPrice(empire, kind, count))) {
            return Refusal.TOO_POOR;
        }
        enqueue(world, new Construction(planet, kind, count, kind.turns()));
        return Refusal.NONE;
    }

    /** Ships are asked for first, so that a refusal tells nothing about a system under fog. */
    public static Refusal checkColony(World world, Empire empire, Planet planet) {
        Sector sector = world.sectorOf(planet);
        if (!sector.hasShips(empire)) {
            return Refusal.NO_SHIPS_THERE;
        }
        if (!planet.isFree()) {
            return Refusal.PLANET_TAKEN;
        }
        for (Empire other : world.empires) {
            if (Diplomacy.atWar(empire, other) && sector.hasShips(other)) {
                return Refusal.ENEMY_THERE;
            }
        }
        return Refusal.NONE;
    }

    public static Refusal foundColony(World world, Empire empire, Planet planet) {
        Refusal refusal = checkColony(world, empire, planet);
        if (refusal != Refusal.NONE) {
            return refusal;
        }
        if (!pay(empire, colonyPrice(empire))) {
            return Refusal.TOO_POOR;
        }
        Holdings.replacePlanet(
                world, planet, new Planet.State(empire, Levels.ZERO, false, planet.richness));
        world.countStat(World.Stat.COLONIES, 1);
        world.announce(new Fact.Settled(empire, planet));
        return Refusal.NONE;
    }

    private static void markBusy(Construction construction, boolean busy) {
        if (construction.project instanceof Building) {
            construction.planet.building = busy;
        } else {
            construction.planet.launching = busy;
        }
    }

    public static void enqueue(World world, Construction construction) {
        world.queue.add(construction);
        markBusy(construction, true);
    }

    static void cancelConstructions(World world, Planet planet) {
        for (int place = world.queue.size() - 1; place >= 0; place--) {
            if (world.queue.get(place).planet == planet) {
                markBusy(world.queue.remove(place), false);
            }
        }
    }

    private static void collectIncome(World world, Empire empire) {
        Amounts income = income(empire);
        int before = empire.produced;
        empire.resources = empire.resources.plus(income);
        empire.produced = addCapped(empire.produced, income.total());
        empire.progress = addCapped(empire.progress, Tech.scienceIncome(empire));
        empire.flare = false;
        if (before < ECONOMIC_WARNING && empire.produced >= ECONOMIC_WARNING) {
            world.announce(new Fact.Warning(empire, Ending.ECONOMY));
        }
    }

    static void runProduction(World world) {
        for (Empire empire : world.empires) {
            if (world.isAlive(empire)) {
                collectIncome(world, empire);
                Tech.finishResearch(world, empire);
            }
        }
    }

    private static void completeConstruction(World world, Construction construction) {
        Planet planet = construction.planet;
        int amount = construction.count;
        markBusy(construction, false);
        if (construction.project instanceof Building building) {
            amount = planet.levels.of(building) + 1;
            Holdings.setLevel(world, planet, building, amount);
        } else if (construction.project instanceof Unit kind) {
            Holdings.addShips(world, planet.owner, planet.system, Ships.of(kind, amount));
        }
        world.announce(new Fact.Built(planet.owner, planet, construction.project, amount));
    }

    static void advanceQueue(World world) {
        List<Construction> unfinished = new ArrayList<>();
        for (Construction construction : world.queue) {
            if (--construction.turnsLeft == 0) {
                completeConstruction(world, construction);
            } else {
                unfinished.add(construction);
            }
        }
        world.queue = unfinished;
    }
}
