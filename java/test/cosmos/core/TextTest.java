package cosmos.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;

class TextTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "-", "-0", "+5", "1_0", "1e3", "0x10", "5x", "٥", "00000000005"})
    void whatOnlyALibraryCallsANumberIsRefused(String word) {
        assertEquals(OptionalLong.empty(), Words.parseNumber(word, -1, 1000));
    }

    @Test
    void onlyFourSpacesSplitAndOnlyAsciiChangesCase() {
        assertEquals(
                List.of("quit", "İ", "a\u2003b"),
                Words.splitWords("\tQUIT\u00A0İ\u202F A\u2003B "));
    }

    @Test
    void strayBytesAreKeptButAreNeitherTextNorShown() {
        // A cut character, an encoded surrogate, then a whole character of four bytes.
        byte[] bytes = HexFormat.of().parseHex("e28261eda080f09f9a80");
        String decoded = Unicode.decode(bytes);
        assertArrayEquals(bytes, Unicode.encode(decoded));
        assertFalse(Unicode.isText(decoded));
        assertEquals("��a���🚀", Unicode.printable(decoded, 7));
    }
}
