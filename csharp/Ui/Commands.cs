using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The table of commands, the help made from it, and the choice of which one a line asks for.</summary>
internal static class Commands
{
    /// <summary>In the order of the catalogue's sections <c>help</c> and <c>manual</c>.</summary>
    private static readonly Command[] All =
    [
        new("help [COMMAND]", ShowCommands, CommandHelp, 1),
        new("map [N]", ShowHome, CommandMap, 1),
        new("sys N", null, CommandSystem, 1),
        new("planets", Planets.ShowPlanets),
        new("tech", Research.ShowTech),
        new("r TECH", Research.ShowTech, Actions.CommandResearch, 1, Acts: true),
        new("b mine|lab|yard|fort PLANET", Shop.ShowBuildings, Actions.CommandBuild, 2, Acts: true),
        new("ship KIND COUNT PLANET", Shop.ShowShips, Actions.CommandShip, 3, Acts: true),
        new("go FROM TO [KIND COUNT]...", null, Actions.CommandGo, 2, Acts: true, TakesPairs: true),
        new("stop N", null, Actions.CommandStop, 1, Acts: true),
        new("col PLANET", Planets.ShowFreePlanets, Actions.CommandColonise, 1, Acts: true),
        new("emp", Empires.ShowEmpires),
        new("war LETTER", null, Actions.CommandWar, 1, Acts: true),
        new("peace LETTER", null, Actions.CommandPeace, 1, Acts: true),
        new("end", null, Actions.CommandEnd, Acts: true),
        new("wait N", null, Actions.CommandWait, 1, Acts: true),
        new("auto N", null, Actions.CommandAuto, 1, Acts: true),
        new("battle", Reports.ShowReport),
        new("doctrine FILE|off", Doctrines.ShowDoctrine, Doctrines.CommandDoctrine, 1, Acts: true),
        new("news", News.ShowNews),
        new("history", Reports.ShowHistory),
        new("save N", null, Saving.CommandSave, 1),
        new("load N|backup", null, Saving.CommandLoad, 1),
        new("slots", null, Saving.CommandSlots),
        new("dump", Dump.ShowDump),
        new("quit", null, CommandQuit),
    ];

    private static readonly string[] CommandNames = Array.ConvertAll(All, command => command.Usage.Split(' ')[0]);

    private static void ShowHome(Screen screen, World world)
    {
        Map.ShowMap(screen, world, world.Sectors[world.Player.Home]);
        if (!world.IsOver())
        {
            Status.ShowStatus(screen, world);
        }
    }

    private static void LookAtSystem(Game game, Arguments arguments, Action<Screen, World, Sector> view)
    {
        if (arguments.SystemArgument() is not { } sector)
        {
            return;
        }
        if (game.World.SeesSystem(sector))
        {
            view(game.Screen, game.World, sector);
        }
        else
        {
            game.Screen.Say(Message.SystemUnknown, sector.Number());
        }
    }

    private static void CommandMap(Game game, Arguments arguments) => LookAtSystem(game, arguments, Map.ShowMap);

    private static void CommandSystem(Game game, Arguments arguments) =>
        LookAtSystem(game, arguments, Planets.ShowSystem);

    private static void CommandQuit(Game game, Arguments _)
    {
        game.Screen.Say(Message.EndingGoodbye);
        game.Finished = true;
    }

    private static void ShowCommands(Screen screen, World _)
    {
        var table = new Table(screen, "ll");
        for (int index = 0; index < All.Length; index++)
        {
            table.AddRow(All[index].Usage, screen.Translate(Message.HelpHelp + index));
        }
        table.PrintTable();
    }

    private static void CommandHelp(Game game, Arguments arguments)
    {
        if (arguments.CommandArgument(CommandNames) is { } index)
        {
            game.Screen.PrintHeading(All[index].Usage);
            game.Screen.Say(Message.ManualHelp + index);
        }
    }

    private static bool Takes(Command command, int arguments)
    {
        int extra = arguments - command.ArgumentCount;
        return command.TakesPairs ? extra >= 0 && extra % 2 == 0 : extra == 0;
    }

    /// <summary>A path counts as one word, whatever it holds, and stays as it was typed.</summary>
    public static string[] SplitCommand(string line)
    {
        string[] words = Words.SplitWords(line);
        return words is ["doctrine", _, ..] and not [_, "off"] ? [words[0], Words.AfterFirstWord(line)] : words;
    }

    /// <summary>The words are as <see cref="SplitCommand"/> gives them.</summary>
    public static void RunCommand(Game game, string[] words)
    {
        var arguments = new Arguments(game, words.Length > 0 ? words : [game.World.IsOver() ? "quit" : "map"]);
        if (arguments.CommandArgument(CommandNames) is not { } index)
        {
            return;
        }
        Command command = All[index];
        if (arguments.Remaining == 0 && command.View is { } view)
        {
            view(game.Screen, game.World);
        }
        else if (command.Acts && game.World.IsOver())
        {
            game.Screen.Say(Message.EndingOver);
        }
        else if (command.Run is { } run && Takes(command, arguments.Remaining))
        {
            run(game, arguments);
        }
        else
        {
            game.Screen.Say(Message.InputUsage, command.Usage);
        }
    }

    /// <summary>The view is what the name alone shows. A command that acts is refused once the game is over.</summary>
    private sealed record Command(
        string Usage,
        Action<Screen, World>? View,
        Action<Game, Arguments>? Run = null,
        int ArgumentCount = 0,
        bool Acts = false,
        bool TakesPairs = false);
}
