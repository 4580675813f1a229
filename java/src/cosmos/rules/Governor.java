package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;

import cosmos.core.Best;
import cosmos.core.Counts;
import cosmos.rules.EditionGenerated.PersonalityRow;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Want;

import java.util.ArrayList;
import java.util.List;

/**
 * A skilled AI's spending: first the prime investments, then the ships that it lacks, a yard, the
 * other investments, and with whatever is left more ships.
 *
 * <p>Invariant: it draws no dice and acts only through the checked actions that a player has.
 *
 * <p>Specification: docs/spec/rivals.md, "Spending".
 */
final class Governor {
    /** The building is null for a colony. */
    private record Investment(Planet planet, Building building, int appeal) {}

    private final World world;
    private final Edition edition;
    private final Empire empire;
    private final Economy economy;
    private final Counts<Want> wants;
    private final Budget budget;

    /** The most appealing first, and of equals the one that was found first. */
    private final List<Investment> investments = new ArrayList<>();

    Governor(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
        economy = new Economy(world, empire);
        PersonalityRow character = edition.personality(empire.personality());
        wants = world.hasEnemies(empire) ? character.warWants() : character.wants();
        budget = new Budget(empire.resources());
    }

    void govern() {
        int income = new Outlook(world, empire).totalIncome();
        Armoury armoury = new Armoury(world, empire);
        Armoury.Threat threat =
                armoury.assessThreat(Math.max(1, income * wants.of(Want.SHIPS) / 100));
        listBuildings();
        listColonies();
        if (threat.lacking() > 0) {
            invest(world.goals().primeAppeal(), false);
            armoury.buyWarships(threat.rival(), threat.lacking(), budget);
        }
        if (empire.holdings().levels().yard() <= income * wants.of(Want.YARD) / 1000) {
            buyYard();
        }
        invest(edition.aiLeastAppeal(), true);
        budget.setAside(new Amounts(edition.aiReserve(), edition.aiReserve(), edition.aiReserve()));
        armoury.buyWarships(threat.rival(), MAX_COUNTER, budget);
    }

    private int appealOf(Want want, int gain, Amounts price) {
        return 100 * wants.of(want) * gain / (price.total() + 1);
    }

    private void consider(Planet planet, Building building, int appeal) {
        if (appeal >= edition.aiLeastAppeal()) {
            int place = investments.size();
            while (place > 0 && investments.get(place - 1).appeal() < appeal) {
                place--;
            }
            investments.add(place, new Investment(planet, building, appeal));
        }
    }

    /** A planet with a yard keeps the room for that yard to grow. */
    private boolean hasSpareRoom(Planet planet) {
        int yard = planet.levels().yard();
        int kept = yard == 0 ? 0 : edition.building(Building.YARD).topLevel() - yard;
        return economy.usedRoom(planet) + kept < economy.planetRoom(planet);
    }

    private int appealOfLevel(Planet planet, Building building) {
        if (planet.levels().of(building) >= edition.building(building).topLevel()) {
            return 0;
        }
        Amounts price = economy.buildingPrice(planet, building);
        return switch (building) {
            case MINE -> appealOf(Want.MINE, Budget.totalRichness(planet), price);
            case LAB -> appealOf(Want.LAB, edition.planetKind(planet.kind()).science(), price);
            case FORT -> appealOf(Want.FORT, 1, price);
            case YARD -> 0;
        };
    }

    /** Each planet's most appealing mine, lab or fort. */
    private void listBuildings() {
        for (Planet planet : empire.planets()) {
            if (!planet.areBuildersBusy() && !planet.isBesieged() && hasSpareRoom(planet)) {
                Best<Building> best = new Best<>();
                for (Building building : Building.ALL) {
                    best.consider(building, appealOfLevel(planet, building));
                }
                consider(planet, best.choice().orElseThrow(), best.appeal());
            }
        }
    }

    private void listColonies() {
        for (Planet planet : economy.planetsToSettle()) {
            consider(
                    planet,
                    null,
                    appealOf(Want.COLONY, Budget.totalRichness(planet), economy.colonyPrice()));
        }
    }

    /** One level a council, on the first planet that takes it, so that ships launch together. */
    private void buyYard() {
        for (Planet planet : empire.planets()) {
            if (economy.checkBuilding(planet, Building.YARD).isEmpty()) {
                if (budget.setAside(economy.buildingPrice(planet, Building.YARD))) {
                    economy.startBuilding(planet, Building.YARD);
                }
                return;
            }
        }
    }

    /** False if it cannot be paid for. One whose builders a yard has taken is passed over. */
    private boolean buy(Investment investment, boolean saves) {
        Planet planet = investment.planet();
        Building building = investment.building();
        if (building != null && planet.areBuildersBusy()) {
            return true;
        }
        Amounts price =
                building == null ? economy.colonyPrice() : economy.buildingPrice(planet, building);
        if ((!saves && !budget.covers(price)) || !budget.setAside(price)) {
            return false;
        }
        if (building == null) {
            economy.foundColony(planet);
        } else {
            economy.startBuilding(planet, building);
        }
        return true;
    }

    /** It stops at the first that it cannot pay for, and may save up for that. */
    private void invest(int minAppeal, boolean saves) {
        while (!investments.isEmpty()
                && investments.get(0).appeal() >= minAppeal
                && buy(investments.get(0), saves)) {
            investments.remove(0);
        }
    }
}
