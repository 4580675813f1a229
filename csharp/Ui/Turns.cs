using Cosmos.Rules;

namespace Cosmos.Ui;

// The commands that end turns, or the game.
internal sealed partial class Handlers
{
    private partial void CommandEnd() => AdvanceTurns(1, autopilot: false);

    private partial void CommandWait() =>
        AdvanceTurns(arguments.TakeNumber(1, world.Edition.TurnLimit), autopilot: false);

    private partial void CommandAuto() =>
        AdvanceTurns(arguments.TakeNumber(1, world.Edition.TurnLimit), autopilot: true);

    private partial void CommandQuit()
    {
        view.Say(Message.EndingGoodbye);
        game.Finished = true;
    }

    private void AdvanceTurns(int turns, bool autopilot)
    {
        game.PastOrders.Forget();
        game.Alerted = false;
        for (int played = 0; played < turns && !world.IsOver(); played++)
        {
            if (game.Alerted && !autopilot)
            {
                view.Say(Message.InputInterrupted);
                break;
            }
            Turn.PlayTurn(world, autopilot, game.Observer);
            game.Alerted |= !autopilot && NeedsAttention();
        }
        Saving.Autosave(game);
        Status.ShowStatus(view);
    }

    /// <summary>Whether the world, as a turn has left it, calls for the player even though no fact said so.</summary>
    private bool NeedsAttention() =>
        world.Edition.DecisionAids && (player.Researching is null || Array.Exists(world.Empires, Approaches));

    private bool Approaches(Empire rival) =>
        Array.Exists(world.Systems, system => view.Forecast.ApproachingStrength(rival, system) > 0);
}
