package cosmos.ui;

import cosmos.rules.Amounts;
import cosmos.rules.Diplomacy;
import cosmos.rules.EditionGenerated.UnitRow;
import cosmos.rules.Empire;
import cosmos.rules.Planet;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;

import java.util.List;

/** The state that {@code --json} gives, which docs/spec/protocol.md describes. */
final class Protocol extends View {
    Protocol(Scene scene) {
        super(scene);
    }

    private static JsonObject price(Amounts price) {
        return JsonObject.counting(Resource.ALL, price.toList());
    }

    private JsonObject planetPrices(Planet planet) {
        JsonObject prices = new JsonObject().put("planet", planet.number());
        for (Building building : Building.ALL) {
            prices.put(
                    building.id(),
                    economy.checkBuilding(planet, building).isEmpty()
                            ? price(economy.buildingPrice(planet, building))
                            : null);
        }
        return prices.put("mine_payback", economy.minePayback(planet))
                .put("ships_at_once", planet.isYardBusy() ? 0 : economy.yardCapacity(planet));
    }

    private JsonObject prices() {
        JsonObject ships = new JsonObject();
        for (Unit kind : Ships.KINDS) {
            ships.put(kind.id(), price(economy.shipPrice(kind, 1)));
        }
        return new JsonObject()
                .put("colony", price(economy.colonyPrice()))
                .put("ships", ships)
                .put("planets", player.planets().stream().map(this::planetPrices).toList());
    }

    private JsonObject units() {
        JsonObject units = new JsonObject();
        for (Unit kind : Unit.ALL) {
            UnitRow unit = edition.unit(kind);
            units.put(
                    kind.id(),
                    new JsonObject()
                            .put("turns", unit.turns())
                            .put("hull", unit.hull())
                            .put("strength", unit.strength())
                            .put("damage", JsonObject.counting(Unit.ALL, unit.damage().toList()))
                            .put("needs", research.knowsShip(kind) ? null : unit.needs()));
        }
        return units;
    }

    private JsonObject openTech(Technology tech) {
        return new JsonObject()
                .put("id", tech)
                .put("cost", research.techCost(tech))
                .put("turns", research.researchTurns(tech));
    }

    private JsonObject relation(Empire rival) {
        boolean atWar = diplomacy.atWar(rival);
        return new JsonObject()
                .put("letter", Names.smallLetter(rival))
                .put("at_war", atWar)
                .put("truce_turns", atWar ? 0 : diplomacy.truceLeft(rival))
                .put("turns_until_talks", atWar ? diplomacy.talksWait(rival) : 0)
                .put(
                        "would_accept_peace",
                        atWar && new Diplomacy(world, rival).wouldAcceptPeace(player))
                .put(
                        "stargate_percent",
                        rival.isResearching(Technology.STARGATE)
                                ? new Tech(world, rival).stargatePercent()
                                : null);
    }

    void addStateToAnswer() {
        List<JsonObject> open =
                Technology.ALL.stream()
                        .filter(tech -> research.checkResearch(tech).isEmpty())
                        .map(this::openTech)
                        .toList();
        scene.answer()
                .putState(
                        new Dump(scene)
                                .dumpWorld()
                                .put("prices", prices())
                                .put("units", units())
                                .put("open_techs", open)
                                .put(
                                        "relations",
                                        world.livingRivals().stream()
                                                .map(this::relation)
                                                .toList()));
    }
}
