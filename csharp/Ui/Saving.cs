using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>Saving, loading and the autosave, as the player meets them.</summary>
internal static class Saving
{
    private const int MaxQuotedFromFile = 60;

    public static string DescribeRead(Screen screen, ReadStatus status) =>
        screen.Translate(Message.FileOk + (int)status);

    public static string DescribeFault(Screen screen, CorruptSaveException refusal) => screen.Fill(
        Message.FaultUtf16 + (int)refusal.Fault,
        [.. Array.ConvertAll(refusal.Details, detail => Unicode.Printable(detail, MaxQuotedFromFile))]);

    private static string SlotName(Screen screen, Slot slot) => slot switch
    {
        Slot.Auto => screen.Translate(Message.SlotAuto),
        Slot.Backup => screen.Translate(Message.SlotBackup),
        _ => screen.Fill(Message.SlotName, (int)slot),
    };

    private static string SummaryOf(Screen screen, byte[] file) => Slots.PeekSummary(file) is { } summary
        ? Unicode.Printable(summary, MaxQuotedFromFile)
        : screen.Translate(Message.SlotNoSummary);

    /// <summary>Returns null, or the sentence that refuses the save.</summary>
    private static string? LoadSave(Game game, byte[] file)
    {
        try
        {
            game.EnterWorld(Reader.ReadSave(file));
            game.Origin = file;
            return null;
        }
        catch (CorruptSaveException refusal)
        {
            return game.Screen.Fill(Message.SlotCorrupted, DescribeFault(game.Screen, refusal));
        }
    }

    /// <summary>Starts from the named file. Returns null, or why that cannot be done.</summary>
    public static string? ResumeGame(Game game)
    {
        ReadResult file = game.Storage.ReadSlot(Slot.Named);
        string? refusal = file.IsOk ? LoadSave(game, file.Bytes) : DescribeRead(game.Screen, file.Status);
        if (refusal is null)
        {
            game.OwnsAutosave = game.Storage.ReadSlot(Slot.Auto).Matches(file);
            game.Screen.PrintHeading(game.Screen.Translate(Message.WelcomeTitle));
            Status.ShowStatus(game.Screen, game.World);
        }
        return refusal;
    }

    private static bool HoldsUnfinishedGame(byte[] file)
    {
        try
        {
            return !Reader.ReadSave(file).IsOver();
        }
        catch (CorruptSaveException)
        {
            return false;
        }
    }

    public static void MentionUnfinishedGame(Game game)
    {
        ReadResult autosave = game.Storage.ReadSlot(Slot.Auto);
        if (autosave.IsOk && HoldsUnfinishedGame(autosave.Bytes))
        {
            game.Screen.PrintLine();
            game.Screen.Say(Message.WelcomeUnfinished, SummaryOf(game.Screen, autosave.Bytes));
        }
    }

    private static bool SaveGame(Game game, Slot slot)
    {
        Screen screen = game.Screen;
        string summary = screen.Fill(
            Message.SlotSummary, game.World.Turn, screen.Translate(Message.EmpireTerran), game.Player.Planets.Count);
        bool saved = game.Storage.WriteSlot(slot, Writer.WriteSave(game.World, summary));
        if (!saved)
        {
            screen.Say(Message.SlotNotSaved, SlotName(screen, slot));
        }
        return saved;
    }

    public static void Autosave(Game game)
    {
        if (!game.OwnsAutosave && !Slots.BackUpAutosave(game.Storage))
        {
            game.Screen.Say(Message.SlotNoBackup);
            return;
        }
        game.OwnsAutosave = true;
        SaveGame(game, Slot.Auto);
    }

    private static Slot? SlotArgument(Arguments arguments) =>
        (Slot?)arguments.NumberArgument((int)Slot.Auto, (int)Slot.Three);

    public static void CommandSave(Game game, Arguments arguments)
    {
        switch (SlotArgument(arguments))
        {
            case Slot.Auto:
                game.Screen.Say(Message.SlotAutoOnly);
                break;
            case Slot slot when SaveGame(game, slot):
                game.Screen.Say(Message.SlotSaved, SlotName(game.Screen, slot));
                break;
        }
    }

    private static void LoadSlot(Game game, Slot slot, byte[] file)
    {
        if (LoadSave(game, file) is { } refusal)
        {
            game.Screen.PrintLine(refusal);
            return;
        }
        if (slot is Slot.Auto or Slot.Backup)
        {
            game.OwnsAutosave = slot == Slot.Auto;
        }
        game.Screen.Say(Message.SlotLoaded, SlotName(game.Screen, slot));
        Status.ShowStatus(game.Screen, game.World);
    }

    public static void CommandLoad(Game game, Arguments arguments)
    {
        if ((arguments.TakeKeyword("backup") ? Slot.Backup : SlotArgument(arguments)) is not { } slot)
        {
            return;
        }
        ReadResult file = game.Storage.ReadSlot(slot);
        if (file.IsOk)
        {
            LoadSlot(game, slot, file.Bytes);
        }
        else
        {
            game.Screen.Say(Message.SlotNotLoaded, SlotName(game.Screen, slot), DescribeRead(game.Screen, file.Status));
        }
    }

    public static void CommandSlots(Game game, Arguments _)
    {
        Screen screen = game.Screen;
        foreach (Slot slot in Slots.Writable)
        {
            ReadResult file = game.Storage.ReadSlot(slot);
            string? content = file.Status switch
            {
                ReadStatus.Ok => SummaryOf(screen, file.Bytes),
                ReadStatus.Missing when slot is Slot.Auto or Slot.Backup => null,
                ReadStatus.Missing => screen.Translate(Message.SlotEmpty),
                _ => DescribeRead(screen, file.Status),
            };
            if (content is not null)
            {
                screen.PrintLine($"{SlotName(screen, slot)}: {content}");
            }
        }
    }
}
