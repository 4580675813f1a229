using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Cli;

/// <summary>A line after every phase and command, which shows where two ports part ways.</summary>
internal sealed class Trace(Log log, bool withState) : IDisposable
{
    public Log Log => log;

    public static uint StateChecksum(World world) => Checksum.Of(Writer.WriteState(world));

    private void TraceStep(int game, World world, int turn, string step)
    {
        string state = Writer.WriteState(world);
        log.Append($"{game} {turn} {step} {world.Dice.State} {Checksum.Of(state)}\n");
        if (withState)
        {
            log.Append(state);
        }
    }

    /// <summary>Traces the phases of one game of a simulation. A person's game is number 0.</summary>
    public Observer ObserverOf(int game) => (world, turn, phase) => TraceStep(game, world, turn, phase.Id());

    public void TraceCommand(World world)
    {
        TraceStep(0, world, world.Turn, "command");
        log.FlushLog();
    }

    /// <summary>Null if none is asked for. Its log is not open yet.</summary>
    public static Trace? Of(Console console, Options options) => options[Option.Trace] is { } path
        ? new Trace(new Log(console, path), options.Has(Option.TraceState))
        : null;

    public void Dispose() => log.Dispose();
}
