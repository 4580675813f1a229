package cosmos.save;

import static cosmos.rules.TablesGenerated.MAX_SUMMARY;

import cosmos.core.Unicode;

import java.util.Optional;

/** What is done with a slot's file without loading it. */
public final class Slots {
    private static final String SUMMARY = "summary=";

    private Slots() {}

    /** Copies the autosave, if there is one, to the backup. False if that would lose it. */
    public static boolean backUpAutosave(Storage storage) {
        Content autosave = storage.read(Slot.AUTO);
        if (autosave.isOk()) {
            return storage.write(Slot.BACKUP, autosave.bytes());
        }
        return autosave.status() == Content.Status.MISSING;
    }

    /** The summary of a file that has not been validated. */
    public static Optional<String> peekSummary(byte[] file) {
        for (String line : Document.normaliseSave(file)) {
            if (line.startsWith(SUMMARY) && Unicode.isText(line)) {
                return Optional.of(
                        Unicode.printable(line.substring(SUMMARY.length()), MAX_SUMMARY));
            }
        }
        return Optional.empty();
    }
}
