package cosmos.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Bytes from outside as strings. A byte that starts no UTF-8 character is kept as a lone surrogate,
 * which no text can hold, so that nothing is lost and it can be refused or shown later.
 */
public final class Unicode {
    public static final String BYTE_ORDER_MARK = "\uFEFF";
    public static final char ESCAPE = '\u001B';

    private static final int STRAY_BYTES = 0xDC00;
    private static final char REPLACEMENT = '\uFFFD';

    private Unicode() {}

    public static String decode(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer output = CharBuffer.allocate(bytes.length);
        while (decoder.decode(input, output, true).isError()) {
            output.put((char) (STRAY_BYTES + Byte.toUnsignedInt(input.get())));
        }
        return output.flip().toString();
    }

    /** The bytes that {@link #decode} was given. */
    public static byte[] encode(String string) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int character : charactersOf(string)) {
            if (isStrayByte(character)) {
                bytes.write(character - STRAY_BYTES);
            } else {
                bytes.writeBytes(Character.toString(character).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    /** The code points. */
    static int[] charactersOf(String string) {
        int[] characters = new int[string.codePointCount(0, string.length())];
        int offset = 0;
        for (int index = 0; index < characters.length; index++) {
            characters[index] = string.codePointAt(offset);
            offset += Character.charCount(characters[index]);
        }
        return characters;
    }

    private static boolean isStrayByte(int character) {
        return character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE;
    }

    public static boolean isText(String string) {
        for (int character : charactersOf(string)) {
            if (character == 0 || isStrayByte(character)) {
                return false;
            }
        }
        return true;
    }

    public static boolean looksLikeUtf16(byte[] bytes) {
        if (bytes.length < 2) {
            return false;
        }
        char first = ByteBuffer.wrap(bytes).getChar();
        return first == 0xFFFE || first == 0xFEFF || (bytes[0] == 0) != (bytes[1] == 0);
    }

    /** The number of characters, leaving out colour codes. */
    public static int widthOf(String string) {
        int width = 0;
        boolean inCode = false;
        for (int character : charactersOf(string)) {
            if (inCode || character == ESCAPE) {
                inCode = character != 'm';
            } else {
                width++;
            }
        }
        return width;
    }

    private static boolean isUnprintable(int character) {
        return (Character.isISOControl(character) && character != '\t')
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069)
                || isStrayByte(character);
    }

    /** At most {@code limit} characters, none of which can command a terminal. */
    public static String printable(String string, int limit) {
        int[] characters = charactersOf(string);
        StringBuilder shown = new StringBuilder();
        for (int index = 0; index < Math.min(characters.length, limit); index++) {
            shown.appendCodePoint(
                    isUnprintable(characters[index]) ? REPLACEMENT : characters[index]);
        }
        return shown.append(characters.length > limit ? "..." : "").toString();
    }
}
