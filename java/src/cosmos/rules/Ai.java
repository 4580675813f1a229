package cosmos.rules;

import cosmos.core.Best;
import cosmos.core.Counts;
import cosmos.rules.Combat.Force;
import cosmos.rules.EditionGenerated.DifficultyRow;
import cosmos.rules.EditionGenerated.PersonalityRow;
import cosmos.rules.EditionGenerated.TechRow;
import cosmos.rules.EditionGenerated.UnitRow;
import cosmos.rules.TablesGenerated.Branch;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.TablesGenerated.Want;

import java.util.ArrayList;
import java.util.List;

/**
 * The AI's research and spending. A want is the more urgent the less the empire has of it, weighted
 * by its personality. It spends and moves only every few turns, in a council, which keeps a turn
 * cheap. Skilled rivals share the research, and leave the rest to {@link Governor} and {@link
 * Marshal}.
 *
 * <p>Invariant: it draws no dice and acts only through the checked actions that a player has.
 *
 * <p>Specification: docs/spec/ai.md.
 */
final class Ai {
    private final World world;
    private final Edition edition;
    private final Empire empire;
    private final Economy economy;
    private final List<Empire> enemies;

    private final Budget budget;

    private Ai(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
        economy = new Economy(world, empire);
        enemies = world.livingEnemies(empire);
        budget = new Budget(empire.resources());
    }

    static void giveOrders(World world, Empire empire) {
        if (empire.researching().isEmpty()) {
            chooseResearch(world, empire);
        }
        if (world.edition().skilledRivals()) {
            giveSkilledOrders(world, empire);
        } else {
            givePlainOrders(world, empire);
        }
    }

    private static boolean isDue(World world, int period) {
        return (world.turn() - 1) % period == 0;
    }

    /** A siege cannot wait for the next council, because the planet falls a turn later. */
    private static void givePlainOrders(World world, Empire empire) {
        boolean inCouncil = isDue(world, world.edition().aiCouncilTurns());
        if (inCouncil) {
            new Ai(world, empire).spend();
        }
        if (inCouncil || empire.holdings().isUnderSiege()) {
            new Admiral(world, empire).commandFleets();
        }
    }

    private static void giveSkilledOrders(World world, Empire empire) {
        DifficultyRow skill = new Outlook(world, empire).skillOf();
        boolean inCouncil = isDue(world, skill.councilTurns());
        if (inCouncil) {
            new Governor(world, empire).govern();
        }
        if (inCouncil || (isDue(world, skill.fleetTurns()) && world.hasEnemies(empire))) {
            Marshal.marshalFleets(world, empire);
        }
    }

    /** The open technology that gives the most of a favoured branch for its cost. */
    private static void chooseResearch(World world, Empire empire) {
        Tech research = new Tech(world, empire);
        Counts<Branch> studies = world.edition().personality(empire.personality()).studies();
        Best<Technology> best = new Best<>();
        for (Technology tech : Technology.ALL) {
            if (research.checkResearch(tech).isEmpty()) {
                TechRow row = world.edition().tech(tech);
                best.consider(tech, 1000 * studies.of(row.branch()) / row.cost());
            }
        }
        best.choice().ifPresent(research::startResearch);
    }

    /** Levels grow dearer, so it builds evenly, and no more labs or mines than a planet repays. */
    private boolean suits(Planet planet, Building building) {
        int level = planet.levels().of(building);
        if ((level - 1) * empire.planets().size() > empire.holdings().levels().of(building)) {
            return false;
        }
        return switch (building) {
            case LAB -> level + 1 < edition.planetKind(planet.kind()).science();
            case MINE -> level < Budget.totalRichness(planet);
            case YARD, FORT -> true;
        };
    }

    private void buyBuildings(Building building, int quota) {
        int bought = 0;
        for (Planet planet : empire.planets()) {
            if (suits(planet, building) && economy.checkBuilding(planet, building).isEmpty()) {
                if (bought == quota || !budget.setAside(economy.buildingPrice(planet, building))) {
                    break;
                }
                economy.startBuilding(planet, building);
                bought++;
            }
        }
    }

    /** The kind of unit that makes up most of the rivals' strength: of enemies, if it has any. */
    private Unit likeliestTarget() {
        Ships ships = Ships.ZERO;
        int forts = 0;
        for (Empire other : world.empires()) {
            if (enemies.isEmpty() ? other != empire : enemies.contains(other)) {
                ships = ships.plus(other.holdings().ships());
                forts += other.holdings().levels().fort();
            }
        }
        Force foes = Force.of(ships, forts, 0, 0);
        Best<Unit> best = new Best<>();
        for (Unit kind : Unit.ALL) {
            best.consider(kind, foes.count(kind) * edition.unit(kind).strength());
        }
        return best.choice().orElseThrow();
    }

    /** The ship that deals the most damage to that kind for its own strength. */
    private Unit chooseCounter(Unit target) {
        Tech research = new Tech(world, empire);
        Best<Unit> best = new Best<>();
        for (Unit kind : Ships.KINDS) {
            if (research.knowsShip(kind)) {
                UnitRow unit = edition.unit(kind);
                best.consider(kind, 100 * unit.damage().of(target) / unit.strength());
            }
        }
        return best.choice().orElse(Ships.KINDS.get(0));
    }

    private void buyShips(int quota) {
        Unit kind = chooseCounter(likeliestTarget());
        Amounts each = economy.shipPrice(kind, 1);
        int bought = 0;
        for (Planet planet : empire.planets()) {
            if (economy.yardCapacity(planet) > 0 && !planet.isYardBusy()) {
                int count = Math.max(1, budget.affordableCount(each, economy.yardCapacity(planet)));
                if (bought == quota || !budget.setAside(each.times(count))) {
                    break;
                }
                economy.startShips(planet, kind, count);
                bought++;
            }
        }
    }

    private void buyColonies(int quota) {
        int bought = 0;
        for (Planet planet : economy.planetsToSettle()) {
            if (bought == quota || !budget.setAside(economy.colonyPrice())) {
                break;
            }
            economy.foundColony(planet);
            bought++;
        }
    }

    private void buy(Want want, int quota) {
        switch (want) {
            case MINE -> buyBuildings(Building.MINE, quota);
            case LAB -> buyBuildings(Building.LAB, quota);
            case YARD -> buyBuildings(Building.YARD, quota);
            case FORT -> buyBuildings(Building.FORT, quota);
            case SHIPS -> buyShips(quota);
            case COLONY -> buyColonies(quota);
            default -> throw new AssertionError(want);
        }
    }

    private int priorityOf(Want want) {
        Holdings holdings = empire.holdings();
        int owned =
                switch (want) {
                    case MINE -> holdings.levels().mine();
                    case LAB -> holdings.levels().lab();
                    case YARD -> holdings.levels().yard() * edition.aiYardScale();
                    case FORT -> holdings.levels().fort();
                    case SHIPS -> holdings.fleetStrength() / edition.aiShipScale();
                    case COLONY -> empire.planets().size();
                };
        PersonalityRow character = edition.personality(empire.personality());
        Counts<Want> weights = enemies.isEmpty() ? character.wants() : character.warWants();
        return 100 * weights.of(want) / (owned + edition.aiOwnedOffset());
    }

    /**
     * The most urgent want buys first, and buys the most. Every purchase needs metal, so the
     * spending ends when the budget has none left.
     */
    private void spend() {
        Counts<Want> priorities = new Counts<>(Want.ALL, this::priorityOf);
        List<Want> wants = new ArrayList<>(Want.ALL);
        wants.sort((one, other) -> priorities.of(other) - priorities.of(one));
        for (Want want : wants) {
            int quota = priorities.of(want) / edition.aiLeastPriority();
            if (quota == 0 || !budget.hasMetal()) {
                return;
            }
            buy(want, quota);
        }
    }
}
