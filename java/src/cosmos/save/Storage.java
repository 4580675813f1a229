package cosmos.save;

/** Where the files live is the caller's affair: on disk, in memory or in a recording. */
public interface Storage {
    Content read(Slot slot);

    /** A file that a command names. To a recording it is {@link Slot#NAMED}. */
    Content readNamed(String path);

    /** False if the slot could not be written, and is as it was. */
    boolean write(Slot slot, byte[] bytes);
}
