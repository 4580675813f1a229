using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>What the slots hold, and why a file was refused, in words.</summary>
internal static class SlotTexts
{
    public static Message Describe(ReadStatus status) => status switch
    {
        ReadStatus.Ok => Message.FileOk,
        ReadStatus.Missing => Message.FileMissing,
        ReadStatus.Unreadable => Message.FileUnreadable,
        ReadStatus.TooLarge => Message.FileTooLarge,
    };

    public static string DescribeFault(Screen screen, CorruptSaveException refusal) => screen.Fill(
        refusal.Fault switch
        {
            Fault.Utf16 => Message.FaultUtf16,
            Fault.Header => Message.FaultHeader,
            Fault.Encoding => Message.FaultEncoding,
            Fault.Shape => Message.FaultShape,
            Fault.Repeated => Message.FaultRepeated,
            Fault.Version => Message.FaultVersion,
            Fault.LaterVersion => Message.FaultLaterVersion,
            Fault.Edition => Message.FaultEdition,
            Fault.Missing => Message.FaultMissing,
            Fault.Checksum => Message.FaultChecksum,
            Fault.Value => Message.FaultValue,
        },
        [.. Array.ConvertAll(refusal.Details, detail => Unicode.Printable(detail, Limits.MaxDetail))]);

    public static string SlotName(Screen screen, Slot slot) => slot switch
    {
        Slot.Auto => screen.Translate(Message.SlotAuto),
        Slot.Backup => screen.Translate(Message.SlotBackup),
        _ => screen.Fill(Message.SlotName, (int)slot),
    };

    public static void MentionUnfinishedGame(Screen screen, IStorage storage)
    {
        if (storage.ReadSlot(Slot.Auto) is { IsOk: true } autosave && HoldsUnfinishedGame(autosave.Bytes))
        {
            screen.PrintLine();
            screen.Say(Message.WelcomeUnfinished, SummaryOf(screen, autosave.Bytes));
        }
    }

    public static void ShowSlots(Screen screen, IStorage storage)
    {
        foreach (Slot slot in Slots.Writable)
        {
            ReadResult file = storage.ReadSlot(slot);
            string? content = file.Status switch
            {
                ReadStatus.Ok => SummaryOf(screen, file.Bytes),
                ReadStatus.Missing when slot is Slot.Auto or Slot.Backup => null,
                ReadStatus.Missing => screen.Translate(Message.SlotEmpty),
                _ => screen.Translate(Describe(file.Status)),
            };
            if (content is not null)
            {
                screen.PrintLine($"{SlotName(screen, slot)}: {content}");
            }
        }
    }

    private static string SummaryOf(Screen screen, byte[] file) => Slots.PeekSummary(file) is { } summary
        ? Unicode.Printable(summary, Limits.MaxSummary)
        : screen.Translate(Message.SlotNoSummary);

    private static bool HoldsUnfinishedGame(byte[] file)
    {
        try
        {
            return !Reader.ReadSave(file).World.IsOver();
        }
        catch (CorruptSaveException)
        {
            return false;
        }
    }
}
