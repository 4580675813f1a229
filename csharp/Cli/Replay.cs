using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>Reads a recording one line ahead, because the files that a step reads are listed after it.</summary>
internal sealed class Replay(Console console, string path, FileStream stream) : IDisposable
{
    private readonly LineReader reader = new(buffer => stream.Read(buffer), Limits.MaxLineBytes + "> ".Length);
    private Line ahead = new(LineStatus.End);
    private string[] words = [];
    private bool malformed;

    public MemoryStorage Storage { get; } = new() { HoldsNamed = true };

    /// <summary>Steps to the next line that is neither blank nor a comment.</summary>
    private void LookAhead()
    {
        do
        {
            ahead = reader.ReadLine();
            words = Words.SplitWords(ahead.Text);
        }
        while (ahead.Status == LineStatus.Ok && (words is [] || Words.IsComment(words)));
    }

    /// <summary>What was typed, if the line ahead is a step.</summary>
    private Line? StepAhead() =>
        words is [">", ..] ? new Line(LineStatus.Ok, Words.AfterFirstWord(ahead.Text))
        : words is ["skipped", "too_long"] ? new Line(LineStatus.TooLong)
        : words is ["skipped", "not_text"] ? new Line(LineStatus.NotText)
        : null;

    private byte[] ReadData()
    {
        using var content = new MemoryStream();
        while (words is ["data", var digits] && digits.Length % 2 == 0 && digits.All(char.IsAsciiHexDigit)
            && content.Length + digits.Length / 2 <= Limits.MaxSaveBytes)
        {
            content.Write(Convert.FromHexString(digits));
            LookAhead();
        }
        return content.ToArray();
    }

    private bool ReadDirective()
    {
        if (words is not [_, var name, ..] || (Slot?)Words.FindName(name, Recorder.FileIds) is not { } slot)
        {
            return false;
        }
        switch (words)
        {
            case ["file", _, var result] when (ReadStatus?)Words.FindName(result, Recorder.ReadIds) is { } status:
                LookAhead();
                Storage.Remember(slot, status == ReadStatus.Ok ? ReadResult.Of(ReadData()) : ReadResult.Failed(status));
                return true;
            case ["unwritable", _]:
                LookAhead();
                Storage.RefuseWrites(slot);
                return true;
            default:
                return false;
        }
    }

    /// <summary>Takes in the lines about files, up to the next step.</summary>
    private void ReadDirectives()
    {
        Storage.AllowAllWrites();
        while (ReadDirective())
        {
        }
        malformed = !ahead.StopsReading && StepAhead() is null;
    }

    private bool ReadOption(Edition edition, Options recorded)
    {
        if (words is not [var name, var value] || Options.Find($"--{name}") is not { Recorded: true } option
            || recorded.Has(option) || (option == Option.Difficulty && !edition.SkilledRivals))
        {
            return false;
        }
        try
        {
            recorded.Set(option, value);
            return true;
        }
        catch (ComplaintException)
        {
            return false;
        }
    }

    /// <summary>Its edition replaces that of the command line.</summary>
    private void ReadHeader(Options options)
    {
        LookAhead();
        if (words is ["cosmos", "replay", "1"])
        {
            options.Set(Option.Edition, Editions.FirstEdition.Number);
            return;
        }
        if (words is ["cosmos", "replay", "2"])
        {
            LookAhead();
            if (words is ["edition", var id] && Editions.FindEdition(id)?.FormatVersion() != 1)
            {
                options.Set(Option.Edition, id);
                return;
            }
        }
        throw new ComplaintException(Message.UsageNotReplay);
    }

    /// <summary>Complains, and returns null, if the file cannot be opened.</summary>
    public static Replay? OpenReplay(Console console, string path)
    {
        if (Files.OpenFile(path, out ReadStatus status) is { } stream)
        {
            return new Replay(console, path, stream);
        }
        console.RefuseFile(path, SlotTexts.Describe(status));
        return null;
    }

    /// <summary>Adds the recorded options to those given. False if no game can start.</summary>
    public bool ReadBeginning(Options options)
    {
        try
        {
            ReadHeader(options);
        }
        catch (ComplaintException refusal)
        {
            // What stopped the reading altogether is named when the replay is closed.
            if (ahead.Status is not (LineStatus.Utf16 or LineStatus.Unreadable))
            {
                console.RefuseFile(path, refusal.Describe(console.Screen));
            }
            return false;
        }
        var recorded = new Options();
        do
        {
            LookAhead();
        }
        while (ReadOption(options.Edition, recorded));
        ReadDirectives();
        if (malformed)
        {
            return false;
        }
        if (!recorded.Has(Option.Seed) && !Storage.ReadSlot(Slot.Named).IsOk)
        {
            console.RefuseFile(path, Message.UsageNotReplay);
            return false;
        }
        options.Remove(Option.Difficulty); // Another would be another game.
        options.FallBackOn(recorded);
        return true;
    }

    public Line NextReplayed()
    {
        if (StepAhead() is not { } step)
        {
            return new Line(LineStatus.End);
        }
        LookAhead();
        ReadDirectives();
        return malformed ? new Line(LineStatus.End) : step;
    }

    /// <summary>Complains if the replay broke off.</summary>
    public void Dispose()
    {
        stream.Dispose();
        if (malformed)
        {
            console.RefuseFile(path, console.Screen.Fill(Message.UsageBadReplay, reader.Number));
        }
        ahead.FinishReading(console, path);
    }
}
