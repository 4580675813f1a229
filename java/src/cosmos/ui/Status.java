package cosmos.ui;

import cosmos.core.Best;
import cosmos.rules.Amounts;
import cosmos.rules.Empire;
import cosmos.rules.Planet;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first screen, and the block that follows every turn. */
final class Status extends View {
    Status(Scene scene) {
        super(scene);
    }

    /** The sizes are named even if the seed chose them, since giving those changes nothing. */
    private void showOptions() {
        screen.say(Message.WELCOME_AGAIN);
        screen.printLine(
                "  --edition="
                        + edition.id()
                        + " --seed="
                        + galaxy.seed()
                        + " --systems="
                        + galaxy.systemCount()
                        + " --empires="
                        + world.empires().size()
                        + " --difficulty="
                        + world.difficulty().id());
    }

    void showWelcome() {
        screen.printHeading(screen.fill(Message.WELCOME_TITLE));
        screen.say(
                Message.WELCOME_SEED, galaxy.seed(), galaxy.systemCount(), world.empires().size());
        new Empires(scene).showDifficulty();
        if (edition.skilledRivals()) {
            showOptions();
        }
        screen.printLine("");
        new GalaxyMap(scene, false).showMap(player.home());
        screen.printLine("");
        screen.say(Message.WELCOME_STORY, world.goals().economy(), edition.turnLimit());
        Planet nextDoor = world.system(player.home()).planets().get(1);
        screen.say(
                Message.WELCOME_ADVICE,
                nextDoor.number(),
                player.home() + 1,
                galaxy.neighbours(player.home()).get(0) + 1);
    }

    private void showEconomy() {
        Amounts stock = player.resources();
        Amounts income = economy.income();
        screen.printLine(
                screen.fill(
                        Message.STATUS_RESOURCES,
                        stock.metal(),
                        income.metal(),
                        stock.gas(),
                        income.gas(),
                        stock.crystal(),
                        income.crystal()));
        int science = research.scienceIncome();
        if (player.researching().isPresent()) {
            Technology tech = player.researching().get();
            screen.say(
                    Message.STATUS_RESEARCH,
                    names.techName(tech),
                    player.progress(),
                    research.techCost(tech),
                    science);
        } else {
            screen.say(Message.STATUS_NO_RESEARCH, player.progress(), science);
        }
        if (world.researchGoal().isPresent()) {
            screen.say(Message.STATUS_GOAL, names.techName(world.researchGoal().get()));
        }
        screen.say(Message.STATUS_PRODUCED, player.produced(), world.goals().economy());
    }

    private void warn(Message message, Object... values) {
        screen.printProse(
                screen.paint(Screen.STYLE_WARNING, "!") + " " + screen.fill(message, values), 2);
    }

    private void warnOfRival(Empire rival) {
        String name = names.empireName(rival);
        if (diplomacy.atWar(rival)) {
            warn(
                    diplomacy.hasOffer(rival) ? Message.STATUS_OFFER : Message.STATUS_WAR,
                    name,
                    Names.smallLetter(rival));
        }
        if (rival.isResearching(Technology.STARGATE)) {
            warn(Message.STATUS_STARGATE, name, new Tech(world, rival).stargatePercent());
        }
        if (victory.nearsEconomicGoal(rival)) {
            warn(Message.STATUS_RICHES, name, victory.economicPercent(rival));
        }
    }

    private void warnOfApproaches(Empire rival) {
        for (int system = 0; system < galaxy.systemCount(); system++) {
            int strength = forecast.approachingStrength(rival, system);
            if (strength > 0) {
                warn(
                        Message.STATUS_APPROACH,
                        names.empireName(rival),
                        strength,
                        names.systemName(system),
                        system + 1);
            }
        }
    }

    private void showWarnings() {
        for (Empire rival : world.livingRivals()) {
            warnOfRival(rival);
            if (edition.decisionAids()) {
                warnOfApproaches(rival);
            }
        }
        for (Planet planet : player.planets()) {
            if (planet.isBesieged()) {
                warn(Message.STATUS_SIEGE, names.planetName(planet));
            }
        }
    }

    /** Each suggestion is a command that would succeed now. */
    private Optional<String> suggestResearch() {
        Best<String> cheapest = new Best<>();
        for (Technology tech : Technology.ALL) {
            if (player.researching().isEmpty() && research.checkResearch(tech).isEmpty()) {
                cheapest.consider("r " + tech.id(), -edition.tech(tech).cost());
            }
        }
        return cheapest.choice();
    }

    private Optional<String> suggestColony() {
        for (Planet planet : world.planets()) {
            if (economy.checkColony(planet).isEmpty() && economy.canAfford(economy.colonyPrice())) {
                return Optional.of("col " + planet.number());
            }
        }
        return Optional.empty();
    }

    private Optional<String> suggestBuilding(Building building) {
        for (Planet planet : player.planets()) {
            if (economy.checkBuilding(planet, building).isEmpty()
                    && economy.canAfford(economy.buildingPrice(planet, building))) {
                return Optional.of("b " + building.id() + " " + planet.number());
            }
        }
        return Optional.empty();
    }

    private Optional<String> suggestShip() {
        for (Planet planet : player.planets()) {
            if (economy.checkShips(planet, Unit.FRIGATE, 1).isEmpty()
                    && economy.canAfford(economy.shipPrice(Unit.FRIGATE, 1))) {
                return Optional.of("ship f 1 " + planet.number());
            }
        }
        return Optional.empty();
    }

    private void showSuggestions() {
        List<String> commands = new ArrayList<>();
        for (Optional<String> suggestion :
                List.of(
                        suggestResearch(),
                        suggestColony(),
                        suggestBuilding(Building.MINE),
                        suggestBuilding(Building.LAB),
                        suggestShip(),
                        Optional.of("end"))) {
            suggestion.ifPresent(command -> commands.add("`" + command + "`"));
        }
        screen.say(Message.STATUS_OPTIONS, Screen.listed(commands));
    }

    /** Or the ending, once there is one. */
    void showStatus() {
        screen.printLine("");
        if (world.outcome().isPresent()) {
            new Empires(scene).showEnding(world.outcome().get());
            return;
        }
        screen.printHeading(screen.fill(Message.STATUS_TURN, world.turn()));
        showEconomy();
        showWarnings();
        showSuggestions();
    }
}
