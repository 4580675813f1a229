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
    private World? world;

    public Screen Screen => screen;

    public IStorage Storage => storage;

    public World World => world ?? throw new InvalidOperationException("The game has not started.");

    public Empire Player => World.Player;

    public bool Alerted { get; set; }

    /// <summary>The autosave holds this game, so writing over it loses no other.</summary>
    public bool OwnsAutosave { get; set; }

    /// <summary>The save that the world was loaded from. It is empty in a new game.</summary>
    public byte[] Origin { get; set; } = [];

    public bool Finished { get; set; }

    public void StartGame(uint seed, int? systems, int? empires)
    {
        EnterWorld(World.CreateWorld(seed, systems, empires, hasHuman: true));
        Status.ShowWelcome(screen, World);
        Saving.MentionUnfinishedGame(this);
        Status.ShowStatus(screen, World);
    }

    public void EnterWorld(World entered)
    {
        world = entered;
        world.Journal.Fog = fog ?? world.Journal.Fog;
        News.SubscribeAlerts(this);
        News.SubscribeNews(screen, world);
    }

    public void AdvanceTurns(int turns, bool autopilot)
    {
        Alerted = false;
        for (int played = 0; played < turns && !World.IsOver(); played++)
        {
            if (Alerted && !autopilot)
            {
                screen.Say(Message.InputInterrupted);
                break;
            }
            Turn.PlayTurn(World, autopilot, observer);
        }
        Saving.Autosave(this);
        Status.ShowStatus(screen, World);
    }
}
