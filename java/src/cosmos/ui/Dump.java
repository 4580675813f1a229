package cosmos.ui;

import cosmos.rules.Construction;
import cosmos.rules.Empire;
import cosmos.rules.Order;
import cosmos.rules.Outcome;
import cosmos.rules.Planet;
import cosmos.rules.StarSystem;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the player knows, as one line of JSON, for programs that play. */
final class Dump extends View {
    Dump(Scene scene) {
        super(scene);
    }

    private void dumpPlayer(JsonObject dump) {
        dump.put("resources", JsonObject.counting(Resource.ALL, player.resources().toList()))
                .put("income", JsonObject.counting(Resource.ALL, economy.income().toList()))
                .put("science", research.scienceIncome())
                .put("progress", player.progress())
                .put("researching", player.researching())
                .put("techs", player.techs());
    }

    private JsonObject dumpEmpire(Empire empire) {
        List<String> wars = new ArrayList<>();
        for (Empire other : world.empires()) {
            if (empire.isAlive() && other.isAlive() && empire.relationTo(other).atWar()) {
                wars.add(Names.smallLetter(other));
            }
        }
        return new JsonObject()
                .put("letter", Names.smallLetter(empire))
                .put("id", empire.identity())
                .put("personality", empire.personality())
                .put("alive", empire.isAlive())
                .put("planets", empire.planets().size())
                .put("techs", empire.techs().size())
                .put("power", empire.power())
                .put("produced", empire.produced())
                .put("score", victory.empireScore(empire))
                .put("offers_peace", diplomacy.hasOffer(empire))
                .put("wars", wars);
    }

    private JsonObject dumpPlanet(Planet planet) {
        return new JsonObject()
                .put("number", planet.number())
                .put("kind", planet.kind())
                .put(
                        "owner",
                        planet.isFree() ? null : Names.smallLetter(world.empire(planet.owner())))
                .put("richness", JsonObject.counting(Resource.ALL, planet.richness().toList()))
                .put(
                        "levels",
                        JsonObject.counting(Building.ALL, sight.knownLevels(planet).toList()))
                .put("room", forecast.knownRoom(planet));
    }

    private JsonObject dumpFleets(StarSystem place) {
        JsonObject fleets = new JsonObject();
        for (Empire empire : world.empires()) {
            if (place.hasShips(empire.seat())) {
                fleets.put(
                        Names.smallLetter(empire),
                        JsonObject.counting(Unit.ALL, place.ships(empire.seat()).toList()));
            }
        }
        return fleets;
    }

    private JsonObject dumpSystem(StarSystem place) {
        int system = place.index();
        List<Integer> besieged =
                place.planets().stream().filter(Planet::isBesieged).map(Planet::number).toList();
        return new JsonObject()
                .put("number", system + 1)
                .put("name", galaxy.name(system))
                .put("column", galaxy.column(system))
                .put("row", galaxy.row(system))
                .put("lanes", galaxy.neighbours(system).stream().map(other -> other + 1).toList())
                .put("planets", place.planets().stream().map(this::dumpPlanet).toList())
                .put("fleets", sight.seesFleets(system) ? dumpFleets(place) : null)
                .put("besieged", sight.seesFleets(system) ? besieged : null);
    }

    private static JsonObject dumpOrder(Order order) {
        return new JsonObject()
                .put("from", order.from() + 1)
                .put("destination", order.destination() + 1)
                .put("ships", JsonObject.counting(Unit.ALL, order.ships().toList()));
    }

    private static JsonObject dumpConstruction(Construction entry) {
        return new JsonObject()
                .put("planet", entry.planet().number())
                .put("project", entry.project())
                .put("count", entry.count())
                .put("turns", entry.turnsLeft());
    }

    private void dumpPlans(JsonObject dump) {
        Stream<Construction> own =
                world.queue().stream().filter(entry -> player.owns(entry.planet()));
        dump.put("orders", player.orders().stream().map(Dump::dumpOrder).toList())
                .put("queue", own.map(Dump::dumpConstruction).toList());
    }

    private JsonObject dumpOutcome(Outcome outcome) {
        return new JsonObject()
                .put("kind", outcome.kind())
                .put("winner", Names.smallLetter(world.empire(outcome.winner())))
                .put("turn", outcome.turn());
    }

    Optional<JsonObject> dumpVictory() {
        return world.outcome().map(this::dumpOutcome);
    }

    void showDump() {
        screen.printLine(dumpWorld().toString());
    }

    JsonObject dumpWorld() {
        JsonObject dump =
                new JsonObject()
                        .put("seed", galaxy.seed())
                        .put("turn", world.turn())
                        .put("fog", journal.fog());
        if (edition.skilledRivals()) {
            dump.put("edition", edition.number())
                    .put("difficulty", world.difficulty())
                    .put("goal", world.goals().economy());
        }
        dump.put("victory", dumpVictory());
        dumpPlayer(dump);
        dumpPlans(dump);
        if (edition.standingOrders()) {
            dump.put("research_goal", world.researchGoal())
                    .put("rally", world.rally().isPresent() ? world.rally().getAsInt() + 1 : null);
        }
        world.doctrine().ifPresent(doctrine -> dump.put("doctrine", doctrine.source()));
        Stream<StarSystem> seen =
                world.systems().stream().filter(place -> sight.seesSystem(place.index()));
        dump.put("empires", world.empires().stream().map(this::dumpEmpire).toList())
                .put("systems", seen.map(this::dumpSystem).toList());
        return dump;
    }
}
