package cosmos.cli;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Text;
import cosmos.rules.Edition;
import cosmos.save.Content;
import cosmos.save.Slot;
import cosmos.save.Storage;

import java.util.HexFormat;
import java.util.List;

/** Stands between the game and its storage, and notes what a replay could not know by itself. */
final class Recording implements Storage {
    static final String HEADER = "cosmos replay ";

    private static final int BYTES_PER_LINE = 36;

    private final Options options;
    private final Log log;

    /** What a replay would hold by now. */
    private final Stores.Memory replayed = new Stores.Memory();

    private Storage storage;

    Recording(Console console, Options options) {
        this.options = options;
        log = new Log(console);
    }

    private void recordLine(Object... words) {
        log.append(Text.join(" ", List.of(words)) + "\n");
    }

    /** In hexadecimal, so that the bytes survive whatever an editor does to the recording. */
    private void recordContent(byte[] bytes) {
        for (int start = 0; start < bytes.length; start += BYTES_PER_LINE) {
            int end = Math.min(start + BYTES_PER_LINE, bytes.length);
            recordLine("data", HexFormat.of().formatHex(bytes, start, end));
        }
    }

    private Content recordRead(Slot slot, Content content) {
        if (!content.isSameAs(replayed.read(slot))) {
            recordLine("file", slot, content.status());
            recordContent(content.bytes());
            replayed.remember(slot, content);
        }
        return content;
    }

    @Override
    public Content read(Slot slot) {
        return recordRead(slot, storage.read(slot));
    }

    @Override
    public Content readNamed(String path) {
        return recordRead(Slot.NAMED, storage.readNamed(path));
    }

    @Override
    public boolean write(Slot slot, byte[] bytes) {
        if (!storage.write(slot, bytes)) {
            recordLine("unwritable", slot);
            return false;
        }
        return replayed.write(slot, bytes);
    }

    /**
     * The header comes last, because the edition of a loaded game is known only once it is read.
     */
    boolean openRecording(Edition edition) {
        int version = edition.formatVersion();
        log.prepend(
                HEADER + version + "\n" + (version > 1 ? "edition " + edition.id() + "\n" : ""));
        return log.openLog(options, Option.RECORD);
    }

    /** Returns the storage that the game is to use. */
    Storage startRecording(Storage watched) {
        if (!options.has(Option.RECORD)) {
            return watched;
        }
        storage = watched;

        for (Option option : Option.ALL) {
            if (option.recorded() && options.has(option)) {
                recordLine(option, options.optionValue(option));
            }
        }
        return this;
    }

    /** Written before the command runs, so that a recording holds the command that broke a port. */
    void recordCommand(String command) {
        recordLine(command.isEmpty() ? ">" : "> " + command);
        flush();
    }

    void recordSkip(Line.Status status) {
        recordLine("skipped", status);
    }

    void flush() {
        log.flushLog();
    }

    void closeRecording() {
        log.closeLog();
    }
}
