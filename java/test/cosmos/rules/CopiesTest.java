package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_EMPIRES;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cosmos.rules.TablesGenerated.Difficulty;
import cosmos.save.Writer;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.ArrayList;
import java.util.List;

/** A copy of a world is a game of its own. */
class CopiesTest {
    private static void play(World world, int turns) {
        for (int played = 0; played < turns && !Victory.isOver(world); played++) {
            Turn.playTurn(world, true, (same, turn, phase) -> {});
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 2", "2, 17", "3, 26"})
    void aCopyPlaysApartAndAlike(long seed, int turnsBefore) {
        Edition edition = Edition.newestEdition();
        World original =
                new Setup(edition, Difficulty.HARD, seed, Galaxy.Sizes.of(15, MAX_EMPIRES), true)
                        .createWorld();
        play(original, turnsBefore);
        List<Fact> heard = new ArrayList<>();
        original.subscribe(Fact.class, heard::add);
        String before = Writer.writeState(original);

        World copy = Setup.copyWorld(original);
        assertEquals(before, Writer.writeState(copy));
        play(copy, edition.turnLimit());
        assertEquals(before, Writer.writeState(original));
        assertEquals(List.of(), heard);

        play(original, edition.turnLimit());
        assertEquals(Writer.writeState(original), Writer.writeState(copy));
        assertFalse(heard.isEmpty());
    }
}
