package cosmos.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Answers from outside the reference, which can catch a fault that all ports share. */
class PublishedNumbersTest {
    private static final String SAVE_LINES =
            """
            format=COSMOS
            version=1
            seed=2026
            turn=12
            empires=3
            empire.0=5,3120,9
            empire.1=4,2750,7
            empire.2=3,4180,10
            """;

    @ParameterizedTest
    @CsvSource({
        "ab, 3105",
        "ba, 3135",
        "abc, 96354",
        "turn=12, 408655515",
        "turn=21, 408655545",
        "seed=2026, 801283199",
        "COSMOS, 993660451",
        "Größe, 69209585",
        "Ход 5, 13243881",
        "🚀, 1773027"
    })
    void checksumOfText(String text, long sum) {
        assertEquals(sum, Checksum.checksum(text));
    }

    @Test
    void checksumNoticesAnEdit() {
        assertEquals(987468948, Checksum.checksum(SAVE_LINES));
        assertEquals(410613307, Checksum.checksum(SAVE_LINES.replace("3120", "99999")));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1144304738 1416247 958946056",
        "7, 50271532 266108690 4195786334 3002305430 2239590375",
        "4294967295, 3850105811 813802916 3073704848"
    })
    void firstDraws(long seed, String draws) {
        Dice dice = new Dice(seed);
        for (String draw : draws.split(" ")) {
            assertEquals(Long.parseLong(draw), dice.draw());
        }
    }
}
