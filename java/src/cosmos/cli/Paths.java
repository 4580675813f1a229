package cosmos.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a path leads, found without touching any file. */
final class Paths {
    private static final int MAX_LINKS = 40;
    private static final int TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    private Paths() {}

    /** Where a file would be created: links are followed even if they lead to nothing yet. */
    private static Path findPlace(Path given) throws IOException {
        Path path = given.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS && Files.isSymbolicLink(path); links++) {
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    private static boolean isDevice(Path file) throws IOException {
        return ((int) Files.getAttribute(file, "unix:mode") & TYPE_BITS) == CHARACTER_DEVICE;
    }

    /** Also for a file that does not exist yet. Never for a device, which holds nothing to lose. */
    static boolean isSameFile(String first, String second) {
        try {
            Path one = Platform.pathOf(first);
            Path other = Platform.pathOf(second);
            if (Files.exists(one)) {
                return !isDevice(one) && Files.isSameFile(one, other);
            }
            Path place = findPlace(one);
            Path otherPlace = findPlace(other);
            return first.equals(second)
                    || (place.getFileName().equals(otherPlace.getFileName())
                            && Files.exists(place.getParent())
                            && Files.isSameFile(place.getParent(), otherPlace.getParent()));
        } catch (IOException missing) {
            return false;
        }
    }

    static boolean isRegularFile(String path) {
        try {
            return Files.isRegularFile(Platform.pathOf(path));
        } catch (IOException invalid) {
            return false;
        }
    }

    static boolean canWrite(String path) {
        try {
            Path file = Platform.pathOf(path);
            return Files.exists(file)
                    ? !Files.isDirectory(file) && Files.isWritable(file)
                    : Files.isWritable(findPlace(file).resolveSibling("."));
        } catch (IOException invalid) {
            return false;
        }
    }
}
