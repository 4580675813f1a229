using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>The mode --arena: reads two doctrines, A and B, and shows how they fare.</summary>
internal static class ArenaMode
{
    public static void RunArena(Console console, Options options)
    {
        Screen screen = console.Screen;
        if (options.Files.ConvertAll(path => Doctrines.CompileFile(screen, path, Files.ReadFile(path), console.Refuse))
            is not [{ } first, { } second])
        {
            return;
        }
        int games = (int)(options.Number(Option.Games) ?? 1);
        screen.PrintLine(screen.Fill(Message.ArenaTitle, games, options.SeedOrDefault));
        screen.PrintLine($"A: {Unicode.Printable(options.Files[0], Limits.MaxLineBytes)}");
        screen.PrintLine($"B: {Unicode.Printable(options.Files[1], Limits.MaxLineBytes)}");
        var arena = new Arena(options.Edition, options.SeedOrDefault);
        if (games == 1)
        {
            ShowFight(screen, options.Edition, arena.StageFight(first, second, number: 0));
        }
        else
        {
            ShowContest(screen, arena, new Contestant(first), new Contestant(second), games);
        }
    }

    private static void ShowFight(Screen screen, Edition edition, Bout bout)
    {
        Reports.ShowForces(screen, bout.Battle, Message.ArenaForceColumns);
        Doctrines.ShowMoves(screen, edition, bout.Battle, "A", "B");
        screen.PrintProse(bout.Winner is { } winner
            ? screen.Fill(Message.ArenaWon, winner == Side.First ? "A" : "B")
            : screen.Translate(Message.ArenaDrawn));
    }

    private static void ShowContest(Screen screen, Arena arena, Contestant first, Contestant second, int games)
    {
        arena.HoldContest(first, second, games);
        var table = new Table(screen, "lrrr", Message.ArenaColumns);
        table.AddRow("A", first.Wins, $"{100 * first.Wins / games}%", first.Overruns);
        table.AddRow("B", second.Wins, $"{100 * second.Wins / games}%", second.Overruns);
        table.Print();
        screen.Say(Message.ArenaDraws, games - first.Wins - second.Wins);
    }
}
