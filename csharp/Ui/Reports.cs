using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>Looking back: the player's last battle, and the scores over time.</summary>
internal static class Reports
{
    private const int ChartWidth = 60;
    private const int ChartHeight = 12;
    private const int AxisWidth = 7;
    private const int LevelsPerLabel = 3;

    public static void ShowForces(Screen screen, BattleRecord battle, Message titles)
    {
        var table = new Table(screen, "rll", titles);
        for (int number = 0; number <= battle.RoundsFought; number++)
        {
            (Force first, Force second, _) = battle.Rounds[number];
            table.AddRow(
                number == 0 ? screen.Translate(Message.ReportStart) : number,
                Screen.Slashed(first.Units.ToArray()),
                Screen.Slashed(second.Units.ToArray()));
        }
        table.Print();
        screen.Say(Message.ReportLegend);
    }

    public static void ShowReport(View view, Report? report)
    {
        if (report is null)
        {
            view.Say(Message.ReportNone);
            return;
        }
        string enemy = report.Enemy is { } empire ? view.Name(empire) : view.Fill(Message.ReportPirates);
        view.Say(Message.ReportTitle, report.System, report.Turn, enemy);
        ShowForces(view.Screen, report.Battle, Message.ReportColumns);
        Doctrines.ShowMoves(view.Screen, view.Edition, report.Battle, view.Name(view.Player), enemy);
    }

    public static void ShowHistory(View view)
    {
        List<int[]> history = view.World.History;
        if (history is [])
        {
            view.Say(Message.HistoryNone);
            return;
        }
        int width = Math.Min(history.Count, ChartWidth);
        int top = Math.Max(1, history.Max(scores => scores.Max()));
        view.Screen.PrintHeading(view.Fill(Message.HistoryTitle, 1, history.Count));
        for (int level = ChartHeight; level >= 0; level--)
        {
            string label = level % LevelsPerLabel == 0 ? $"{top * level / ChartHeight}" : "";
            IEnumerable<string> marks = Enumerable.Range(1, width)
                .Select(column => Mark(history[column * history.Count / width - 1], level));
            view.Screen.PrintLine($"{label,AxisWidth} |{string.Concat(marks)}");
        }
        view.Screen.PrintLine($"{"",AxisWidth} +{new string('-', width)}");

        string Mark(int[] scores, int level) =>
            Array.FindAll(view.World.Empires, empire => scores[empire.Seat] * ChartHeight / top == level) switch
            {
                [] => " ",
                [var only] => view.Badge(only),
                _ => "*",
            };
    }
}
