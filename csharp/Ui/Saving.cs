using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>Saving and loading the running game.</summary>
internal static class Saving
{
    /// <summary>Starts from a save instead of a new galaxy.</summary>
    /// <exception cref="ComplaintException">The file is no save that can be played.</exception>
    public static void ResumeGame(Game game, string path)
    {
        ReadResult file = game.Storage.ReadNamed(path);
        LoadSave(game, file.IsOk ? file.Bytes : throw new ComplaintException(SlotTexts.Describe(file.Status)));
        game.OwnsAutosave = game.Storage.ReadSlot(Slot.Auto).Matches(file);
        game.Screen.PrintHeading(game.Screen.Translate(Message.WelcomeTitle));
        Empires.ShowDifficulty(game.View);
        Status.ShowStatus(game.View);
    }

    public static void Autosave(Game game)
    {
        if (!game.OwnsAutosave && !Slots.BackUpAutosave(game.Storage))
        {
            game.Answer.AutosaveFailed = true;
            game.Screen.Say(Message.SlotNoBackup);
            return;
        }
        game.OwnsAutosave = true;
        if (!TrySave(game, Slot.Auto))
        {
            game.Answer.AutosaveFailed = true;
            game.Screen.Say(Message.SlotNotSaved, SlotTexts.SlotName(game.Screen, Slot.Auto));
        }
    }

    public static bool TrySave(Game game, Slot slot)
    {
        string summary = game.Screen.Fill(
            Message.SlotSummary, game.World.Turn, Message.EmpireTerran, game.World.Player.Planets.Length);
        return game.Storage.WriteSlot(slot, Writer.WriteSave(game.World, game.Journal, summary));
    }

    public static void LoadSave(Game game, byte[] file)
    {
        try
        {
            SavedGame saved = Reader.ReadSave(file);
            game.EnterWorld(saved.World, saved.Journal);
            game.Origin = file;
            game.PastOrders.Forget();
        }
        catch (CorruptSaveException refusal)
        {
            Message reason = refusal.Fault is Fault.LaterVersion or Fault.Edition
                ? Message.SlotTooNew
                : Message.SlotCorrupted;
            throw new RefusedException(Rejection.BadSave, reason, SlotTexts.DescribeFault(game.Screen, refusal));
        }
    }
}

internal sealed partial class Handlers
{
    private partial void CommandSave()
    {
        Slot slot = TakeSlot();
        if (slot == Slot.Auto)
        {
            throw new RefusedException(Rejection.AutosaveSlot, Message.SlotAutoOnly);
        }
        string name = SlotTexts.SlotName(game.Screen, slot);
        if (!Saving.TrySave(game, slot))
        {
            throw new RefusedException(Rejection.NotSaved, Message.SlotNotSaved, name);
        }
        view.Say(Message.SlotSaved, name);
    }

    private partial void CommandLoad()
    {
        Slot slot = arguments.TakeKeyword("backup") ? Slot.Backup : TakeSlot();
        ReadResult file = game.Storage.ReadSlot(slot);
        if (!file.IsOk)
        {
            string name = SlotTexts.SlotName(game.Screen, slot);
            throw new RefusedException(
                Rejection.NotLoaded, Message.SlotNotLoaded, name, SlotTexts.Describe(file.Status));
        }
        Saving.LoadSave(game, file.Bytes);
        if (slot is Slot.Auto or Slot.Backup)
        {
            game.OwnsAutosave = slot == Slot.Auto;
        }
        game.Screen.Say(Message.SlotLoaded, SlotTexts.SlotName(game.Screen, slot));
        Status.ShowStatus(game.View);
    }

    private Slot TakeSlot() => (Slot)arguments.TakeNumber((int)Slot.Auto, (int)Slot.Three);
}
