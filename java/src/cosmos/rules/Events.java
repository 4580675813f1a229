package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_RICHNESS;

import cosmos.core.Dice;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Event;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The random event of a turn. Each {@code strike} method applies one kind to an empire and returns
 * its fact, or nothing if it had no effect to apply.
 *
 * <p>Invariant: the draws come in a fixed order: whether, who, which, the planet, and then the
 * kind's own.
 *
 * <p>Specification: docs/spec/rules.md, "8. Event".
 */
final class Events {
    record Choice(Empire empire, Event event) {}

    private final World world;
    private final Edition edition;
    private final Dice dice;
    private final Empire empire;

    private Events(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
        dice = world.dice();
    }

    /** The three draws that choose an event: whether, who and which. */
    static Optional<Choice> chooseEvent(World world) {
        Edition edition = world.edition();
        Dice dice = world.dice();
        if (!dice.chance(edition.eventChance())) {
            return Optional.empty();
        }
        Empire empire = dice.pick(world.living());
        Event event =
                dice.pickWeighted(
                        Event.ALL,
                        kind ->
                                world.turn() >= edition.event(kind).fromTurn()
                                        ? edition.event(kind).weight()
                                        : 0);
        return Optional.of(new Choice(empire, event));
    }

    private Planet pickPlanet() {
        return dice.pick(empire.planets());
    }

    private Optional<Fact> struck(Event event, Planet planet, int amount) {
        return Optional.of(new Fact.Struck(empire, event, planet, amount));
    }

    /** The amount is the metal lost. */
    private Optional<Fact> strikeMeteor() {
        Planet planet = pickPlanet();
        int lost =
                Math.min(
                        edition.meteorMetal() + dice.below(edition.meteorSpread()),
                        empire.resources().metal());
        empire.lose(Amounts.of(Resource.METAL, lost));
        return struck(Event.METEOR, planet, lost);
    }

    /** The amount is the number of the resource that grew richer. */
    private Optional<Fact> strikeVein() {
        Planet planet = pickPlanet();
        List<Resource> resources = new ArrayList<>(Resource.ALL);
        Collections.rotate(resources, -dice.below(resources.size()));
        for (Resource resource : resources) {
            if (planet.richness().of(resource) < MAX_RICHNESS) {
                Amounts richer = planet.richness().plus(Amounts.of(resource, 1));
                empire.holdings()
                        .replacePlanet(
                                planet,
                                new Planet.State(planet.levels(), planet.isBesieged(), richer));
                return struck(Event.VEIN, planet, resource.ordinal());
            }
        }
        return Optional.empty();
    }

    /** Pirates have no technology, but they come in greater numbers as the game goes on. */
    private Force pirateForce() {
        int size = world.turn() / edition.pirateGrowthTurns();
        Ships ships = edition.pirateShips();
        for (Unit kind : Ships.KINDS) {
            int divisor = edition.pirateSizeDivisors().count(kind);
            if (divisor != 0) {
                ships = ships.plus(Ships.of(kind, size / divisor));
            }
        }
        return Force.of(ships, 0, 0, 0);
    }

    private Optional<Fact> strikePirates() {
        Planet planet = pickPlanet();
        StarSystem system = world.systemOf(planet);
        Battle raid = new Battle(world, system);
        BattleRecord battle =
                raid.engage(
                        empire,
                        null,
                        new Round(
                                raid.gatherForce(empire, system.forts(empire.seat())),
                                pirateForce()));
        boolean hadFleet = system.hasFleet(empire.seat());
        raid.loseShips(empire, battle.end().first());
        if (hadFleet) {
            empire.holdings().addShips(system, Ships.ZERO); // it lingers if empty
        }
        raid.countBattle(battle);
        if (battle.isWonBy(Side.FIRST)) {
            empire.gain(new Amounts(edition.pirateBountyMetal(), edition.pirateBountyGas(), 0));
        } else {
            Amounts stock = empire.resources();
            int divisor = edition.pirateLootDivisor();
            empire.lose(new Amounts(stock.metal() / divisor, stock.gas() / divisor, 0));
        }
        return Optional.of(new Fact.Raided(empire, planet, battle));
    }

    /** The amount is the progress gained. */
    private Optional<Fact> strikeBreakthrough() {
        int gain = edition.breakthroughProgress() + dice.below(edition.breakthroughSpread());
        empire.addProgress(gain);
        return struck(Event.BREAKTHROUGH, null, gain);
    }

    private Optional<Fact> strikeUnrest() {
        Planet planet = pickPlanet();
        if (planet.levels().mine() == 0) {
            return Optional.empty();
        }
        empire.holdings().setLevel(planet, Building.MINE, planet.levels().mine() - 1);
        return struck(Event.UNREST, planet, 0);
    }

    private Optional<Fact> strikeBoom() {
        empire.gain(new Amounts(0, edition.boomGas(), edition.boomCrystal()));
        return struck(Event.BOOM, null, 0);
    }

    private Optional<Fact> strikeFlare() {
        empire.setFlare(true);
        return struck(Event.FLARE, null, 0);
    }

    private Optional<Fact> strikeDerelict() {
        Planet planet = pickPlanet();
        empire.holdings()
                .addShips(
                        world.systemOf(planet), Ships.of(Unit.FRIGATE, edition.derelictFrigates()));
        return struck(Event.DERELICT, planet, 0);
    }

    /** There is no default, so that an event without a handler stops the build. */
    private Optional<Fact> strike(Event event) {
        return switch (event) {
            case METEOR -> strikeMeteor();
            case VEIN -> strikeVein();
            case PIRATES -> strikePirates();
            case BREAKTHROUGH -> strikeBreakthrough();
            case UNREST -> strikeUnrest();
            case BOOM -> strikeBoom();
            case FLARE -> strikeFlare();
            case DERELICT -> strikeDerelict();
        };
    }

    static void runEvent(World world) {
        Optional<Fact> fact =
                chooseEvent(world)
                        .flatMap(
                                choice ->
                                        new Events(world, choice.empire()).strike(choice.event()));
        if (fact.isPresent()) {
            world.countStat(World.Stat.EVENTS, 1);
            world.announce(fact.get());
        }
    }
}
