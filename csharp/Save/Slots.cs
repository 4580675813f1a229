using System.Text;
using Cosmos.Core;

namespace Cosmos.Save;

/// <summary>The files that a game can reach. The named one is that which the user gave by its path.</summary>
internal enum Slot
{
    Auto,
    One,
    Two,
    Three,
    Backup,
    Named,
}

internal enum ReadStatus
{
    Ok,
    Missing,
    Unreadable,
    TooLarge,
}

/// <summary>A failed read has no bytes.</summary>
internal sealed record ReadResult(ReadStatus Status, byte[] Bytes)
{
    public bool IsOk => Status == ReadStatus.Ok;

    public static ReadResult Of(byte[] bytes) => new(ReadStatus.Ok, bytes);

    public static ReadResult Failed(ReadStatus status) => new(status, []);

    public bool Matches(ReadResult other) => Status == other.Status && Bytes.AsSpan().SequenceEqual(other.Bytes);
}

/// <summary>Where the files live is the caller's affair: on disk, in memory or in a recording.</summary>
internal interface IStorage
{
    ReadResult ReadSlot(Slot slot);

    /// <summary>A file that a command names. To a recording it is <see cref="Slot.Named"/>.</summary>
    ReadResult ReadNamed(string path);

    /// <summary>If it fails, the slot is as it was.</summary>
    bool WriteSlot(Slot slot, byte[] bytes);
}

internal static class Slots
{
    public static readonly Slot[] Writable = [Slot.Auto, Slot.One, Slot.Two, Slot.Three, Slot.Backup];

    /// <summary>Copies the autosave, if there is one, to the backup. False if that would lose it.</summary>
    public static bool BackUpAutosave(IStorage storage)
    {
        ReadResult autosave = storage.ReadSlot(Slot.Auto);
        return autosave.Status == ReadStatus.Missing
            || (autosave.IsOk && storage.WriteSlot(Slot.Backup, autosave.Bytes));
    }

    /// <summary>The summary of a file that has not been validated, if it has one.</summary>
    public static string? PeekSummary(byte[] file)
    {
        ReadOnlySpan<byte> key = "summary="u8;
        foreach (byte[] line in Document.NormaliseSave(file))
        {
            if (line.AsSpan().StartsWith(key) && Unicode.IsText(line))
            {
                return Encoding.UTF8.GetString(line.AsSpan(key.Length));
            }
        }
        return null;
    }
}
