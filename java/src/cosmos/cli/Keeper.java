package cosmos.cli;

import cosmos.save.Content;
import cosmos.save.Lineage;
import cosmos.save.Slot;
import cosmos.save.Storage;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Keeps what a write to the autosave or the backup would destroy. It works beneath the recorder, to
 * which its changes look like another program's, so a replay needs none of this.
 */
final class Keeper implements Storage {
    private final Storage storage;

    /** For games that are set aside. Null if the slots are in memory. */
    private final String directory;

    /** Gives the save that the running game was loaded from. */
    private final Supplier<byte[]> origin;

    private byte[] autosaved = {};

    Keeper(Storage storage, String directory, Supplier<byte[]> origin) {
        this.storage = storage;
        this.directory = directory;
        this.origin = origin;
    }

    private String freePath(Lineage game) {
        for (int number = 1; ; number++) {
            String path =
                    directory + "/game-" + game.peekSeed().getAsLong() + "-" + number + ".sav";
            Content held = WholeFiles.readFile(path);
            if (held.status() == Content.Status.MISSING
                    || game.continues(new Lineage(held.bytes()))) {
                return path;
            }
        }
    }

    private boolean setAside(byte[] save) {
        Lineage game = new Lineage(save);
        try {
            if (directory != null && game.peekSeed().isPresent()) {
                WholeFiles.replaceFile(freePath(game), save);
            }
            return true;
        } catch (IOException failure) {
            return false;
        }
    }

    private boolean keepSave(byte[] save, Lineage running) {
        Content backup = storage.read(Slot.BACKUP);
        if (!backup.isOk() && backup.status() != Content.Status.MISSING) {
            return false;
        }
        if (backup.isSameAs(Content.of(save))) {
            return true;
        }
        Lineage previous = new Lineage(backup.bytes());
        boolean taken =
                previous.peekSeed().isPresent() && !Arrays.equals(backup.bytes(), origin.get());
        if (taken && running.isSameGalaxy(new Lineage(save))) {
            return setAside(save);
        }
        boolean free = running.continues(previous) || setAside(backup.bytes());
        return free && storage.write(Slot.BACKUP, save);
    }

    /** In memory nothing can be set aside, so keeping one game would only cost another. */
    private boolean isFull() {
        return directory == null && storage.read(Slot.BACKUP).status() != Content.Status.MISSING;
    }

    /** The running game may replace a later turn of its own, or the same turn with fewer orders. */
    private boolean makeRoom(Lineage running) {
        Content content = storage.read(Slot.AUTO);
        if (!content.isOk()) {
            return content.status() == Content.Status.MISSING;
        }
        Lineage held = new Lineage(content.bytes());
        boolean isOwn =
                Arrays.equals(content.bytes(), origin.get())
                        || (Arrays.equals(content.bytes(), autosaved)
                                && (held.isSameGame(new Lineage(origin.get()))
                                        || held.isSameGame(running)));
        return isOwn || running.continues(held) || isFull() || keepSave(content.bytes(), running);
    }

    private boolean writeAutosave(byte[] bytes) {
        if (!makeRoom(new Lineage(bytes)) || !storage.write(Slot.AUTO, bytes)) {
            return false;
        }
        autosaved = bytes;
        return true;
    }

    @Override
    public Content read(Slot slot) {
        return storage.read(slot);
    }

    @Override
    public Content readNamed(String path) {
        return storage.readNamed(path);
    }

    @Override
    public boolean write(Slot slot, byte[] bytes) {
        return switch (slot) {
            case AUTO -> writeAutosave(bytes);
            case BACKUP -> keepSave(bytes, new Lineage(origin.get()));
            default -> storage.write(slot, bytes);
        };
    }
}
