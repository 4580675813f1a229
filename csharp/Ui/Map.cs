using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>
/// A system is a cell of four lines. It draws its own end of each of its lanes, and the two ends meet.
/// </summary>
internal sealed class Map(View view, bool byStrength)
{
    private const int Window = 5;
    private const int CellWidth = 16;
    private const int LabelWidth = 12;

    public static void ShowMap(View view, Star centre, bool byStrength = false)
    {
        Chart chart = view.World.Chart;
        var map = new Map(view, byStrength);
        int left = WindowStart(centre.Column, chart.Columns);
        int top = WindowStart(centre.Row, chart.Rows);
        for (int row = top; row < top + Window; row++)
        {
            map.DrawRow(left, row);
        }
        view.Say(byStrength ? Message.MapStrengthLegend : Message.MapLegend);
        if (chart.Columns > Window || chart.Rows > Window)
        {
            view.Say(Message.MapPartial, centre);
        }
    }

    private static int WindowStart(int centre, int size) => Math.Max(0, Math.Min(centre - Window / 2, size - Window));

    private void DrawRow(int left, int row)
    {
        string[] lines = ["", "", "", ""];
        foreach (Star star in view.World.Chart.Stars)
        {
            // Under fog, the far end of a known lane is on the map too, without its name.
            if (star.Row == row && star.Column >= left && star.Column < left + Window
                && SeenLanes(star) is [_, ..] lanes)
            {
                string[] cell = DrawCell(view.World[star], lanes);
                for (int line = 0; line < lines.Length; line++)
                {
                    lines[line] = Screen.PadRight(lines[line], (star.Column - left) * CellWidth) + cell[line];
                }
            }
        }
        foreach (string line in lines)
        {
            if (!string.IsNullOrWhiteSpace(line))
            {
                view.Screen.PrintLine(line);
            }
        }
    }

    private Star[] SeenLanes(Star star) =>
        Array.FindAll(star.Lanes, other => view.Sees(view.World[star]) || view.Sees(view.World[other]));

    private string[] DrawCell(StarSystem system, Star[] lanes)
    {
        string label = Screen.PadRight($"{system.Index + 1} {view.StarName(system)}", LabelWidth);
        return
        [
            $"{End(-1, -1, "\\")}      {End(0, -1, "|")}       {End(1, -1, "/")}",
            $"{End(-1, 0, "-")}[{label}]{End(1, 0, "-")}",
            view.Sees(system) ? DrawHoldings(system) : "",
            $"{End(-1, 1, "/")}      {End(0, 1, "|")}       {End(1, 1, "\\")}",
        ];

        string End(int across, int down, string mark)
        {
            (int column, int row) = (system.Star.Column + across, system.Star.Row + down);
            return Array.Exists(lanes, other => other.Column == column && other.Row == row) ? mark : " ";
        }
    }

    private string DrawHoldings(StarSystem system)
    {
        string marks = "  ";
        foreach (Planet planet in system.Planets)
        {
            marks += planet.Owner is { } owner ? view.Badge(owner) : "o";
        }
        foreach (Presence presence in system.Presences)
        {
            int count = byStrength ? view.Forecast.KnownStrength(presence)
                : view.SeesFleets(system) ? presence.Ships.Total
                : 0;
            if (count > 0)
            {
                string fleet = $"{View.Letter(presence.Empire)}{count}";
                if (Unicode.WidthOf($"{marks} {fleet}") >= CellWidth)
                {
                    return $"{marks}+";
                }
                marks += $" {view.InColoursOf(presence.Empire, fleet)}";
            }
        }
        return marks;
    }
}
