package cosmos.rules;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cosmos.rules.Empire.Relation;
import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Event;
import cosmos.rules.TablesGenerated.Personality;
import cosmos.rules.TablesGenerated.Refusal;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The small examples of the course that the game comes from. */
class PublishedRulesTest {
    private static final Ships THREE = Ships.of(Unit.INTERCEPTOR, 3);

    private static final Edition EDITION = Edition.firstEdition();

    private final World world =
            new Setup(EDITION, Difficulty.NORMAL, 7, Galaxy.Sizes.of(30, 4), false)
                    .createEmptyWorld();
    private final Empire first = world.player();
    private final Empire second = world.empire(Seat.SECOND);
    private final Diplomacy diplomacy = new Diplomacy(world, first);
    private final Victory victory = new Victory(world);

    private void goToTurn(int turn) {
        world.resumeAt(turn, world.dice().state());
    }

    @Test
    void eventsOfSeedSeven() {
        world.resumeAt(1, 7);
        List<String> events = new ArrayList<>();
        for (int turn = 1; turn <= 12; turn++) {
            goToTurn(turn);
            String when = turn + " ";
            Events.chooseEvent(world)
                    .ifPresent(
                            choice ->
                                    events.add(
                                            when
                                                    + choice.event().id()
                                                    + " "
                                                    + choice.empire().seat().number()));
        }
        assertEquals(
                List.of(
                        "1 boom 2",
                        "2 breakthrough 3",
                        "3 vein 3",
                        "4 boom 3",
                        "8 pirates 2",
                        "9 breakthrough 0"),
                events);

        goToTurn(EDITION.turnLimit());
        int[] counts = new int[Event.ALL.size()];
        for (int roll = 0; roll < 1000; roll++) {
            Events.chooseEvent(world).ifPresent(choice -> counts[choice.event().ordinal()]++);
        }
        assertArrayEquals(new int[] {70, 53, 78, 58, 30, 50, 28, 28}, counts);
    }

    @Test
    void shipsCrossOneLaneInATurn() {
        int farthest = world.galaxy().nearest(0)[world.galaxy().systemCount() - 1];
        int[] chain = new int[4];
        for (int link = 1; link < chain.length; link++) {
            chain[link] = world.galaxy().nextStep(chain[link - 1], farthest);
            first.addOrder(new Order(chain[link - 1], chain[link], chain[link], THREE));
        }
        first.holdings().addShips(world.system(chain[0]), THREE);
        Movement.moveFleets(world);
        int[] held =
                Arrays.stream(chain)
                        .map(system -> world.system(system).ships(first.seat()).total())
                        .toArray();
        assertArrayEquals(new int[] {0, 3, 0, 0}, held);
    }

    @ParameterizedTest
    @CsvSource({"5, 1, 77", "0, 2, 124"})
    void peaceWishWithAnotherWar(int ships, int grudge, int wish) {
        first.setPersonality(Personality.WARLORD);
        assertEquals(40, EDITION.personality(first.personality()).peace());
        first.setRelation(second, new Relation(true, 0, grudge, 0));
        first.setRelation(world.empire(Seat.THIRD), new Relation(true, 0, 0, 0));
        // A power of 20 against 19 is a ratio of exactly 100.
        first.holdings().addShips(world.system(0), Ships.of(Unit.INTERCEPTOR, ships));
        second.holdings().addShips(world.system(1), new Ships(3, 1, 0, 0));
        assertEquals(wish, diplomacy.peaceWish(second));
    }

    @Test
    void peaceHoldsForAWhile() {
        assertEquals(Optional.empty(), diplomacy.declareWar(second));
        goToTurn(4);
        assertEquals(Optional.empty(), diplomacy.proposePeace(second));
        goToTurn(5);
        assertEquals(Optional.of(Refusal.TRUCE), diplomacy.declareWar(second));
        goToTurn(9);
        assertEquals(Optional.empty(), diplomacy.declareWar(second));
    }

    /** The technologies are given without their bonuses, so that the power is that of the ships. */
    private void give(Seat seat, List<Planet> planets, int techs, int power, int produced) {
        Empire empire = world.empire(seat);
        planets.forEach(
                planet ->
                        empire.holdings()
                                .replacePlanet(
                                        planet,
                                        new Planet.State(Levels.ZERO, false, Amounts.ZERO)));
        Technology.ALL
                .subList(0, techs)
                .forEach(tech -> empire.addTech(tech, EDITION.tech(Technology.ROBOTICS)));
        empire.holdings().addShips(world.system(0), Ships.of(Unit.FRIGATE, power / 10));
        empire.addProduced(produced);
    }

    @Test
    void theEarlierOfTheBestLivingScoresWins() {
        give(Seat.PLAYER, world.planets().subList(0, 4), 8, 300, 2000);
        give(Seat.SECOND, world.planets().subList(4, 9), 9, 400, 3000);
        give(Seat.THIRD, world.planets().subList(9, 12), 11, 450, 3120);
        give(Seat.FOURTH, world.planets().subList(12, 20), 14, 900, 6000);
        world.empire(Seat.FOURTH).destroy();
        assertEquals(
                List.of(168, 219, 219, 404),
                world.empires().stream().map(victory::empireScore).toList());
        assertEquals(
                Optional.of(new Outcome(Ending.POINTS, Seat.SECOND, EDITION.turnLimit())),
                victory.judge(EDITION.turnLimit()));
    }

    @Test
    void scienceComesBeforeEconomy() {
        second.addProduced(9800);
        assertEquals(Ending.ECONOMY, victory.judge(50).orElseThrow().kind());
        new Tech(world, second).learnTech(Technology.STARGATE);
        assertEquals(Ending.SCIENCE, victory.judge(50).orElseThrow().kind());
    }
}
