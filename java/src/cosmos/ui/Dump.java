package cosmos.ui;

import cosmos.core.Named;
import cosmos.rules.Construction;
import cosmos.rules.Diplomacy;
import cosmos.rules.Economy;
import cosmos.rules.Empire;
import cosmos.rules.Holdings;
import cosmos.rules.Order;
import cosmos.rules.Planet;
import cosmos.rules.Sector;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.rules.Victory;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the player knows, as one line of JSON, for programs that play. */
final class Dump extends View {
    Dump(Game game) {
        super(game);
    }

    private static JsonObject amounts(Named[] kinds, List<Integer> counts) {
        JsonObject amounts = new JsonObject();
        for (int index = 0; index < counts.size(); index++) {
            amounts.put(kinds[index].id(), counts.get(index));
        }
        return amounts;
    }

    private void dumpPlayer(JsonObject dump) {
        dump.put("resources", amounts(Resource.values(), player.resources.toList()))
                .put("income", amounts(Resource.values(), Economy.income(player).toList()))
                .put("science", Tech.scienceIncome(player))
                .put("progress", player.progress)
                .put("researching", player.researching)
                .put("techs", player.techs());
    }

    private JsonObject dumpEmpire(Empire empire) {
        List<String> wars = new ArrayList<>();
        for (Empire other : world.empires()) {
            if (world.isAlive(empire) && world.isAlive(other) && Diplomacy.atWar(empire, other)) {
                wars.add(Names.smallLetter(other));
            }
        }
        return new JsonObject()
                .put("letter", Names.smallLetter(empire))
                .put("id", empire.identity)
                .put("personality", empire.personality)
                .put("alive", world.isAlive(empire))
                .put("planets", empire.planets().size())
                .put("techs", empire.techs().size())
                .put("power", Holdings.empirePower(empire))
                .put("produced", empire.produced)
                .put("score", Victory.empireScore(empire))
                .put("offers_peace", Diplomacy.hasOffer(empire, player))
                .put("wars", wars);
    }

    private static JsonObject dumpPlanet(Planet planet) {
        return new JsonObject()
                .put("number", planet.index + 1)
                .put("kind", planet.kind)
                .put("owner", planet.isFree() ? null : Names.smallLetter(planet.owner()))
                .put("richness", amounts(Resource.values(), planet.richness().toList()))
                .put("levels", amounts(Building.values(), planet.levels().toList()))
                .put("room", Economy.planetRoom(planet));
    }

    private JsonObject dumpFleets(Sector sector) {
        JsonObject fleets = new JsonObject();
        for (Empire empire : world.empires()) {
            if (sector.hasShips(empire)) {
                fleets.put(
                        Names.smallLetter(empire),
                        amounts(Unit.values(), sector.ships(empire).toList()));
            }
        }
        return fleets;
    }

    private JsonObject dumpSystem(Sector sector) {
        int system = sector.system;
        List<Integer> besieged =
                sector.planets().stream()
                        .filter(Planet::isBesieged)
                        .map(planet -> planet.index + 1)
                        .toList();
        return new JsonObject()
                .put("number", system + 1)
                .put("name", world.galaxy.name(system))
                .put("column", world.galaxy.column(system))
                .put("row", world.galaxy.row(system))
                .put(
                        "lanes",
                        world.galaxy.neighbours(system).stream().map(other -> other + 1).toList())
                .put("planets", sector.planets().stream().map(Dump::dumpPlanet).toList())
                .put("fleets", seesFleets(system) ? dumpFleets(sector) : null)
                .put("besieged", seesFleets(system) ? besieged : null);
    }

    private static JsonObject dumpOrder(Order order) {
        return new JsonObject()
                .put("from", order.from() + 1)
                .put("destination", order.destination() + 1)
                .put("ships", amounts(Unit.values(), order.ships().toList()));
    }

    private static JsonObject dumpConstruction(Construction entry) {
        return new JsonObject()
                .put("planet", entry.planet.index + 1)
                .put("project", entry.project)
                .put("count", entry.count)
                .put("turns", entry.turnsLeft());
    }

    private void dumpPlans(JsonObject dump) {
        Stream<Construction> own =
                world.queue().stream().filter(entry -> entry.planet.owner() == player);
        dump.put("orders", player.orders.stream().map(Dump::dumpOrder).toList())
                .put("queue", own.map(Dump::dumpConstruction).toList());
    }

    private static JsonObject dumpVictory(Victory victory) {
        return new JsonObject()
                .put("kind", victory.kind())
                .put("winner", Names.smallLetter(victory.winner()))
                .put("turn", victory.turn());
    }

    void showDump() {
        JsonObject dump =
                new JsonObject()
                        .put("seed", world.galaxy.seed)
                        .put("turn", world.turn)
                        .put("fog", world.journal.fog)
                        .put("victory", Victory.isOver(world) ? dumpVictory(world.victory) : null);
        dumpPlayer(dump);
        dumpPlans(dump);
        if (world.doctrine != null) {
            dump.put("doctrine", world.doctrine.source);
        }
        Stream<Sector> seen = world.sectors().stream().filter(sector -> sees(sector.system));
        dump.put("empires", world.empires().stream().map(this::dumpEmpire).toList())
                .put("systems", seen.map(this::dumpSystem).toList());
        screen.printLine(dump.toString());
    }
}
