package cosmos.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

import java.util.List;

class PublishedLayoutTest {
    @Test
    void standings() {
        assertEquals(
                "A Terran Empire              7  13   376",
                Empires.standing(List.of("A Terran Empire", 7, 13, 376)));
        assertEquals(
                "C Lyra Union                 0   3    38",
                Empires.standing(List.of("C Lyra Union", 0, 3, 38)));
    }

    @Test
    void proseWrapsAtSixtyColumns() {
        Screen screen = new Screen();
        String fullLine = "я".repeat(58) + " b";
        screen.printProse(fullLine + " c", 0);
        assertEquals(fullLine + "\nc\n", screen.clearScreen());
    }
}
