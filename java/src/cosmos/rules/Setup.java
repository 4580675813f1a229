package cosmos.rules;

import cosmos.core.Dice;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Effect;

/**
 * What decides a new game, and the three ways in which a world comes to be: empty for the loader,
 * new, or as a copy.
 *
 * <p>Invariant: its bus then carries the rules' own listeners and no others.
 *
 * <p>Specification: docs/spec/rules.md, "A new game".
 */
public record Setup(
        Edition edition, Difficulty difficulty, long seed, Galaxy.Sizes sizes, boolean hasHuman) {
    /** The galaxy with nothing owned and nothing flying: where a new game and a load both start. */
    public World createEmptyWorld() {
        Dice dice = new Dice(seed);
        World world =
                new World(
                        edition,
                        difficulty,
                        Galaxy.generateGalaxy(edition, dice, sizes),
                        dice,
                        hasHuman);
        for (Empire empire : world.empires()) {
            int bonus = new Outlook(world, empire).difficultyBonus();
            empire.addBonus(Effect.INCOME, bonus);
            empire.addBonus(Effect.SCIENCE, bonus);
        }
        Diplomacy.subscribeGrudges(world);
        return world;
    }

    public World createWorld() {
        World world = createEmptyWorld();
        for (Empire empire : world.empires()) {
            Planet homeworld = world.planet(empire.seat().number());
            empire.holdings()
                    .replacePlanet(
                            homeworld,
                            new Planet.State(edition.startLevels(), false, homeworld.richness()));
            empire.holdings().addShips(world.system(empire.home()), edition.startShips());
            empire.gain(edition.startResources());
        }
        Sight.exploreAround(world, world.player().home());
        Sight.rememberStart(world);
        return world;
    }

    /** Playing the copy neither changes the original nor reaches those who listen to it. */
    public static World copyWorld(World original) {
        World copy = new World(original);
        Diplomacy.subscribeGrudges(copy);
        return copy;
    }
}
