package cosmos.ui;

import static cosmos.rules.TablesGenerated.MAX_SHIPS;

import cosmos.rules.Amounts;
import cosmos.rules.Movement;
import cosmos.rules.Planet;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Project;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.save.Storage;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.Optional;

/** The commands that give the player's orders. Where one publishes a fact, the news confirms it. */
final class Actions extends View {
    private final Arguments arguments;
    private final Movement movement;

    Actions(Scene scene, Arguments arguments) {
        super(scene);
        this.arguments = arguments;
        movement = new Movement(world, player);
    }

    private static void require(Optional<Refusal> refusal) throws Mistake {
        if (refusal.isPresent()) {
            throw new Mistake(Message.of(refusal.get()));
        }
    }

    private void requirePurchase(Optional<Refusal> refusal, Amounts price) throws Mistake {
        if (refusal.equals(Optional.of(Refusal.TOO_POOR))) {
            throw new Mistake(Message.REFUSAL_TOO_POOR)
                    .followedBy(
                            Message.SHOP_SHORTFALL,
                            names.describePrice(price),
                            names.describePrice(player.resources()));
        }
        require(refusal);
    }

    private void confirmProject(Planet planet, Project project, int count, Amounts price) {
        screen.say(
                Message.SHOP_STARTED,
                names.planetName(planet),
                names.projectName(project),
                count,
                names.describePrice(price),
                economy.projectTurns(project));
    }

    void research() throws Mistake {
        if (arguments.isEmpty()) {
            new Research(scene).showTech();
            return;
        }
        Technology tech = arguments.takeName(Technology.ALL);
        int before = player.progress();
        require(research.startResearch(tech));
        screen.say(Message.RESEARCH_STARTED, names.techName(tech), research.researchTurns(tech));
        if (player.progress() < before) {
            screen.say(Message.RESEARCH_HEAD_START, edition.stargateHeadStart());
        }
    }

    void build() throws Mistake {
        if (arguments.isEmpty()) {
            new Shop(scene).showBuildings();
            return;
        }
        Building building = arguments.takeName(Building.ALL);
        Planet planet = arguments.takePlanet();
        Amounts price = economy.buildingPrice(planet, building);
        requirePurchase(economy.startBuilding(planet, building), price);
        confirmProject(planet, building, 1, price);
    }

    void ship() throws Mistake {
        if (arguments.isEmpty()) {
            new Shop(scene).showShips();
            return;
        }
        Unit kind = arguments.takeName(Ships.KINDS);
        int count = arguments.takeNumber(1, MAX_SHIPS);
        Planet planet = arguments.takePlanet();
        Amounts price = economy.shipPrice(kind, count);
        requirePurchase(economy.startShips(planet, kind, count), price);
        confirmProject(planet, kind, count, price);
    }

    private Ships chooseShips(int from) throws Mistake {
        Ships ships = arguments.isEmpty() ? movement.idleShips(from) : Ships.ZERO;
        while (!arguments.isEmpty()) {
            Unit kind = arguments.takeName(Ships.KINDS);
            ships = ships.plus(Ships.of(kind, arguments.takeNumber(1, MAX_SHIPS)));
        }
        return ships;
    }

    void go() throws Mistake {
        int from = arguments.takeSystem();
        int destination = arguments.takeSystem();
        Ships ships = chooseShips(from);
        require(movement.sendShips(from, destination, ships));
        screen.say(
                Message.SHOP_SENT,
                names.systemName(destination),
                names.describeShips(ships),
                galaxy.distance(from, destination));
    }

    void stop() throws Mistake {
        int system = arguments.takeSystem();
        require(movement.cancelOrders(system));
        screen.say(Message.SHOP_STOPPED, names.systemName(system));
    }

    void colonise() throws Mistake {
        if (arguments.isEmpty()) {
            new Planets(scene).showFreePlanets();
            return;
        }
        Amounts price = economy.colonyPrice();
        requirePurchase(economy.foundColony(arguments.takePlanet()), price);
    }

    void war() throws Mistake {
        require(diplomacy.declareWar(arguments.takeEmpire()));
    }

    void peace() throws Mistake {
        require(diplomacy.proposePeace(arguments.takeEmpire()));
    }

    void doctrine(Storage storage) {
        Doctrines doctrines = new Doctrines(screen, edition);
        if (arguments.isEmpty()) {
            doctrines.showDoctrine(world.doctrine());
        } else if (arguments.takeIf(Doctrines.OFF)) {
            world.setDoctrine(null);
            screen.say(Message.DOCTRINE_NONE);
        } else {
            String path = arguments.takeWord();
            try {
                world.setDoctrine(doctrines.compileFile(path, storage.readNamed(path)));
                screen.say(Message.DOCTRINE_SET);
            } catch (Doctrines.Refused refusal) {
                screen.printLine(refusal.getMessage());
                screen.say(Message.DOCTRINE_UNCHANGED);
            }
        }
    }
}
