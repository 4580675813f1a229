using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>A person's game: the world, and what surrounds it while the program runs.</summary>
/// <param name="screen">Where it is shown.</param>
/// <param name="storage">Where its slots are.</param>
/// <param name="observer">Told after each phase.</param>
/// <param name="fog">Overrides that of every save.</param>
internal sealed class Game(Screen screen, IStorage storage, Observer? observer, Fog? fog)
{
    private View? view;

    public Screen Screen => screen;

    public IStorage Storage => storage;

    public Observer? Observer => observer;

    public View View => view ?? throw new InvalidOperationException("The game has not started.");

    public World World => View.World;

    public Journal Journal { get; private set; } = new();

    public bool SpeaksJson { get; init; }

    public Answer Answer { get; set; } = new();

    public PastOrders PastOrders { get; } = new();

    /// <summary>Something has happened that stops `wait`.</summary>
    public bool Alerted { get; set; }

    /// <summary>The autosave holds this game, so writing over it loses no other.</summary>
    public bool OwnsAutosave { get; set; }

    /// <summary>The save that the world was loaded from. It is empty in a new game.</summary>
    public byte[] Origin { get; set; } = [];

    public bool Finished { get; set; }

    public void StartGame(Setup setup)
    {
        EnterWorld(setup.CreateWorld(), new Journal());
        Status.ShowWelcome(View);
        SlotTexts.MentionUnfinishedGame(screen, storage);
        Status.ShowStatus(View);
    }

    public void EnterWorld(World world, Journal journal)
    {
        Journal = journal;
        journal.Fog = fog ?? journal.Fog;
        screen.Edition = world.Edition.Number;
        view = new View(screen, world, journal.Fog);
        world.Bus.Subscribe(fact => Alerted |= IsAlert(fact));
        News.SubscribeNews(view, journal, line => Answer.Published.Add(line));
    }

    /// <summary>A save from which the game as it is now can be had again.</summary>
    public byte[] Snapshot() => Writer.WriteSave(World, Journal, summary: "-");

    public void Refuse(RefusedException refusal)
    {
        Answer.NoteRefusal(refusal.Rejection.Id());
        refusal.Show(screen);
    }

    /// <summary>Whether the rules carried an order out. If they did not, it notes and says why.</summary>
    public bool Accepted(Refusal refusal)
    {
        if (refusal == Refusal.None)
        {
            Answer.PartlyDone = true;
            return true;
        }
        Answer.NoteRefusal(refusal.Id());
        screen.Say(refusal.Text());
        return false;
    }

    private bool IsAlert(Fact fact) => World.Edition[fact.Kind].Alert switch
    {
        Alert.Never => false,
        Alert.Involved => fact.Empire.IsPlayer || fact.Target is { IsPlayer: true },
        Alert.Target => fact.Target is { IsPlayer: true },
        Alert.Rival => !fact.Empire.IsPlayer,
    };
}
