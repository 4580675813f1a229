using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The last battle by round, and the chart of the scores.</summary>
internal static class Reports
{
    private const int ChartWidth = 60;
    private const int ChartHeight = 12;
    private const int LevelsPerLabel = 3;
    private const int LabelWidth = 7;

    public static void ShowForces(Screen screen, BattleRecord battle, Message titles)
    {
        var table = Table.StartTable(screen, titles, "rll");
        for (int round = 0; round < battle.Rounds.Count; round++)
        {
            (Force yours, Force theirs) = battle.Rounds[round];
            string label = round == 0 ? screen.Translate(Message.ReportStart) : Text.Numeral(round);
            table.AddRow(label, Screen.Slashed(yours.Units.Values), Screen.Slashed(theirs.Units.Values));
        }
        table.PrintTable();
        screen.Say(Message.ReportLegend);
    }

    public static void ShowReport(Screen screen, World world)
    {
        if (world.Journal.Report is not { } report)
        {
            screen.Say(Message.ReportNone);
            return;
        }
        string enemy = report.Enemy is null ? screen.Translate(Message.ReportPirates) : screen.EmpireName(report.Enemy);
        screen.Say(Message.ReportTitle, world.SystemName(report.Sector), report.Turn, enemy);
        ShowForces(screen, report.Battle, Message.ReportColumns);
        Doctrines.ShowMoves(screen, report.Battle, [screen.EmpireName(world.Player), enemy]);
    }

    private static int TopScore(World world) => Math.Max(1, world.Empires.Max(empire => empire.History.Max()));

    private static string ChartMark(Screen screen, World world, int index, int level, int top)
    {
        Empire[] there = Array.FindAll(world.Empires, empire => empire.History[index] * ChartHeight / top == level);
        return there.Length switch
        {
            0 => " ",
            1 => screen.PaintedLetter(there[0]),
            _ => "*",
        };
    }

    public static void ShowHistory(Screen screen, World world)
    {
        int turns = world.Player.History.Count;
        if (turns == 0)
        {
            screen.Say(Message.HistoryNone);
            return;
        }
        int width = Math.Min(turns, ChartWidth);
        int top = TopScore(world);
        screen.PrintHeading(screen.Fill(Message.HistoryTitle, 1, turns));
        for (int level = ChartHeight; level >= 0; level--)
        {
            string label = level % LevelsPerLabel == 0 ? Text.Numeral(top * level / ChartHeight) : "";
            var marks = Enumerable.Range(1, width)
                .Select(column => ChartMark(screen, world, column * turns / width - 1, level, top));
            screen.PrintLine($"{Screen.PadLeft(label, LabelWidth)} |{string.Concat(marks)}");
        }
        screen.PrintLine($"{new string(' ', LabelWidth)} +{new string('-', width)}");
    }
}
