package cosmos.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.ui.CatalogueGenerated.Message;

import java.io.IOException;
import java.nio.channels.FileChannel;

/** A file written as the program goes: a recording or a trace. Until opened, its text waits. */
final class Log {
    private static final int MAX_PENDING = 64 * 1024;

    private final Console console;
    private final StringBuilder pending = new StringBuilder();
    private String path;
    private FileChannel channel;
    private boolean failed;

    Log(Console console) {
        this.console = console;
    }

    private void refuse() {
        console.refuseFile(path, console.screen().fill(Message.FILE_UNWRITABLE));
    }

    /** Touches nothing. False, after a complaint, if the option's file could not be opened. */
    static boolean checkLog(Console console, Options options, Option option) {
        String path = options.optionValue(option);
        if (path == null || Paths.canWrite(path)) {
            return true;
        }
        console.refuseFile(path, console.screen().fill(Message.FILE_UNWRITABLE));
        return false;
    }

    /** Opens the option's file, if it was given. False, after a complaint, if that fails. */
    boolean openLog(Options options, Option option) {
        path = options.optionValue(option);
        try {
            if (path != null) {
                Platform.reserveStreams();
                channel = WholeFiles.createFile(Platform.pathOf(path));
            }
            return true;
        } catch (IOException failure) {
            refuse();
            return false;
        }
    }

    boolean isOpen() {
        return channel != null;
    }

    /** Puts text before all that waits. The log must not be open yet. */
    void prepend(String text) {
        pending.insert(0, text);
    }

    void append(String text) {
        if (pending.append(text).length() > MAX_PENDING && isOpen()) {
            flushLog();
        }
    }

    /** A failure does not stop the game. It is told when the log is closed. */
    void flushLog() {
        try {
            if (isOpen() && !failed) {
                Console.writeAll(channel, pending.toString().getBytes(UTF_8));
            }
        } catch (IOException failure) {
            failed = true;
        }
        pending.setLength(0);
    }

    void closeLog() {
        if (!isOpen()) {
            return;
        }
        flushLog();
        try {
            channel.close();
        } catch (IOException failure) {
            failed = true;
        }
        if (failed) {
            refuse();
        }
    }
}
