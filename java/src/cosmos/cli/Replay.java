package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;
import static cosmos.rules.TablesGenerated.MAX_SAVE_BYTES;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Words;
import cosmos.rules.Edition;
import cosmos.save.Content;
import cosmos.save.Slot;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;
import cosmos.ui.SlotList;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * A recording being read. It is always one command ahead, because the lines after a command say
 * what that command found in the files.
 */
final class Replay {
    /** A longest command, after the two bytes that mark it. */
    private static final int MAX_BYTES = MAX_LINE_BYTES + 2;

    private final Console console;
    private final Options options;
    private final String path;
    private final Stores.Memory memory;
    private Lines lines;
    private Line ahead = Line.without(Line.Status.END);
    private List<String> words = List.of();
    private boolean malformed;

    Replay(Console console, Options options, Stores.Memory memory) {
        this.console = console;
        this.options = options;
        this.memory = memory;
        memory.holdNamedFile();
        path = options.optionValue(Option.REPLAY);
    }

    /** Steps to the next line that is neither blank nor a comment. */
    private void lookAhead() {
        do {
            ahead = lines.readLine();
            words = Words.splitWords(ahead.text());
        } while (ahead.isOk() && (words.isEmpty() || Words.isComment(words)));
    }

    private boolean lineIs(String firstWord, int count) {
        return words.size() == count && words.get(0).equals(firstWord);
    }

    /** The line ahead as it was typed, if it is a command or a skipped line. */
    private Optional<Line> stepAhead() {
        if (!words.isEmpty() && words.get(0).equals(">")) {
            return Optional.of(new Line(Line.Status.OK, Words.afterFirstWord(ahead.text())));
        }
        return lineIs("skipped", 2)
                ? Words.findName(words.get(1), Line.Status.SKIPPED).map(Line::without)
                : Optional.empty();
    }

    /** Takes the data lines ahead, up to one that is malformed or would make the file too large. */
    private byte[] readData() {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        while (lineIs("data", 2) && data.size() + words.get(1).length() / 2 <= MAX_SAVE_BYTES) {
            try {
                data.writeBytes(HexFormat.of().parseHex(words.get(1)));
            } catch (IllegalArgumentException notHexadecimal) {
                break;
            }
            lookAhead();
        }
        return data.toByteArray();
    }

    /** False if the line ahead is not a directive. */
    private boolean readDirective() {
        Optional<Slot> slot =
                words.size() < 2
                        ? Optional.empty()
                        : Words.findName(words.get(1), List.of(Slot.values()));
        if (slot.isPresent() && lineIs("unwritable", 2)) {
            memory.forbidWriting(slot.get());
            lookAhead();
            return true;
        }
        Optional<Content.Status> status =
                lineIs("file", 3)
                        ? Words.findName(words.get(2), List.of(Content.Status.values()))
                        : Optional.empty();
        if (slot.isEmpty() || status.isEmpty()) {
            return false;
        }
        lookAhead();
        boolean hasData = status.get() == Content.Status.OK;
        memory.remember(
                slot.get(), hasData ? Content.of(readData()) : Content.failed(status.get()));
        return true;
    }

    /** Takes in the lines about files, up to the next command. */
    private void readDirectives() {
        memory.allowWriting();
        boolean more = true;
        while (more) {
            more = readDirective();
        }
        malformed = !ahead.stopsReading() && stepAhead().isEmpty();
    }

    private boolean readOption(Options recorded) {
        for (Option option : Option.ALL) {
            boolean exists = option != Option.DIFFICULTY || options.edition().skilledRivals();
            if (option.recorded() && exists && lineIs(option.id(), 2)) {
                return !recorded.has(option) && recorded.setOption(option, words.get(1));
            }
        }
        return false;
    }

    /** Returns why the header is refused. Its edition replaces that of the command line. */
    private Optional<String> readHeader() {
        lookAhead();
        String header = Words.normalForm(words);
        if (header.equals(Recording.HEADER + 1)) {
            options.chooseEdition(Edition.firstEdition());
            return Optional.empty();
        }
        if (header.equals(Recording.HEADER + 2)) {
            lookAhead();
            if (lineIs("edition", 2)) {
                if (!options.setOption(Option.EDITION, words.get(1))) {
                    return Optional.of(
                            console.screen()
                                    .fill(Message.FAULT_EDITION, Screen.quoted(words.get(1))));
                }
                if (options.edition().formatVersion() == 2) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(console.screen().fill(Message.USAGE_NOT_REPLAY));
    }

    private boolean refuse(String reason) {
        console.refuseFile(path, reason);
        return false;
    }

    /**
     * Adds the recording's options to those not given. False if it cannot be played; what stopped
     * the reading or broke it off is named when it is closed.
     */
    boolean openReplay() {
        try {
            lines = new Lines(WholeFiles.openFile(path), MAX_BYTES);
        } catch (IOException failure) {
            return refuse(new SlotList(console.screen()).describeRead(WholeFiles.failureOf(path)));
        }
        Optional<String> refusal = readHeader();
        if (refusal.isPresent()) {
            boolean stoppedEarly = ahead.stopsReading() && ahead.status() != Line.Status.END;
            return !stoppedEarly && refuse(refusal.get());
        }
        Options recorded = new Options(console.screen());
        do {
            lookAhead();
        } while (readOption(recorded));
        readDirectives();
        if (malformed) {
            return false;
        }
        if (!recorded.has(Option.SEED) && !memory.read(Slot.NAMED).isOk()) {
            return refuse(console.screen().fill(Message.USAGE_NOT_REPLAY));
        }
        // Another difficulty would be another game.
        options.forget(Option.DIFFICULTY);
        options.fallBackOn(recorded);
        return true;
    }

    /** Gives the end where the recording is malformed too. */
    Line nextReplayed() {
        Optional<Line> step = stepAhead();
        if (step.isPresent()) {
            lookAhead();
            readDirectives();
        }
        return step.isEmpty() || malformed ? Line.without(Line.Status.END) : step.get();
    }

    void closeReplay() {
        if (malformed) {
            refuse(console.screen().fill(Message.USAGE_BAD_REPLAY, lines.number()));
        } else {
            Lines.finishReading(console, path, ahead);
        }
    }
}
