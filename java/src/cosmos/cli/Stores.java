package cosmos.cli;

import cosmos.save.Content;
import cosmos.save.Slot;
import cosmos.save.Storage;

import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The two places where slots can be. */
final class Stores {
    private Stores() {}

    static String slotPath(String directory, Slot slot) {
        return directory + (slot == Slot.BACKUP ? "/" : "/slot") + slot.id() + ".sav";
    }

    /** The named file is that of {@code --load}. */
    record Disk(String directory, String namedFile) implements Storage {
        private String pathOf(Slot slot) {
            return slot == Slot.NAMED ? namedFile : slotPath(directory, slot);
        }

        @Override
        public Content read(Slot slot) {
            return WholeFiles.readFile(pathOf(slot));
        }

        @Override
        public Content readNamed(String path) {
            return WholeFiles.readFile(path);
        }

        @Override
        public boolean write(Slot slot, byte[] bytes) {
            try {
                WholeFiles.replaceFile(pathOf(slot), bytes);
                return true;
            } catch (IOException failure) {
                return false;
            }
        }
    }

    /** Every file starts missing. */
    static final class Memory implements Storage {
        /** Those that a recording says could not be written. */
        private final Set<Slot> unwritable = EnumSet.noneOf(Slot.class);

        private boolean holdsNamed;

        private final Map<Slot, Content> contents = new EnumMap<>(Slot.class);

        /** For a replay, which never looks at the disk. */
        void holdNamedFile() {
            holdsNamed = true;
        }

        void forbidWriting(Slot slot) {
            unwritable.add(slot);
        }

        void allowWriting() {
            unwritable.clear();
        }

        void remember(Slot slot, Content content) {
            contents.put(slot, content);
        }

        void copySlots(Storage source, List<Slot> slots) {
            for (Slot slot : slots) {
                remember(slot, source.read(slot));
            }
        }

        @Override
        public Content read(Slot slot) {
            return contents.getOrDefault(slot, Content.failed(Content.Status.MISSING));
        }

        @Override
        public Content readNamed(String path) {
            return holdsNamed ? read(Slot.NAMED) : WholeFiles.readFile(path);
        }

        @Override
        public boolean write(Slot slot, byte[] bytes) {
            if (unwritable.contains(slot)) {
                return false;
            }
            remember(slot, Content.of(bytes));
            return true;
        }
    }
}
