package cosmos.ui;

import static cosmos.ui.Screen.listed;
import static cosmos.ui.Screen.slashed;

import cosmos.rules.Construction;
import cosmos.rules.Empire;
import cosmos.rules.Levels;
import cosmos.rules.Planet;
import cosmos.rules.StarSystem;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tables of planets: those of a system, the player's own, and the free ones. */
final class Planets extends View {
    private static final String ALIGNMENTS = "rlllrrrrrr";
    private static final int MAX_FREE_PLANETS = 15;
    private static final int NO_SHIP = Integer.MAX_VALUE;

    Planets(Scene scene) {
        super(scene);
    }

    private void addNature(Table table, Planet planet) {
        table.addCells(
                screen.fill(Message.of(planet.kind())),
                slashed(planet.richness().toList()),
                edition.planetKind(planet.kind()).science());
    }

    private void addPlanet(Table table, Planet planet, String label) {
        table.addCells(planet.number(), label);
        addNature(table, planet);
        Levels levels = sight.knownLevels(planet);
        table.addCells(levels.toList().toArray());
        table.addCells(levels.total() + "/" + forecast.knownRoom(planet));
    }

    private void showFleetsIn(StarSystem place) {
        if (!sight.seesFleets(place.index())) {
            screen.say(Message.SYSTEM_FLEETS_HIDDEN);
            return;
        }
        for (Empire empire : world.empires()) {
            if (place.hasShips(empire.seat())) {
                screen.say(
                        Message.SYSTEM_FLEET,
                        names.empireName(empire),
                        names.describeShips(place.ships(empire.seat())));
            }
        }
    }

    void showSystem(int system) {
        screen.printHeading(names.systemName(system));
        List<String> neighbours = new ArrayList<>();
        for (int neighbour : galaxy.neighbours(system)) {
            neighbours.add(names.systemName(neighbour));
        }
        screen.say(Message.SYSTEM_LANES, listed(neighbours));
        Table table = new Table(screen, ALIGNMENTS, Message.SYSTEM_COLUMNS);
        for (Planet planet : world.system(system).planets()) {
            addPlanet(
                    table,
                    planet,
                    planet.isFree() ? "-" : names.paintedLetter(world.empire(planet.owner())));
        }
        table.printTable();
        if (!sight.seesBuildings(system)) {
            screen.say(Message.SYSTEM_REMEMBERED);
        }
        showFleetsIn(world.system(system));
    }

    private void showQueue() {
        for (Construction entry : world.queue()) {
            if (player.owns(entry.planet())) {
                screen.say(
                        Message.PLANETS_CONSTRUCTION,
                        names.planetName(entry.planet()),
                        names.projectName(entry.project()),
                        entry.count(),
                        entry.turnsLeft());
            }
        }
    }

    private void showOwnFleets() {
        for (StarSystem place : world.systems()) {
            if (place.hasShips(player.seat())) {
                screen.say(
                        Message.PLANETS_FLEET,
                        names.systemName(place.index()),
                        names.describeShips(place.ships(player.seat())));
            }
        }
        new Fleets(scene).showOrders();
    }

    void showPlanets() {
        Table table = new Table(screen, ALIGNMENTS, Message.PLANETS_COLUMNS);
        for (Planet planet : player.planets()) {
            addPlanet(table, planet, names.systemName(planet.system()));
        }
        table.printTable();
        screen.say(Message.PLANETS_LEGEND);
        showQueue();
        showOwnFleets();
    }

    private int lanesFromShips(Planet planet) {
        int nearest = NO_SHIP;
        for (StarSystem place : world.systems()) {
            if (place.hasShips(player.seat())) {
                nearest =
                        Math.min(
                                nearest,
                                sight.knownDistance(place.index(), planet.system())
                                        .orElse(NO_SHIP));
            }
        }
        return nearest;
    }

    private void addFreePlanet(Table table, Planet planet) {
        int lanes = lanesFromShips(planet);
        String reach =
                switch (lanes) {
                    case 0 -> screen.fill(Message.PLANETS_HERE, planet.number());
                    case NO_SHIP -> "-";
                    default -> screen.fill(Message.PLANETS_AWAY, lanes);
                };
        table.addCells(planet.number(), names.systemName(planet.system()));
        addNature(table, planet);
        table.addCells(economy.planetRoom(planet));
        if (edition.decisionAids()) {
            table.addCells(Names.numberOrDash(economy.colonyPayback(planet)));
        }
        table.addCells(reach);
    }

    void showFreePlanets() {
        List<Planet> free = new ArrayList<>(world.planets());
        free.removeIf(planet -> !planet.isFree() || !sight.seesSystem(planet.system()));
        int[] lanes = new int[world.planets().size()];
        free.forEach(planet -> lanes[planet.index()] = lanesFromShips(planet));
        // The sort is stable, so planets equally far stay in index order.
        free.sort(Comparator.comparingInt(planet -> lanes[planet.index()]));
        if (free.isEmpty()) {
            screen.say(Message.PLANETS_NONE_FREE);
            return;
        }
        Table table =
                edition.decisionAids()
                        ? new Table(screen, "rlllrrrl", Message.PAYBACK_FREE_COLUMNS)
                        : new Table(screen, "rlllrrl", Message.PLANETS_FREE_COLUMNS);
        for (Planet planet : free.subList(0, Math.min(free.size(), MAX_FREE_PLANETS))) {
            addFreePlanet(table, planet);
        }
        table.printTable();
        if (free.size() > MAX_FREE_PLANETS) {
            screen.say(Message.PLANETS_MORE, free.size() - MAX_FREE_PLANETS);
        }
        screen.say(Message.PLANETS_COLONY_PRICE, names.describePrice(economy.colonyPrice()));
        if (edition.decisionAids()) {
            screen.say(Message.PAYBACK_COLONY);
        }
    }
}
