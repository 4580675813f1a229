package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_SAVE_BYTES;

import static java.nio.file.Files.createDirectory;
import static java.nio.file.Files.deleteIfExists;
import static java.nio.file.Files.exists;
import static java.nio.file.Files.isDirectory;
import static java.nio.file.Files.move;
import static java.nio.file.Files.newDirectoryStream;

import cosmos.save.Content;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole files, by paths as the user typed them. No words of the runtime's get past here. */
final class WholeFiles {
    private static final String LEFTOVER =
            "(?:slot[0-3]|backup|game-[0-9]+-[0-9]+)\\.sav\\.([1-9][0-9]{0,8})\\.tmp";

    private WholeFiles() {}

    private static boolean isPresent(String path) {
        try {
            return exists(Platform.pathOf(path));
        } catch (IOException invalid) {
            return false;
        }
    }

    /** Opens a file that is not a directory. */
    static FileChannel openFile(String path) throws IOException {
        Path file = Platform.pathOf(path);
        if (isDirectory(file)) {
            throw new FileSystemException(path);
        }
        return FileChannel.open(file);
    }

    /** Why opening or reading a file failed. */
    static Content.Status failureOf(String path) {
        return isPresent(path) ? Content.Status.UNREADABLE : Content.Status.MISSING;
    }

    /** Stops reading as soon as the file is known to be larger than a save may be. */
    static Content readFile(String path) {
        try (InputStream input = Channels.newInputStream(openFile(path))) {
            byte[] bytes = input.readNBytes(MAX_SAVE_BYTES + 1);
            return bytes.length > MAX_SAVE_BYTES
                    ? Content.failed(Content.Status.TOO_LARGE)
                    : Content.of(bytes);
        } catch (IOException failure) {
            return Content.failed(failureOf(path));
        }
    }

    private static void makeDirectories(Path directory) {
        if (directory == null || isDirectory(directory)) {
            return;
        }
        makeDirectories(directory.getParent());
        try {
            createDirectory(directory);
        } catch (IOException ignored) {
            // Another process may have made it. If not, the write will fail and say so.
        }
    }

    /** A program that was killed left it. The temporary file of a running one is still in use. */
    private static boolean isLeftover(String name) {
        if (!name.endsWith(".tmp")) {
            return false;
        }
        Matcher parts = Pattern.compile(LEFTOVER).matcher(name);
        return parts.matches() && ProcessHandle.of(Long.parseLong(parts.group(1))).isEmpty();
    }

    private static void clearLeftovers(Path directory) {
        try (DirectoryStream<Path> entries = newDirectoryStream(directory)) {
            for (Path entry : entries) {
                if (isLeftover(entry.getFileName().toString()) && !isDirectory(entry)) {
                    deleteIfExists(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // They do no harm, and the next write tries again.
        }
    }

    static FileChannel createFile(Path file) throws IOException {
        return FileChannel.open(
                file,
                StandardOpenOption.WRITE,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING);
    }

    /** Replaces the file with all the bytes or leaves it as it was, whenever the program dies. */
    static void replaceFile(String path, byte[] bytes) throws IOException {
        Path file = Platform.pathOf(path);
        Path temporary = Platform.pathOf(path + "." + Platform.processId() + ".tmp");
        makeDirectories(file.getParent());
        clearLeftovers(file.getParent());
        try {
            try (FileChannel channel = createFile(temporary)) {
                Console.writeAll(channel, bytes);
                channel.force(true);
            }
            move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            deleteIfExists(temporary);
            throw failure;
        }
    }
}
