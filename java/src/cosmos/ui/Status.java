package cosmos.ui;

import static cosmos.rules.TablesGenerated.ECONOMIC_GOAL;
import static cosmos.rules.TablesGenerated.ECONOMIC_WARNING;
import static cosmos.rules.TablesGenerated.TURN_LIMIT;
import static cosmos.ui.Screen.listed;

import cosmos.rules.Amounts;
import cosmos.rules.Diplomacy;
import cosmos.rules.Economy;
import cosmos.rules.Empire;
import cosmos.rules.Galaxy;
import cosmos.rules.Planet;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.rules.Victory;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The welcome, and what is shown between turns. */
final class Status extends View {
    private final Game game;

    Status(Game game) {
        super(game);
        this.game = game;
    }

    void showWelcome() {
        Galaxy galaxy = world.galaxy;
        screen.printHeading(screen.fill(Message.WELCOME_TITLE));
        screen.say(Message.WELCOME_SEED, galaxy.seed, galaxy.systemCount(), world.empires().size());
        screen.printLine("");
        new Map(game).showMap(player.home);
        screen.printLine("");
        screen.say(Message.WELCOME_STORY, ECONOMIC_GOAL, TURN_LIMIT);
        Planet nextDoor = world.sector(player.home).planets().get(1);
        screen.say(
                Message.WELCOME_ADVICE,
                nextDoor.index + 1,
                player.home + 1,
                galaxy.neighbours(player.home).get(0) + 1);
    }

    private void showEconomy() {
        Amounts stock = player.resources;
        Amounts income = Economy.income(player);
        screen.printLine(
                screen.fill(
                        Message.STATUS_RESOURCES,
                        stock.metal(),
                        income.metal(),
                        stock.gas(),
                        income.gas(),
                        stock.crystal(),
                        income.crystal()));
        Technology tech = player.researching;
        int science = Tech.scienceIncome(player);
        if (tech == null) {
            screen.say(Message.STATUS_NO_RESEARCH, player.progress, science);
        } else {
            screen.say(
                    Message.STATUS_RESEARCH,
                    names.techName(tech),
                    player.progress,
                    tech.cost(),
                    science);
        }
        screen.say(Message.STATUS_PRODUCED, player.produced, ECONOMIC_GOAL);
    }

    private void warn(Message message, Object... values) {
        screen.printProse(
                screen.paint(Screen.STYLE_WARNING, "!") + " " + screen.fill(message, values), 2);
    }

    private void warnOfRival(Empire rival) {
        String name = names.empireName(rival);
        if (Diplomacy.atWar(player, rival)) {
            if (Diplomacy.hasOffer(rival, player)) {
                warn(Message.STATUS_OFFER, name, Names.smallLetter(rival));
            } else {
                warn(Message.STATUS_WAR, name);
            }
        }
        if (rival.researching == Technology.STARGATE) {
            int percent = 100 * rival.progress / Technology.STARGATE.cost();
            warn(Message.STATUS_STARGATE, name, Math.min(99, percent));
        }
        if (rival.produced >= ECONOMIC_WARNING) {
            warn(Message.STATUS_RICHES, name, 100 * rival.produced / ECONOMIC_GOAL);
        }
    }

    private void showWarnings() {
        for (Empire rival : world.livingRivals()) {
            warnOfRival(rival);
        }
        for (Planet planet : player.planets()) {
            if (planet.isBesieged()) {
                warn(Message.STATUS_SIEGE, names.planetName(planet));
            }
        }
    }

    private Optional<String> suggestResearch() {
        Technology cheapest = null;
        for (Technology tech : Technology.values()) {
            if (Tech.checkResearch(player, tech) == Refusal.NONE
                    && (cheapest == null || tech.cost() < cheapest.cost())) {
                cheapest = tech;
            }
        }
        return player.researching != null || cheapest == null
                ? Optional.empty()
                : Optional.of("r " + cheapest.id());
    }

    private boolean isPossible(Refusal refusal, Amounts price) {
        return refusal == Refusal.NONE && canAfford(price);
    }

    private Optional<String> suggestColony() {
        for (Planet planet : world.planets()) {
            if (isPossible(
                    Economy.checkColony(world, player, planet), Economy.colonyPrice(player))) {
                return Optional.of("col " + (planet.index + 1));
            }
        }
        return Optional.empty();
    }

    private Optional<String> suggestBuilding(Building building) {
        for (Planet planet : player.planets()) {
            if (isPossible(
                    Economy.checkBuilding(player, planet, building),
                    Economy.buildingPrice(planet, building))) {
                return Optional.of("b " + building.id() + " " + (planet.index + 1));
            }
        }
        return Optional.empty();
    }

    private Optional<String> suggestShip() {
        Amounts price = Economy.shipPrice(player, Unit.FRIGATE, 1);
        for (Planet planet : player.planets()) {
            if (isPossible(Economy.checkShips(player, planet, Unit.FRIGATE, 1), price)) {
                return Optional.of("ship f 1 " + (planet.index + 1));
            }
        }
        return Optional.empty();
    }

    private void showSuggestions() {
        List<Optional<String>> suggestions =
                List.of(
                        suggestResearch(),
                        suggestColony(),
                        suggestBuilding(Building.MINE),
                        suggestBuilding(Building.LAB),
                        suggestShip(),
                        Optional.of("end"));
        List<String> commands = new ArrayList<>();
        for (Optional<String> suggestion : suggestions) {
            if (suggestion.isPresent()) {
                commands.add("`" + suggestion.get() + "`");
            }
        }
        screen.say(Message.STATUS_OPTIONS, listed(commands));
    }

    void showStatus() {
        screen.printLine("");
        if (Victory.isOver(world)) {
            new Empires(game).showEnding();
            return;
        }
        screen.printHeading(screen.fill(Message.STATUS_TURN, world.turn));
        showEconomy();
        showWarnings();
        showSuggestions();
    }
}
