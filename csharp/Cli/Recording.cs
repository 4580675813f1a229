using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Cli;

/// <summary>Writes a recording. It stands between the game and its storage, to note what a replay must know.</summary>
internal sealed class Recorder(Log log, IStorage storage) : IStorage
{
    private const int BytesPerLine = 36;

    public static readonly string[] FileIds = ["0", "1", "2", "3", "backup", "named"];
    public static readonly string[] ReadIds = ["ok", "missing", "unreadable", "too_large"];

    /// <summary>The files as a replay would have them by now.</summary>
    private readonly MemoryStorage replayed = new();

    private void RecordLine(params string[] words) => log.Append($"{string.Join(' ', words)}\n");

    private void RecordContent(byte[] bytes)
    {
        for (int start = 0; start < bytes.Length; start += BytesPerLine)
        {
            int length = Math.Min(BytesPerLine, bytes.Length - start);
            RecordLine("data", Convert.ToHexString(bytes, start, length).ToLowerInvariant());
        }
    }

    public ReadResult ReadSlot(Slot slot) => RecordRead(slot, storage.ReadSlot(slot));

    public ReadResult ReadNamed(string path) => RecordRead(Slot.Named, storage.ReadNamed(path));

    private ReadResult RecordRead(Slot slot, ReadResult file)
    {
        if (!file.Matches(replayed.ReadSlot(slot)))
        {
            RecordLine("file", FileIds[(int)slot], ReadIds[(int)file.Status]);
            RecordContent(file.Bytes);
            replayed.Remember(slot, file);
        }
        return file;
    }

    public bool WriteSlot(Slot slot, byte[] bytes)
    {
        if (storage.WriteSlot(slot, bytes))
        {
            return replayed.WriteSlot(slot, bytes);
        }
        RecordLine("unwritable", FileIds[(int)slot]);
        return false;
    }

    /// <summary>The header names the edition, which a loaded game only has once its file has been recorded.</summary>
    public void StartRecording(Edition edition, Options options)
    {
        List<string> lines = [$"cosmos replay {edition.FormatVersion()}\n"];
        if (edition.FormatVersion() > 1)
        {
            lines.Add($"edition {edition.Number}\n");
        }
        lines.AddRange(Option.All.Where(option => option.Recorded && options.Has(option))
            .Select(option => $"{option.Name.TrimStart('-')} {options[option]}\n"));
        log.Prepend(string.Concat(lines));
    }

    /// <summary>Written before the command runs, so that a recording holds the command that broke a port.</summary>
    public void RecordCommand(string[] words)
    {
        RecordLine([">", .. words]);
        log.FlushLog();
    }

    public void RecordSkip(LineStatus status) =>
        RecordLine("skipped", status == LineStatus.TooLong ? "too_long" : "not_text");
}
