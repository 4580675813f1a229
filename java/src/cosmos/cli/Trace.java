package cosmos.cli;

import cosmos.cli.OptionsGenerated.Option;
import cosmos.core.Checksum;
import cosmos.core.Text;
import cosmos.rules.TablesGenerated.Phase;
import cosmos.rules.Turn;
import cosmos.rules.World;
import cosmos.save.Writer;

import java.util.List;

/** A line after each phase and command, to find where two ports part. Unasked for, it is idle. */
final class Trace implements Turn.Observer {
    private final Options options;
    private final Log log;
    private int game;

    Trace(Console console, Options options) {
        this.options = options;
        log = new Log(console);
    }

    /** Only an open trace is changed, because without one games run on several threads. */
    void beginGame(int number) {
        if (log.isOpen()) {
            game = number;
        }
    }

    private void traceStep(World world, int turn, String step) {
        String state = Writer.writeState(world);
        log.append(
                Text.join(
                                " ",
                                List.of(
                                        game,
                                        turn,
                                        step,
                                        world.dice().state(),
                                        Checksum.checksum(state)))
                        + "\n");
        if (options.has(Option.TRACE_STATE)) {
            log.append(state);
        }
    }

    @Override
    public void afterPhase(World world, int turn, Phase phase) {
        if (log.isOpen()) {
            traceStep(world, turn, phase.id());
        }
    }

    void traceCommand(World world) {
        if (log.isOpen()) {
            traceStep(world, world.turn(), "command");
        }
    }

    boolean openTrace() {
        return log.openLog(options, Option.TRACE);
    }

    void flush() {
        log.flushLog();
    }

    void closeTrace() {
        log.closeLog();
    }
}
