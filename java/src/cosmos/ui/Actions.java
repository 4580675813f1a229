package cosmos.ui;

import static cosmos.rules.Limits.MAX_SHIPS;
import static cosmos.rules.TablesGenerated.STARGATE_HEAD_START;

import cosmos.rules.Amounts;
import cosmos.rules.Diplomacy;
import cosmos.rules.Economy;
import cosmos.rules.Movement;
import cosmos.rules.Planet;
import cosmos.rules.Project;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;

/** The commands that act for the player. What an action publishes is shown as news. */
final class Actions extends View {
    private final Arguments arguments;

    Actions(Game game, Arguments arguments) {
        super(game);
        this.arguments = arguments;
    }

    private void accepted(Refusal refusal) throws Mistake {
        if (refusal != Refusal.NONE) {
            throw new Mistake(screen.fill(Message.of(refusal)));
        }
    }

    private void bought(Refusal refusal, Amounts price) throws Mistake {
        if (refusal == Refusal.TOO_POOR) {
            String stock = names.describePrice(player.resources);
            throw new Mistake(
                    screen.fill(Message.of(refusal)),
                    screen.fill(Message.SHOP_SHORTFALL, names.describePrice(price), stock));
        }
        accepted(refusal);
    }

    private void confirmProject(Planet planet, Project project, int count, Amounts price) {
        screen.say(
                Message.SHOP_STARTED,
                names.planetName(planet),
                names.projectName(project),
                count,
                names.describePrice(price),
                Economy.projectTurns(project));
    }

    void commandResearch() throws Mistake {
        Technology tech = arguments.nameArgument(List.of(Technology.values()));
        int before = player.progress;
        accepted(Tech.startResearch(world, player, tech));
        screen.say(
                Message.RESEARCH_STARTED,
                names.techName(tech),
                Research.researchTurns(player, tech));
        if (player.progress < before) {
            screen.say(Message.RESEARCH_HEAD_START, STARGATE_HEAD_START);
        }
    }

    void commandBuild() throws Mistake {
        Building building = arguments.nameArgument(List.of(Building.values()));
        Planet planet = arguments.planetArgument();
        Amounts price = Economy.buildingPrice(planet, building);
        bought(Economy.startBuilding(world, player, planet, building), price);
        confirmProject(planet, building, 1, price);
    }

    void commandShip() throws Mistake {
        Unit kind = arguments.nameArgument(Ships.KINDS);
        int count = arguments.numberArgument(1, MAX_SHIPS);
        Planet planet = arguments.planetArgument();
        Amounts price = Economy.shipPrice(player, kind, count);
        bought(Economy.startShips(world, player, planet, kind, count), price);
        confirmProject(planet, kind, count, price);
    }

    private Ships chooseShips(int from) throws Mistake {
        if (arguments.remaining() == 0) {
            return Movement.idleShips(world, player, from);
        }
        Ships ships = Ships.ZERO;
        while (arguments.remaining() > 0) {
            Unit kind = arguments.nameArgument(Ships.KINDS);
            ships = ships.plus(Ships.of(kind, arguments.numberArgument(1, MAX_SHIPS)));
        }
        return ships;
    }

    void commandGo() throws Mistake {
        int from = arguments.systemArgument();
        int destination = arguments.systemArgument();
        Ships ships = chooseShips(from);
        accepted(Movement.sendShips(world, player, from, destination, ships));
        screen.say(
                Message.SHOP_SENT,
                names.systemName(destination),
                names.describeShips(ships),
                world.galaxy.distance(from, destination));
    }

    void commandStop() throws Mistake {
        int system = arguments.systemArgument();
        accepted(Movement.cancelOrders(player, system));
        screen.say(Message.SHOP_STOPPED, names.systemName(system));
    }

    void commandColonise() throws Mistake {
        Amounts price = Economy.colonyPrice(player);
        bought(Economy.foundColony(world, player, arguments.planetArgument()), price);
    }

    void commandWar() throws Mistake {
        accepted(Diplomacy.declareWar(world, player, arguments.seatArgument()));
    }

    void commandPeace() throws Mistake {
        accepted(Diplomacy.proposePeace(world, player, arguments.seatArgument()));
    }
}
