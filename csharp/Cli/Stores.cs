using Cosmos.Save;

namespace Cosmos.Cli;

internal sealed class DiskStorage(string directory) : IStorage
{
    public static string SlotPath(string directory, Slot slot) =>
        slot == Slot.Backup ? $"{directory}/backup.sav" : $"{directory}/slot{(int)slot}.sav";

    public ReadResult ReadSlot(Slot slot) => Files.ReadFile(SlotPath(directory, slot));

    public ReadResult ReadNamed(string path) => Files.ReadFile(path);

    public bool WriteSlot(Slot slot, byte[] bytes) => Files.ReplaceFile(directory, SlotPath(directory, slot), bytes);
}

/// <summary>Every file starts missing.</summary>
internal sealed class MemoryStorage : IStorage
{
    private readonly ReadResult?[] files = new ReadResult[(int)Slot.Named + 1];
    private readonly bool[] unwritable = new bool[(int)Slot.Named + 1];

    /// <summary>Set for a replay, which never looks at the disk.</summary>
    public bool HoldsNamed { get; init; }

    public void Remember(Slot slot, ReadResult file) => files[(int)slot] = file;

    public void RefuseWrites(Slot slot) => unwritable[(int)slot] = true;

    public void AllowAllWrites() => Array.Clear(unwritable);

    public ReadResult ReadSlot(Slot slot) => files[(int)slot] ?? ReadResult.Failed(ReadStatus.Missing);

    public ReadResult ReadNamed(string path) => HoldsNamed ? ReadSlot(Slot.Named) : Files.ReadFile(path);

    public bool WriteSlot(Slot slot, byte[] bytes)
    {
        if (unwritable[(int)slot])
        {
            return false;
        }
        Remember(slot, ReadResult.Of(bytes));
        return true;
    }

    public void CopySlots(IStorage source)
    {
        foreach (Slot slot in Slots.Writable)
        {
            Remember(slot, source.ReadSlot(slot));
        }
    }
}
