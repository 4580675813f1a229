package cosmos.cli;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Dice;
import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.Edition;
import cosmos.rules.Setup;
import cosmos.save.Slot;
import cosmos.save.Storage;
import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Commands;
import cosmos.ui.Game;
import cosmos.ui.Saving;
import cosmos.ui.Screen;

import java.util.List;
import java.util.Optional;

/** Joins a game to its commands and files, which are real or come from a recording. */
final class Play {
    private final Console console;
    private final Screen screen;
    private final Options options;
    private final boolean interactive;
    private final Lines input = Lines.ofStandardInput();
    private final Stores.Memory memory = new Stores.Memory();
    private final Trace trace;
    private final Recording recording;

    /** Null unless a recording is replayed. */
    private final Replay replay;

    /** Null until the files are chosen. */
    private Game game;

    private Play(Console console, Options options) {
        this.console = console;
        this.options = options;
        screen = console.screen();
        interactive = Terminal.isInteractive(options);
        trace = new Trace(console, options);
        recording = new Recording(console, options);
        replay = options.has(Option.REPLAY) ? new Replay(console, options, memory) : null;
    }

    private static long chooseSeed() {
        return new Dice(System.currentTimeMillis() ^ System.nanoTime()).draw();
    }

    private Storage chooseStorage() {
        if (replay != null) {
            return memory;
        }
        String directory = options.savesDirectory();
        Storage disk = new Stores.Disk(directory, options.optionValue(Option.LOAD));
        if (!options.has(Option.MEMORY_SAVES)) {
            return new Keeper(disk, directory, () -> game.origin());
        }
        if (options.has(Option.SAVES)) {
            memory.copySlots(disk, Slot.OWN);
        }
        if (options.has(Option.LOAD)) {
            memory.copySlots(disk, List.of(Slot.NAMED));
        }
        return new Keeper(memory, null, () -> game.origin());
    }

    /** Without a seed, the game starts from a save: the one given, or the one in the recording. */
    private boolean begin() {
        if (options.has(Option.SEED)) {
            game.startGame(
                    new Setup(
                            options.edition(),
                            options.difficulty(),
                            options.seedOrDefault(),
                            options.sizes(),
                            true));
            return true;
        }
        Optional<String> refusal = new Saving(game).resumeGame();
        if (refusal.isPresent()) {
            console.refuseFile(
                    options.optionValue(replay == null ? Option.LOAD : Option.REPLAY),
                    refusal.get());
        }
        return refusal.isEmpty();
    }

    private Line nextLine() {
        screen.print(interactive ? Terminal.PROMPT : "");
        recording.flush();
        trace.flush();
        console.flushScreen();
        return replay == null ? input.readLine() : replay.nextReplayed();
    }

    private void obey(List<String> words) {
        if (Words.isComment(words)) {
            return;
        }
        String command = Words.normalForm(words);
        if (!interactive) {
            screen.print(
                    "\n" + Terminal.PROMPT + Unicode.printable(command, MAX_LINE_BYTES) + "\n");
        }
        recording.recordCommand(command);
        Commands.runCommand(game, words);
        trace.traceCommand(game.world());
    }

    private void obeyAll() {
        while (!game.isFinished()) {
            Line line = nextLine();
            if (line.stopsReading()) {
                screen.print(interactive ? "\n" : "");
                Lines.finishReading(console, screen.fill(Message.USAGE_STDIN), line);
                return;
            }
            if (line.isOk()) {
                obey(Commands.splitCommand(game.world().edition(), line.text()));
            } else {
                recording.recordSkip(line.status());
                game.skipLine(line.rejection(), line.excuse());
            }
        }
    }

    /** Both are checked first, so that one is not emptied for a game that the other then stops. */
    private boolean openOutputs() {
        return Log.checkLog(console, options, Option.TRACE)
                && Log.checkLog(console, options, Option.RECORD)
                && trace.openTrace()
                && recording.openRecording(game.world().edition());
    }

    private void run() {
        if (!options.has(Option.SEED) && !options.has(Option.LOAD) && replay == null) {
            options.setOption(Option.SEED, Long.toString(chooseSeed()));
            if (!options.has(Option.EDITION)) {
                options.chooseEdition(Edition.newestEdition());
            }
        }
        if (!options.has(Option.SEED)) {
            // The save has its own, or none to record.
            options.forget(Option.DIFFICULTY);
        }
        screen.setLanguage(options.language());
        screen.setColour(Terminal.wantsColour(options));
        game =
                new Game(
                        screen,
                        recording.startRecording(chooseStorage()),
                        trace,
                        options.fog(),
                        options.has(Option.JSON));
        if (begin() && openOutputs()) {
            game.answerStart();
            obeyAll();
        } else {
            screen.clearScreen();
        }
    }

    private void finish() {
        console.flushScreen();
        if (replay != null) {
            replay.closeReplay();
        }
        trace.closeTrace();
        recording.closeRecording();
    }

    static void play(Console console, Options options) {
        Play play = new Play(console, options);
        if (play.replay == null || play.replay.openReplay()) {
            play.run();
        }
        play.finish();
    }
}
