using Cosmos.Save;

namespace Cosmos.Cli;

/// <summary>
/// Keeps what a write to the autosave or the backup would destroy. It works beneath the recorder, to which its
/// changes look like another program's, so a replay needs none of this.
/// </summary>
/// <param name="storage">Holds the slots.</param>
/// <param name="directory">For games that are set aside. Null if the slots are in memory.</param>
/// <param name="origin">Gives the save that the running game was loaded from.</param>
internal sealed class Keeper(IStorage storage, string? directory, Func<byte[]> origin) : IStorage
{
    private byte[] autosaved = [];

    /// <summary>In memory nothing can be set aside, so keeping one game would only cost another.</summary>
    private bool IsFull => directory is null && storage.ReadSlot(Slot.Backup).Status != ReadStatus.Missing;

    private bool SetAside(Lineage save)
    {
        if (directory is null || save.Seed is not { } seed)
        {
            return true;
        }
        for (int number = 1; ; number++)
        {
            string path = $"{directory}/game-{seed}-{number}.sav";
            ReadResult held = Files.ReadFile(path);
            if (held.Status == ReadStatus.Missing || save.Continues(new Lineage(held.Bytes)))
            {
                return Files.ReplaceFile(directory, path, save.Bytes);
            }
        }
    }

    private bool KeepSave(Lineage save, Lineage running)
    {
        ReadResult file = storage.ReadSlot(Slot.Backup);
        if (file.Status is not (ReadStatus.Ok or ReadStatus.Missing))
        {
            return false;
        }
        if (file.IsOk && save.Matches(file.Bytes))
        {
            return true;
        }
        var backup = new Lineage(file.Bytes);
        bool taken = backup.Seed is not null && !backup.Matches(origin());
        return taken && save.IsSameGalaxy(running)
            ? SetAside(save)
            : (running.Continues(backup) || SetAside(backup)) && storage.WriteSlot(Slot.Backup, save.Bytes);
    }

    /// <summary>The running game may replace a later turn of its own, or the same turn with fewer orders.</summary>
    private bool MakeRoom(Lineage running)
    {
        ReadResult file = storage.ReadSlot(Slot.Auto);
        if (!file.IsOk)
        {
            return file.Status == ReadStatus.Missing;
        }
        var held = new Lineage(file.Bytes);
        bool isOwn = held.Matches(origin())
            || (held.Matches(autosaved) && (held.IsSameGame(running) || held.IsSameGame(new Lineage(origin()))));
        return isOwn || running.Continues(held) || IsFull || KeepSave(held, running);
    }

    private bool WriteAutosave(byte[] bytes)
    {
        if (!MakeRoom(new Lineage(bytes)) || !storage.WriteSlot(Slot.Auto, bytes))
        {
            return false;
        }
        autosaved = bytes;
        return true;
    }

    public ReadResult ReadSlot(Slot slot) => storage.ReadSlot(slot);

    public ReadResult ReadNamed(string path) => storage.ReadNamed(path);

    public bool WriteSlot(Slot slot, byte[] bytes) => slot switch
    {
        Slot.Auto => WriteAutosave(bytes),
        Slot.Backup => KeepSave(new Lineage(bytes), new Lineage(origin())),
        _ => storage.WriteSlot(slot, bytes),
    };
}
