using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>Joins a game to its commands and files, which are real or come from a recording.</summary>
internal sealed class GameRun(Console console, Options options) : IDisposable
{
    private readonly Screen screen = console.Screen;

    private readonly bool interactive = !options.Has(Option.Replay) && !options.Has(Option.Plain)
        && !options.Has(Option.Json)
        && StandardStream.Input.IsTerminal() && StandardStream.Output.IsTerminal();

    private LineReader? input;
    private Replay? replay;
    private Trace? trace;
    private Log? recording;
    private Recorder? recorder;

    private static long ChooseSeed() => Random.Shared.NextInt64(uint.MaxValue + 1L);

    private bool WantsColour() => options[Option.Color] switch
    {
        "always" => true,
        "never" => false,
        _ => !options.Has(Option.Plain) && StandardStream.Output.IsTerminal()
            && string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR")),
    };

    private IStorage ChooseStorage(Func<byte[]> origin)
    {
        if (replay is not null)
        {
            return replay.Storage;
        }
        var disk = new DiskStorage(options.SavesDirectory);
        if (!options.Has(Option.MemorySaves))
        {
            return new Keeper(disk, options.SavesDirectory, origin);
        }
        var memory = new MemoryStorage();
        if (options.Has(Option.Saves))
        {
            memory.CopySlots(disk);
        }

        return new Keeper(memory, directory: null, origin);
    }

    /// <summary>Without a seed, the game starts from a save: the one given, or the one in the recording.</summary>
    private bool Begin(Game game)
    {
        if (options.Has(Option.Seed) || (options[Option.Replay] ?? options[Option.Load]) is not { } path)
        {
            game.StartGame(options.Setup);
            return true;
        }
        try
        {
            Saving.ResumeGame(game, path);
            return true;
        }
        catch (ComplaintException refusal)
        {
            console.RefuseFile(path, refusal.Describe(screen));
            return false;
        }
    }

    private Line NextLine()
    {
        recording?.FlushLog();
        if (replay is not null)
        {
            console.FlushScreen();
            return replay.NextReplayed();
        }
        input ??= LineReader.OfStandardInput();
        // The terminal edits the line itself, so Ctrl-C has nothing to restore.
        screen.Print(interactive ? "> " : "");
        console.FlushScreen();
        return input.ReadLine();
    }

    private void Obey(Game game, string line)
    {
        string[] words = Commands.SplitCommand(game.World.Edition, line);
        if (Words.IsComment(words))
        {
            return;
        }
        if (!interactive)
        {
            screen.Print($"\n> {Unicode.Printable(string.Join(' ', words), Limits.MaxLineBytes)}\n");
        }
        recorder?.RecordCommand(words);
        Commands.RunCommand(game, words);
        trace?.TraceCommand(game.World);
    }

    private void ObeyAll(Game game)
    {
        while (!game.Finished)
        {
            Line line = NextLine();
            if (line.StopsReading)
            {
                screen.Print(interactive ? "\n" : "");
                line.FinishReading(console, screen.Translate(Message.UsageStdin));
                return;
            }
            if (line.Problem is { } problem)
            {
                recorder?.RecordSkip(line.Status);
                Commands.SkipLine(
                    game, line.Status == LineStatus.TooLong ? Rejection.TooLong : Rejection.NotText, problem);
            }
            else
            {
                Obey(game, line.Text);
            }
        }
    }

    /// <summary>True too if there is none to open.</summary>
    private bool OpenReplay()
    {
        if (options[Option.Replay] is { } replayPath)
        {
            replay = Replay.OpenReplay(console, replayPath);
            if (replay is null || !replay.ReadBeginning(options))
            {
                return false;
            }
            screen.Language = options.Language;
        }
        return true;
    }

    /// <summary>Both are checked first, so that one is not emptied for a game that the other then stops.</summary>
    private bool OpenOutputs()
    {
        Log?[] logs = [trace?.Log, recording];
        return Array.TrueForAll(logs, log => log is null || log.CheckLog())
            && Array.TrueForAll(logs, log => log is null || log.OpenLog());
    }

    private void Run()
    {
        if (!options.Has(Option.Seed) && !options.Has(Option.Load) && replay is null)
        {
            options.Set(Option.Seed, ChooseSeed());
            options.Set(Option.Edition, options.Number(Option.Edition) ?? Editions.NewestEdition.Number);
        }
        if (!options.Has(Option.Seed))
        {
            options.Remove(Option.Difficulty); // The save has its own, so there is none to record.
        }
        screen.Colour = WantsColour();
        Game? game = null;
        IStorage storage = ChooseStorage(() => game?.Origin ?? []);
        trace = Trace.Of(console, options);
        if (options[Option.Record] is { } path)
        {
            recording = new Log(console, path);
            storage = recorder = new Recorder(recording, storage);
        }
        game = new Game(screen, storage, trace?.ObserverOf(0), options.Fog) { SpeaksJson = options.Has(Option.Json) };
        if (Begin(game) && OpenOutputs())
        {
            recorder?.StartRecording(game.World.Edition, options);
            Protocol.AnswerStart(game);
            ObeyAll(game);
        }
        else
        {
            screen.TakeOutput();
        }
    }

    /// <summary>Each file complains, in this order, of what went wrong with it.</summary>
    public void Dispose()
    {
        console.FlushScreen();
        replay?.Dispose();
        trace?.Dispose();
        recording?.Dispose();
    }

    public static void Play(Console console, Options options)
    {
        using var run = new GameRun(console, options);
        if (run.OpenReplay())
        {
            run.Run();
        }
    }
}
