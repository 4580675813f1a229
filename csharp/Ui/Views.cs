using Cosmos.Rules;

namespace Cosmos.Ui;

// The commands that only show something.
internal sealed partial class Handlers
{
    private partial void CommandHelp()
    {
        arguments.Join();
        if (arguments.IsEmpty)
        {
            Help.ShowCommands(view);
        }
        else if (Help.FindCommand(world.Edition, arguments.Next) is { } command)
        {
            Help.ExplainCommand(view, command);
        }
        else if (arguments.ArePlain)
        {
            Help.ExplainThing(view, arguments);
        }
        else
        {
            throw Help.UnknownCommand(world.Edition, arguments.Next);
        }
    }

    /// <summary>`strength` may stand before the system or after it.</summary>
    private partial void CommandMap()
    {
        bool alone = arguments.IsEmpty;
        bool byStrength = TakeStrength();
        Star centre = arguments.IsEmpty ? player.Home : targets.TakeSeenSystem().Star;
        byStrength = byStrength || TakeStrength();
        arguments.Finish();
        Map.ShowMap(view, centre, byStrength);
        if (alone && !world.IsOver())
        {
            Status.ShowStatus(view);
        }

        bool TakeStrength() => world.Edition.DecisionAids && arguments.TakeKeyword("strength");
    }

    private partial void CommandSystem()
    {
        StarSystem system = targets.TakeSeenSystem();
        arguments.Finish();
        Planets.ShowSystem(view, system);
    }

    private partial void CommandStatus() => Status.ShowStatus(view);

    private partial void CommandFleetList() => Fleets.ShowFleets(view);

    private partial void CommandPlanets() => Planets.ShowPlanets(view);

    private partial void CommandTech() => Research.ShowTech(view);

    private partial void CommandEmpires() => Empires.ShowEmpires(view);

    private partial void CommandBattle() => Reports.ShowReport(view, game.Journal.Report);

    private partial void CommandNews() => News.ShowNews(view, game.Journal);

    private partial void CommandHistory() => Reports.ShowHistory(view);

    private partial void CommandSlots() => SlotTexts.ShowSlots(view.Screen, game.Storage);

    private partial void CommandDump()
    {
        if (game.SpeaksJson)
        {
            game.Answer.HasState = true;
        }
        else
        {
            Dump.ShowDump(view);
        }
    }
}
