package cosmos.rules;

import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Project;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/**
 * One empire's prices, income, constructions and colonies. A check says why its action would be
 * refused; only the action itself looks at the price.
 *
 * <p>Invariant: an action is checked and paid in full before it changes anything, so a refused one
 * leaves the world as it was.
 *
 * <p>Specification: docs/spec/rules.md, "Actions", "6. Production" and "7. Queue".
 */
public final class Economy {
    private final World world;
    private final Edition edition;
    private final Empire empire;

    public Economy(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
    }

    /** Of the next level. Level N costs N times the price in the table. */
    public Amounts buildingPrice(Planet planet, Building building) {
        return edition.building(building).price().times(planet.levels().of(building) + 1);
    }

    /**
     * The discount is rounded for one ship, so that a batch is no cheaper than its ships singly.
     */
    public Amounts shipPrice(Unit kind, int count) {
        return edition.unit(kind)
                .price()
                .percent(100 - empire.bonus(Effect.SHIP_DISCOUNT))
                .times(count);
    }

    public Amounts colonyPrice() {
        int percent = 100 + edition.colonyPriceStep() * (empire.planets().size() - 1);
        return edition.colonyPrice()
                .percent(percent * (100 - empire.bonus(Effect.COLONY_DISCOUNT)) / 100);
    }

    /** At today's prices, which are never above those that were paid. */
    public Amounts constructionPrice(Construction entry) {
        return entry.project() instanceof Building building
                ? buildingPrice(entry.planet(), building)
                : shipPrice((Unit) entry.project(), entry.count());
    }

    /** A colony and a mine level each add the planet's richness once. All resources count alike. */
    private OptionalInt payback(Planet planet, Amounts price, int delay) {
        int gain = planet.richness().total() * (100 + empire.bonus(Effect.INCOME));
        return gain == 0
                ? OptionalInt.empty()
                : OptionalInt.of(delay + (100 * price.total() + gain - 1) / gain);
    }

    /** The turns until the next level has yielded as much as it costs, if it ever will. */
    public OptionalInt minePayback(Planet planet) {
        return payback(planet, buildingPrice(planet, Building.MINE), projectTurns(Building.MINE));
    }

    public OptionalInt colonyPayback(Planet planet) {
        return payback(planet, colonyPrice(), 0);
    }

    public boolean canAfford(Amounts price) {
        return empire.resources().covers(price);
    }

    /** Pays, unless the check has refused already or the empire is too poor. */
    private Optional<Refusal> pay(Optional<Refusal> check, Amounts price) {
        if (check.isPresent()) {
            return check;
        }
        if (!canAfford(price)) {
            return Optional.of(Refusal.TOO_POOR);
        }
        empire.lose(price);
        return Optional.empty();
    }

    public Amounts income() {
        return empire.holdings().mined().percent(100 + empire.bonus(Effect.INCOME));
    }

    /** How many building levels it holds. Only its owner's technology adds to that. */
    public int planetRoom(Planet planet) {
        int bonus = planet.isFree() ? 0 : world.empire(planet.owner()).bonus(Effect.ROOM);
        return edition.planetKind(planet.kind()).room() + bonus;
    }

    public int usedRoom(Planet planet) {
        return planet.levels().total();
    }

    /** The most ships that the planet can build at once. */
    public int yardCapacity(Planet planet) {
        return planet.levels().yard() * edition.shipsPerYard();
    }

    public int projectTurns(Project project) {
        return project instanceof Building building
                ? edition.building(building).turns()
                : edition.unit((Unit) project).turns();
    }

    public Optional<Refusal> checkBuilding(Planet planet, Building building) {
        if (!empire.owns(planet)) {
            return Optional.of(Refusal.NOT_YOUR_PLANET);
        }
        if (planet.areBuildersBusy()) {
            return Optional.of(Refusal.PLANET_BUSY);
        }
        if (planet.levels().of(building) >= edition.building(building).topLevel()) {
            return Optional.of(Refusal.TOP_LEVEL);
        }
        return usedRoom(planet) >= planetRoom(planet)
                ? Optional.of(Refusal.NO_ROOM)
                : Optional.empty();
    }

    public Optional<Refusal> startBuilding(Planet planet, Building building) {
        Optional<Refusal> refusal =
                pay(checkBuilding(planet, building), buildingPrice(planet, building));
        if (refusal.isEmpty()) {
            enqueue(new Construction(planet, building, 1, projectTurns(building)));
        }
        return refusal;
    }

    public Optional<Refusal> checkShips(Planet planet, Unit kind, int count) {
        if (!empire.owns(planet)) {
            return Optional.of(Refusal.NOT_YOUR_PLANET);
        }
        if (!new Tech(world, empire).knowsShip(kind)) {
            return Optional.of(Refusal.NEEDS_TECH);
        }
        if (planet.levels().yard() == 0) {
            return Optional.of(Refusal.NO_YARD);
        }
        if (planet.isYardBusy()) {
            return Optional.of(Refusal.YARD_BUSY);
        }
        return count > yardCapacity(planet)
                ? Optional.of(Refusal.YARD_TOO_SMALL)
                : Optional.empty();
    }

    public Optional<Refusal> startShips(Planet planet, Unit kind, int count) {
        Optional<Refusal> refusal = pay(checkShips(planet, kind, count), shipPrice(kind, count));
        if (refusal.isEmpty()) {
            enqueue(new Construction(planet, kind, count, projectTurns(kind)));
        }
        return refusal;
    }

    /** Ships are asked for first, so that a refusal tells nothing about a system under fog. */
    public Optional<Refusal> checkColony(Planet planet) {
        StarSystem system = world.systemOf(planet);
        if (!system.hasShips(empire.seat())) {
            return Optional.of(Refusal.NO_SHIPS_THERE);
        }
        if (!planet.isFree()) {
            return Optional.of(Refusal.PLANET_TAKEN);
        }
        for (Empire other : world.empires()) {
            if (empire.relationTo(other).atWar() && system.hasShips(other.seat())) {
                return Optional.of(Refusal.ENEMY_THERE);
            }
        }
        return Optional.empty();
    }

    /** Those that pass the check, by system and orbit. */
    List<Planet> planetsToSettle() {
        List<Planet> planets = new ArrayList<>();
        for (StarSystem system : world.systems()) {
            if (system.hasFreePlanet() && system.hasShips(empire.seat())) {
                for (Planet planet : system.planets()) {
                    if (checkColony(planet).isEmpty()) {
                        planets.add(planet);
                    }
                }
            }
        }
        return planets;
    }

    public Optional<Refusal> foundColony(Planet planet) {
        Optional<Refusal> refusal = pay(checkColony(planet), colonyPrice());
        if (refusal.isEmpty()) {
            empire.holdings()
                    .replacePlanet(planet, new Planet.State(Levels.ZERO, false, planet.richness()));
            world.countStat(World.Stat.COLONIES, 1);
            world.announce(new Fact.Settled(empire, planet));
        }
        return refusal;
    }

    public void enqueue(Construction entry) {
        world.addToQueue(entry);
        entry.planet().markBusy(entry.project(), true);
    }

    /** What a planet of its own builds, in its yard or else on its ground. */
    public Optional<Construction> findConstruction(Planet planet, boolean inYard) {
        return world.queue().stream()
                .filter(entry -> entry.planet() == planet && empire.owns(planet))
                .filter(entry -> (entry.project() instanceof Unit) == inYard)
                .findFirst();
    }

    public void refundConstruction(Construction entry) {
        empire.gain(constructionPrice(entry));
        dropFromQueue(other -> other == entry);
    }

    private void dropFromQueue(Predicate<Construction> which) {
        for (Construction entry : world.takeQueue()) {
            if (which.test(entry)) {
                entry.planet().markBusy(entry.project(), false);
            } else {
                world.addToQueue(entry);
            }
        }
    }

    /** Nothing is paid back: this is what becomes of the queue of a captured planet. */
    void cancelConstructions(Planet planet) {
        dropFromQueue(entry -> entry.planet() == planet);
    }

    private void collectIncome() {
        Victory victory = new Victory(world);
        boolean wasNear = victory.nearsEconomicGoal(empire);
        Amounts income = income();
        empire.gain(income);
        empire.addProduced(income.total());
        empire.addProgress(new Tech(world, empire).scienceIncome());
        empire.setFlare(false);
        if (!wasNear && victory.nearsEconomicGoal(empire)) {
            world.announce(new Fact.Warning(empire, Ending.ECONOMY));
        }
    }

    static void runProduction(World world) {
        for (Empire empire : world.empires()) {
            if (empire.isAlive()) {
                new Economy(world, empire).collectIncome();
                new Tech(world, empire).finishResearch();
            }
        }
    }

    private void complete(Construction entry) {
        Planet planet = entry.planet();
        int amount = entry.count();
        planet.markBusy(entry.project(), false);
        if (entry.project() instanceof Building building) {
            amount = planet.levels().of(building) + 1;
            empire.holdings().setLevel(planet, building, amount);
        } else {
            Ships ships = Ships.of((Unit) entry.project(), amount);
            empire.holdings().addShips(world.systemOf(planet), ships);
            if (empire.isPlayer() && world.rally().isPresent()) {
                // If that is refused, they stay.
                new Movement(world, empire)
                        .sendShips(planet.system(), world.rally().getAsInt(), ships);
            }
        }
        world.announce(new Fact.Built(empire, planet, entry.project(), amount));
    }

    static void advanceQueue(World world) {
        for (Construction entry : world.takeQueue()) {
            if (entry.turnsLeft() > 1) {
                world.addToQueue(entry.aTurnLater());
            } else {
                new Economy(world, world.empire(entry.planet().owner())).complete(entry);
            }
        }
    }
}
