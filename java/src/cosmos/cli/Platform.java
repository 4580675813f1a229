package cosmos.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cosmos.core.Text;
import cosmos.core.Unicode;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Where the JVM stands between the program and the system. It decodes arguments and encodes paths
 * by the locale, which loses bytes, and cannot tell whether one stream is a terminal. Linux has the
 * exact answers under /proc; elsewhere the JVM's must do.
 */
final class Platform {
    static final int INPUT = 0;
    static final int OUTPUT = 1;
    static final int ERROR = 2;

    private static final Path PROCESS = Path.of("/proc/self");
    private static final Path WORKING_DIRECTORY = PROCESS.resolve("cwd");
    private static final boolean HAS_PROC = Files.isDirectory(WORKING_DIRECTORY);

    /** Held, because the collector would close them. */
    private static final List<FileChannel> RESERVED = new ArrayList<>();

    private Platform() {}

    private static boolean isAscii(String text) {
        return US_ASCII.newEncoder().canEncode(text);
    }

    /** The arguments as UTF-8, whatever the locale. */
    static List<String> exactArguments(String[] decoded) {
        if (!HAS_PROC || isAscii(String.join("", decoded))) {
            return List.of(decoded);
        }
        try {
            // Each argument ends in a NUL, and the program's own come last.
            List<String> all =
                    Text.split(
                            Unicode.decode(Files.readAllBytes(PROCESS.resolve("cmdline"))), '\0');
            int end = all.size() - 1;
            return end > decoded.length ? all.subList(end - decoded.length, end) : List.of(decoded);
        } catch (IOException unreadable) {
            return List.of(decoded);
        }
    }

    /** A URI is the only way to give Java a file name as bytes. */
    private static Path exactName(String name) {
        if (isAscii(name)) {
            return Path.of(name);
        }
        String escaped = HexFormat.of().withPrefix("%").formatHex(Unicode.encode(name));
        return Path.of(URI.create("file:///" + escaped)).getFileName();
    }

    /** The file that the system would find by this path in UTF-8. */
    static Path pathOf(String path) throws IOException {
        if (path.isEmpty()) {
            throw new NoSuchFileException(path);
        }
        try {
            if (!HAS_PROC) {
                return Path.of(path);
            }
            // The JVM's own idea of the working directory has been through the locale too.
            Path resolved = path.startsWith("/") ? PROCESS.getRoot() : WORKING_DIRECTORY;
            for (String name : Text.split(path, '/')) {
                resolved = resolved.resolve(exactName(name));
            }
            // Java drops a final slash, which tells the system that only a directory will do.
            return path.endsWith("/") ? resolved.resolve(".") : resolved;
        } catch (InvalidPathException invalid) {
            throw new IOException(invalid);
        }
    }

    /** {@link ProcessHandle} is slow to start. */
    static String processId() throws IOException {
        return HAS_PROC
                ? Files.readSymbolicLink(PROCESS).toString()
                : Long.toString(ProcessHandle.current().pid());
    }

    /** The path that a descriptor is open on, where the system tells. */
    private static Optional<String> fileOf(int descriptor) {
        try {
            return Optional.of(
                    Files.readSymbolicLink(PROCESS.resolve("fd/" + descriptor)).toString());
        } catch (IOException | UnsupportedOperationException unknown) {
            return Optional.empty();
        }
    }

    static boolean isTerminal(int descriptor) {
        Optional<String> file = fileOf(descriptor);
        if (file.isEmpty()) {
            return System.console() != null;
        }
        String device = file.get();
        return device.startsWith("/dev/pts/")
                || device.startsWith("/dev/tty")
                || device.equals("/dev/console");
    }

    /** Started without standard input, the JVM opens its own library in that place. */
    static boolean lacksInput() {
        return fileOf(INPUT).orElse("").equals(System.getProperty("java.home") + "/lib/modules");
    }

    /** Fills the places of closed standard streams, which the next file opened would take. */
    static void reserveStreams() throws IOException {
        while (RESERVED.size() <= ERROR) {
            RESERVED.add(FileChannel.open(Path.of("/dev/null")));
        }
    }

    /** The exception has only words, which follow the locale, so it is held against a known one. */
    static boolean isClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException known) {
            return Objects.equals(known.getMessage(), failure.getMessage());
        }
    }

    /** Java cannot wait for a non-blocking standard stream, only try it again. */
    static void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
    }
}
