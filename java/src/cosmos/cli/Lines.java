package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;

import static java.nio.charset.StandardCharsets.UTF_8;

import cosmos.core.Unicode;
import cosmos.ui.CatalogueGenerated.Message;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/** Lines end in LF, CR LF or CR, and a byte order mark before the first is dropped. */
final class Lines {
    private static final int NO_BYTE = -1;
    private static final byte[] MARK = Unicode.BYTE_ORDER_MARK.getBytes(UTF_8);

    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(MAX_LINE_BYTES).flip();

    /** With room for one byte more than the limit. */
    private final ByteBuffer line;

    private long number;
    private boolean afterReturn;
    private boolean skipping;
    private boolean ended;
    private boolean unreadable;

    Lines(FileChannel channel, int limit) {
        this.channel = channel;
        line = ByteBuffer.allocate(limit + 1);
    }

    static Lines ofStandardInput() {
        Lines lines =
                new Lines(new FileInputStream(FileDescriptor.in).getChannel(), MAX_LINE_BYTES);
        lines.unreadable = Platform.lacksInput();
        return lines;
    }

    /** Of the last line read, from 1. */
    long number() {
        return number;
    }

    private int nextByte() throws IOException {
        while (!buffer.hasRemaining() && !ended) {
            int length = channel.read(buffer.clear());
            buffer.flip();
            ended = length < 0;
            if (length == 0) {
                Platform.pause();
            }
        }
        return ended ? NO_BYTE : Byte.toUnsignedInt(buffer.get());
    }

    /** Gives every line end as LF. It never waits to see what follows a CR. */
    private int nextFoldedByte() throws IOException {
        int next = nextByte();
        if (next == '\n' && afterReturn) {
            next = nextByte();
        }
        afterReturn = next == '\r';
        return afterReturn ? '\n' : next;
    }

    private byte[] bytesSoFar() {
        return Arrays.copyOf(line.array(), line.position());
    }

    private Line collectLine() throws IOException {
        while (skipping) {
            skipping = nextFoldedByte() != '\n' && !ended;
        }
        line.clear();
        boolean mayHaveMark = ++number == 1;
        while (line.hasRemaining()) {
            int next = nextFoldedByte();
            if (next == '\n' || next == NO_BYTE) {
                break;
            }
            line.put((byte) next);
            if (mayHaveMark
                    && line.position() == MARK.length
                    && Arrays.equals(bytesSoFar(), MARK)) {
                line.clear();
                mayHaveMark = false;
            }
        }
        skipping = !line.hasRemaining();
        return classify(bytesSoFar(), mayHaveMark);
    }

    private Line classify(byte[] bytes, boolean startsInput) {
        if (ended && bytes.length == 0) {
            return Line.without(Line.Status.END);
        }
        if (startsInput && Unicode.looksLikeUtf16(bytes)) {
            return Line.without(Line.Status.UTF16);
        }
        if (skipping) {
            return Line.without(Line.Status.TOO_LONG);
        }
        String text = Unicode.decode(bytes);
        return Unicode.isText(text)
                ? new Line(Line.Status.OK, text)
                : Line.without(Line.Status.NOT_TEXT);
    }

    /** A line past the limit is refused at once, and its rest is skipped by the next call. */
    Line readLine() {
        try {
            return unreadable ? Line.without(Line.Status.UNREADABLE) : collectLine();
        } catch (IOException failure) {
            return Line.without(Line.Status.UNREADABLE);
        }
    }

    /** Complains if this is why reading stopped before the end. */
    static void finishReading(Console console, String name, Line last) {
        if (last.status() == Line.Status.UTF16) {
            console.refuseFile(name, console.screen().fill(Message.FAULT_UTF16));
        } else if (last.status() == Line.Status.UNREADABLE) {
            console.refuseFile(name, console.screen().fill(Message.FILE_UNREADABLE));
        }
    }
}
