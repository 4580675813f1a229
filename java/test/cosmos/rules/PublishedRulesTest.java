package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.rules.TablesGenerated.TURN_LIMIT;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cosmos.core.Dice;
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

    private final World world = World.createEmptyWorld(7, new Galaxy.Sizes(30, 4), false);
    private final Empire first = world.empire(0);
    private final Empire second = world.empire(1);

    @Test
    void eventsOfSeedSeven() {
        Dice dice = new Dice(7);
        List<String> events = new ArrayList<>();
        for (int turn = 1; turn <= 12; turn++) {
            String when = turn + " ";
            Events.chooseEvent(dice, turn, 0b1111)
                    .ifPresent(
                            choice -> events.add(when + choice.event().id() + " " + choice.seat()));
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

        int[] counts = new int[Event.ALL.length];
        for (int roll = 0; roll < 1000; roll++) {
            Events.chooseEvent(dice, TURN_LIMIT, 0b1111)
                    .ifPresent(choice -> counts[choice.event().ordinal()]++);
        }
        assertArrayEquals(new int[] {70, 53, 78, 58, 30, 50, 28, 28}, counts);
    }

    @Test
    void shipsCrossOneLaneInATurn() {
        int farthest = world.galaxy.nearest(0)[world.galaxy.systemCount() - 1];
        int[] chain = new int[4];
        for (int link = 1; link < chain.length; link++) {
            chain[link] = world.galaxy.nextStep(chain[link - 1], farthest);
            first.orders.add(new Order(chain[link - 1], chain[link], chain[link], THREE));
        }
        Holdings.addShips(world, first, chain[0], THREE);
        Movement.moveFleets(world);
        int[] held =
                Arrays.stream(chain)
                        .map(system -> world.sector(system).ships(first).total())
                        .toArray();
        assertArrayEquals(new int[] {0, 3, 0, 0}, held);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 77", "0, 2, 124"})
    void peaceWishWithAnotherWar(int power, int grudge, int wish) {
        first.personality = Personality.WARLORD;
        assertEquals(40, first.personality.peace());
        first.enemies = bit(1) | bit(2);
        first.fleetStrength = power;
        first.grudge[second.seat] = grudge;
        assertEquals(wish, Diplomacy.peaceWish(world, first, second));
    }

    @Test
    void peaceHoldsForAWhile() {
        assertEquals(Refusal.NONE, Diplomacy.declareWar(world, first, second));
        world.turn = 4;
        assertEquals(Refusal.NONE, Diplomacy.proposePeace(world, first, second));
        world.turn = 5;
        assertEquals(Refusal.TRUCE, Diplomacy.declareWar(world, first, second));
        world.turn = 9;
        assertEquals(Refusal.NONE, Diplomacy.declareWar(world, first, second));
    }

    private static void give(
            Empire empire, List<Planet> planets, int techs, int power, int produced) {
        empire.planets.addAll(planets);
        empire.techs.addAll(List.of(Technology.ALL).subList(0, techs));
        empire.fleetStrength = power;
        empire.produced = produced;
    }

    @Test
    void theEarlierOfTheBestLivingScoresWins() {
        give(world.empire(0), world.planets().subList(0, 4), 8, 300, 2000);
        give(world.empire(1), world.planets().subList(4, 9), 9, 400, 3000);
        give(world.empire(2), world.planets().subList(9, 12), 11, 450, 3120);
        give(world.empire(3), world.planets().subList(12, 20), 14, 900, 6000);
        world.living &= ~bit(3);
        assertEquals(
                List.of(168, 219, 219, 404),
                world.empires().stream().map(Victory::empireScore).toList());
        assertEquals(
                Optional.of(new Victory(Ending.POINTS, second, TURN_LIMIT)),
                Victory.judge(world, TURN_LIMIT));
    }

    @Test
    void scienceComesBeforeEconomy() {
        second.produced = 9800;
        assertEquals(Ending.ECONOMY, Victory.judge(world, 50).orElseThrow().kind());
        Tech.learnTech(second, Technology.STARGATE);
        assertEquals(Ending.SCIENCE, Victory.judge(world, 50).orElseThrow().kind());
    }
}
