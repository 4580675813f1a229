using Cosmos.Core;

namespace Cosmos.Ui;

/// <summary>Each column is as wide as its widest cell, and aligned by its letter: l for left, r for right.</summary>
internal sealed class Table(Screen screen, string alignments)
{
    private readonly List<string[]> rows = [];
    private readonly int[] widths = new int[alignments.Length];

    public static string[] ColumnTitles(Screen screen, Message titles) => screen.Translate(titles).Split('|');

    public static Table StartTable(Screen screen, Message titles, string alignments)
    {
        var table = new Table(screen, alignments);
        table.AddRow([.. ColumnTitles(screen, titles).Select(title => screen.Paint(Screen.HeadingStyle, title))]);
        return table;
    }

    /// <summary>Cells of fixed widths with no gaps: the first to the left, the others to the right.</summary>
    public static string FixedRow(int[] widths, params object[] cells)
    {
        string row = Screen.PadRight(Screen.Show(cells[0]), widths[0]);
        for (int column = 1; column < widths.Length; column++)
        {
            row += Screen.PadLeft(Screen.Show(cells[column]), widths[column]);
        }
        return row;
    }

    public void AddRow(params object[] cells)
    {
        string[] row = Array.ConvertAll(cells, Screen.Show);
        for (int column = 0; column < row.Length; column++)
        {
            widths[column] = Math.Max(widths[column], Unicode.WidthOf(row[column]));
        }
        rows.Add(row);
    }

    private string Align(string cell, int column) =>
        alignments[column] == 'r' ? Screen.PadLeft(cell, widths[column]) : Screen.PadRight(cell, widths[column]);

    public void PrintTable()
    {
        foreach (string[] row in rows)
        {
            screen.PrintLine(string.Join("  ", row.Select(Align)));
        }
    }
}
