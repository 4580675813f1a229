package cosmos.ui;

import static cosmos.rules.TablesGenerated.MAX_SHIPS;

import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.Amounts;
import cosmos.rules.Construction;
import cosmos.rules.Planet;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Project;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The commands that spend resources on planets, and the one that gets them back. */
final class Purchases extends Handlers {
    Purchases(Scene scene, Arguments arguments) {
        super(scene, arguments);
    }

    /** Among several planets, a refusal must say which one it is about. */
    private void refuseOn(Targets.PlanetList list, Planet planet, Refusal refusal) {
        if (list.planets().size() > 1) {
            screen.printLine("#" + planet.number() + ":");
        }
        refuse(refusal);
    }

    /**
     * Returns whether the purchase was made. {@code all} means as many as can be paid, so it is
     * refused for the price only once, and only if it bought nothing.
     */
    private boolean bought(
            Targets.PlanetList list, Planet planet, Amounts price, Optional<Refusal> refusal) {
        if (refusal.isEmpty()) {
            return accepted(refusal);
        }
        boolean isLast = planet == list.planets().get(list.planets().size() - 1);
        if (refusal.get() != Refusal.TOO_POOR) {
            refuseOn(list, planet, refusal.get());
        } else if (!list.isAll() || (isLast && !scene.answer().isPartlyDone())) {
            refuseOn(list, planet, Refusal.TOO_POOR);
            screen.say(
                    Message.SHOP_SHORTFALL,
                    names.describePrice(price),
                    names.describePrice(player.resources()));
        }
        return false;
    }

    private void confirm(Planet planet, Project project, int count, Amounts price) {
        screen.say(
                Message.SHOP_STARTED,
                names.planetName(planet),
                names.projectName(project),
                count,
                names.describePrice(price),
                economy.projectTurns(project));
    }

    private void launch(Unit kind, int count) throws Mistake {
        Targets.PlanetList list =
                targets.takePlanets(
                        planet ->
                                player.owns(planet)
                                        && !planet.isYardBusy()
                                        && count <= economy.yardCapacity(planet));
        Amounts price = economy.shipPrice(kind, count);
        for (Planet planet : list.planets()) {
            Optional<Refusal> refusal = economy.startShips(planet, kind, count);
            if (bought(list, planet, price, refusal)) {
                confirm(planet, kind, count, price);
            } else if (refusal.get() == Refusal.NEEDS_TECH && edition.decisionAids()) {
                new Shop(scene).sayWhatItNeeds(kind);
            }
        }
    }

    /** With plain arguments the count may stand before the kind, or be left out for one ship. */
    void ship() throws Mistake {
        boolean plain = edition.plainArguments();
        if (arguments.isEmpty()) {
            new Shop(scene).showShips();
        } else if (plain && arguments.startsNumber()) {
            int count = arguments.takeNumber(1, MAX_SHIPS);
            launch(arguments.takeChoice(Choice.SHIPS), count);
        } else {
            Unit kind = arguments.takeChoice(Choice.SHIPS);
            launch(
                    kind,
                    !plain || arguments.startsNumber() ? arguments.takeNumber(1, MAX_SHIPS) : 1);
        }
    }

    private void erect(Building building) throws Mistake {
        Targets.PlanetList list =
                targets.takePlanets(planet -> economy.checkBuilding(planet, building).isEmpty());
        for (Planet planet : list.planets()) {
            Amounts price = economy.buildingPrice(planet, building);
            if (bought(list, planet, price, economy.startBuilding(planet, building))) {
                confirm(planet, building, 1, price);
            }
        }
    }

    void build() throws Mistake {
        if (arguments.isEmpty()) {
            new Shop(scene).showBuildings();
        } else if (edition.plainArguments()
                && !arguments.names(Choice.BUILDINGS)
                && (arguments.startsNumber() || arguments.names(Choice.SHIPS))) {
            ship();
        } else {
            erect(arguments.takeChoice(Choice.BUILDINGS));
        }
    }

    /** A colony needs no confirmation, because it is in the news. */
    void colonise() throws Mistake {
        if (arguments.isEmpty()) {
            new Planets(scene).showFreePlanets();
            return;
        }
        Targets.PlanetList list =
                targets.takePlanets(planet -> economy.checkColony(planet).isEmpty());
        for (Planet planet : list.planets()) {
            Amounts price = economy.colonyPrice();
            bought(list, planet, price, economy.foundColony(planet));
        }
    }

    /** What the planet builds of that kind, or of any: its building first, and then its ships. */
    private List<Construction> workOn(Planet planet, Optional<Project> kind) {
        return Stream.of(false, true)
                .flatMap(inYard -> economy.findConstruction(planet, inYard).stream())
                .filter(entry -> kind.isEmpty() || entry.project() == kind.get())
                .toList();
    }

    /** A word of one or two letters is no kind here, since it may start the name of a system. */
    private Optional<Project> takeKind() throws Mistake {
        if (Unicode.encode(arguments.peek()).length <= 2) {
            return Optional.empty();
        }
        if (arguments.names(Choice.BUILDINGS)) {
            return Optional.of(arguments.takeChoice(Choice.BUILDINGS));
        }
        return arguments.names(Choice.SHIPS)
                ? Optional.of(arguments.takeChoice(Choice.SHIPS))
                : Optional.empty();
    }

    /**
     * {@code cancel} is also what a person types for {@code stop}. It means that if a bare number
     * names no planet at work, or if there is no construction at all while ships have orders.
     */
    private boolean meansStop() {
        OptionalLong number = Words.parseNumber(arguments.peek(), 1, galaxy.systemCount());
        if (arguments.remaining() == 1 && number.isPresent()) {
            int index = (int) number.getAsLong() - 1;
            return movement.hasOrdersFrom(index)
                    && workOn(world.planet(index), Optional.empty()).isEmpty();
        }
        return !player.orders().isEmpty()
                && world.queue().stream().noneMatch(entry -> player.owns(entry.planet()));
    }

    void cancel() throws Mistake {
        Optional<Project> kind = takeKind();
        if (kind.isEmpty() && meansStop()) {
            new FleetOrders(scene, arguments).stop();
            return;
        }
        Targets.PlanetList list = targets.takePlanets(planet -> !workOn(planet, kind).isEmpty());
        for (Planet planet : list.planets()) {
            List<Construction> work = workOn(planet, kind);
            if (work.isEmpty()) {
                refuseOn(list, planet, Refusal.NOTHING_TO_CANCEL);
            }
            for (Construction entry : work) {
                screen.say(
                        Message.ORDERS_CANCELLED,
                        names.planetName(planet),
                        names.projectName(entry.project()),
                        entry.count(),
                        names.describePrice(economy.constructionPrice(entry)));
                economy.refundConstruction(entry);
                scene.answer().noteOrderDone();
            }
        }
    }
}
