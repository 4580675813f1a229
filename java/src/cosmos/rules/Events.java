package cosmos.rules;

import static cosmos.rules.Limits.MAX_RICHNESS;
import static cosmos.rules.Limits.addCapped;

import cosmos.core.Dice;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Event;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Unit;

import java.util.Optional;

/** Random events. Each strike returns its fact, or nothing if it had no effect to apply. */
final class Events {
    record Choice(int seat, Event event) {}

    private static final int EVENT_CHANCE = 40;
    private static final Amounts BOUNTY = new Amounts(20, 10, 0);
    private static final Amounts BOOM = new Amounts(0, 20, 10);
    private static final Ships DERELICTS = Ships.of(Unit.FRIGATE, 2);

    private Events() {}

    /** Whether an event happens, to which of the set of living seats, and which. */
    static Optional<Choice> chooseEvent(Dice dice, int turn, int living) {
        if (!dice.chance(EVENT_CHANCE)) {
            return Optional.empty();
        }
        int remaining = living;
        for (int skipped = dice.below(Integer.bitCount(living)); skipped > 0; skipped--) {
            remaining -= Integer.lowestOneBit(remaining);
        }
        int[] weights = new int[Event.ALL.length];
        for (Event event : Event.ALL) {
            weights[event.ordinal()] = turn >= event.fromTurn() ? event.weight() : 0;
        }
        Event event = Event.ALL[dice.pickWeighted(weights)];
        return Optional.of(new Choice(Integer.numberOfTrailingZeros(remaining), event));
    }

    private static Planet pickPlanet(World world, Empire empire) {
        return empire.planets.get(world.dice.below(empire.planets.size()));
    }

    /** The amount is the metal lost. */
    private static Fact strikeMeteor(World world, Empire empire) {
        Planet planet = pickPlanet(world, empire);
        int lost = Math.min(8 + world.dice.below(8), empire.resources.metal());
        empire.resources = empire.resources.minus(Amounts.of(Resource.METAL, lost));
        return new Fact.Struck(empire, Event.METEOR, planet, lost);
    }

    /** The amount is the index of the resource that grew richer. */
    private static Optional<Fact> strikeVein(World world, Empire empire) {
        Planet planet = pickPlanet(world, empire);
        int first = world.dice.below(Resource.ALL.length);
        for (int step = 0; step < Resource.ALL.length; step++) {
            int index = (first + step) % Resource.ALL.length;
            if (planet.richness.toList().get(index) < MAX_RICHNESS) {
                Amounts richer = planet.richness.plus(Amounts.of(Resource.ALL[index], 1));
                Holdings.replacePlanet(
                        world,
                        planet,
                        new Planet.State(empire, planet.levels, planet.besieged, richer));
                return Optional.of(new Fact.Struck(empire, Event.VEIN, planet, index));
            }
        }
        return Optional.empty();
    }

    private static Fact strikePirates(World world, Empire empire) {
        Sector sector = world.sectorOf(pickPlanet(world, empire));
        int size = world.turn / 6;
        Force pirates = Force.of(new Ships(2 + size, size / 2, size / 3, 0), 0, 0, 0);
        BattleRecord battle =
                Battle.engage(
                        world,
                        empire,
                        Battle.muster(empire, sector, sector.post(empire).forts),
                        pirates);
        boolean hadFleet = sector.hasFleet(empire);
        Battle.loseShips(world, empire, sector, battle, Side.FIRST);
        if (hadFleet) {
            Holdings.addShips(world, empire, sector.system, Ships.ZERO); // it lingers if empty
        }
        Battle.countBattle(world, battle);
        Amounts stock = empire.resources;
        Amounts loot = new Amounts(stock.metal() / 5, stock.gas() / 5, 0);
        empire.resources =
                Combat.hasWon(battle, Side.FIRST) ? stock.plus(BOUNTY) : stock.minus(loot);
        return new Fact.Raided(empire, sector.system, battle);
    }

    /** The amount is the progress gained. */
    private static Fact strikeBreakthrough(World world, Empire empire) {
        int gain = 6 + world.dice.below(7);
        empire.progress = addCapped(empire.progress, gain);
        return new Fact.Struck(empire, Event.BREAKTHROUGH, null, gain);
    }

    private static Optional<Fact> strikeUnrest(World world, Empire empire) {
        Planet planet = pickPlanet(world, empire);
        if (planet.levels.mine() == 0) {
            return Optional.empty();
        }
        Holdings.setLevel(world, planet, Building.MINE, planet.levels.mine() - 1);
        return Optional.of(new Fact.Struck(empire, Event.UNREST, planet, 0));
    }

    private static Fact strikeBoom(Empire empire) {
        empire.resources = empire.resources.plus(BOOM);
        return new Fact.Struck(empire, Event.BOOM, null, 0);
    }

    private static Fact strikeFlare(Empire empire) {
        empire.flare = true;
        return new Fact.Struck(empire, Event.FLARE, null, 0);
    }

    private static Fact strikeDerelict(World world, Empire empire) {
        Planet planet = pickPlanet(world, empire);
        Holdings.addShips(world, empire, planet.system, DERELICTS);
        return new Fact.Struck(empire, Event.DERELICT, planet, 0);
    }

    private static Optional<Fact> strike(World world, Empire empire, Event event) {
        return switch (event) {
            case METEOR -> Optional.of(strikeMeteor(world, empire));
            case VEIN -> strikeVein(world, empire);
            case PIRATES -> Optional.of(strikePirates(world, empire));
            case BREAKTHROUGH -> Optional.of(strikeBreakthrough(world, empire));
            case UNREST -> strikeUnrest(world, empire);
            case BOOM -> Optional.of(strikeBoom(empire));
            case FLARE -> Optional.of(strikeFlare(empire));
            case DERELICT -> Optional.of(strikeDerelict(world, empire));
        };
    }

    static void runEvent(World world) {
        Optional<Choice> choice = chooseEvent(world.dice, world.turn, world.living);
        if (choice.isEmpty()) {
            return;
        }
        Optional<Fact> fact =
                strike(world, world.empires[choice.get().seat()], choice.get().event());
        if (fact.isPresent()) {
            world.countStat(World.Stat.EVENTS, 1);
            world.announce(fact.get());
        }
    }
}
