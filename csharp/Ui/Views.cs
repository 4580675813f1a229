using Cosmos.Rules;

namespace Cosmos.Ui;

// The commands that only show something.
internal sealed partial class Handlers
{
    private partial void CommandHelp()
    {
        if (arguments.IsEmpty)
        {
            Help.ShowCommands(view);
        }
        else
        {
            Help.ShowManual(view, arguments.TakeCommand());
        }
    }

    private partial void CommandMap()
    {
        if (!arguments.IsEmpty)
        {
            Map.ShowMap(view, TakeSeenSystem().Star);
            return;
        }
        Map.ShowMap(view, player.Home);
        if (!world.IsOver())
        {
            Status.ShowStatus(view);
        }
    }

    private partial void CommandSystem() => Planets.ShowSystem(view, TakeSeenSystem());

    private partial void CommandPlanets() => Planets.ShowPlanets(view);

    private partial void CommandTech() => Research.ShowTech(view);

    private partial void CommandEmpires() => Empires.ShowEmpires(view);

    private partial void CommandBattle() => Reports.ShowReport(view, game.Journal.Report);

    private partial void CommandNews() => News.ShowNews(view, game.Journal);

    private partial void CommandHistory() => Reports.ShowHistory(view);

    private partial void CommandSlots() => SlotTexts.ShowSlots(view.Screen, game.Storage);

    private partial void CommandDump() => Dump.ShowDump(view);

    private StarSystem TakeSeenSystem()
    {
        StarSystem system = arguments.TakeSystem();
        return view.Sees(system) ? system : throw new RefusedException(Message.SystemUnknown, system.Index + 1);
    }
}
