package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;

import static java.nio.charset.StandardCharsets.UTF_8;

import cosmos.core.Unicode;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Standard output, standard error and the exit status. It writes to channels, because {@code
 * System.out} encodes by the locale, hides failures and loses bytes to a non-blocking pipe.
 */
final class Console implements Thread.UncaughtExceptionHandler {
    private static final int EXIT_DONE = 0;
    private static final int EXIT_REFUSED = 1;
    private static final int EXIT_USAGE = 2;
    private static final int EXIT_CRASHED = 70;

    private final Screen screen = new Screen();

    private final FileChannel output = new FileOutputStream(FileDescriptor.out).getChannel();
    private final FileChannel error = new FileOutputStream(FileDescriptor.err).getChannel();
    private int status = EXIT_DONE;

    Screen screen() {
        return screen;
    }

    /** Waits for a slow reader. */
    static void writeAll(FileChannel channel, byte[] bytes) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        while (rest.hasRemaining()) {
            if (channel.write(rest) == 0) {
                Platform.pause();
            }
        }
    }

    /**
     * Writes the screen and clears it. If that fails the program ends, quietly for a closed pipe.
     */
    void flushScreen() {
        try {
            writeAll(output, screen.clearScreen().getBytes(UTF_8));
        } catch (IOException failure) {
            if (Platform.isClosedPipe(failure)) {
                System.exit(EXIT_DONE);
            }
            refuseFile(screen.fill(Message.USAGE_STDOUT), screen.fill(Message.FILE_UNWRITABLE));
            exit();
        }
    }

    void printError(String text) {
        try {
            writeAll(error, text.getBytes(UTF_8));
        } catch (IOException ignored) {
            // There is nowhere left to say so.
        }
    }

    private void complain(String complaint) {
        printError("cosmos: " + complaint + "\n");
    }

    /** Sets the exit status for something that was refused and has been told of. */
    void noteRefusal() {
        status = EXIT_REFUSED;
    }

    void refuse(String complaint) {
        complain(complaint);
        noteRefusal();
    }

    void refuseFile(String name, String reason) {
        refuse(Unicode.printable(name, MAX_LINE_BYTES) + ": " + reason);
    }

    void refuseUsage(String mistake) {
        complain(mistake + "\n" + screen.fill(Message.USAGE_HINT));
        status = EXIT_USAGE;
    }

    void exit() {
        System.exit(status);
    }

    /** For a lack of memory, or a fault in the program: one line in place of a stack trace. */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        complain(failure.toString());
        System.exit(EXIT_CRASHED);
    }
}
