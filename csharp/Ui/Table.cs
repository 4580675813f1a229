using Cosmos.Core;

namespace Cosmos.Ui;

/// <summary>Each column is as wide as its widest cell, and aligned by its letter: l for left, r for right.</summary>
internal sealed class Table(Screen screen, string alignments)
{
    private readonly List<string[]> rows = [];
    private readonly int[] widths = new int[alignments.Length];

    public Table(Screen screen, string alignments, Message titles)
        : this(screen, alignments) =>
        AddRow([.. Array.ConvertAll(Titles(screen, titles), title => screen.Paint(Screen.HeadingStyle, title))]);

    public static string[] Titles(Screen screen, Message titles) => screen.Translate(titles).Split('|');

    /// <summary>Cells of fixed widths with no gaps: the first to the left, the others to the right.</summary>
    public static string FixedRow(int[] widths, params object[] cells) => string.Concat(cells.Select((cell, column) =>
        column == 0
            ? Screen.PadRight(Text.Show(cell), widths[column])
            : Screen.PadLeft(Text.Show(cell), widths[column])));

    public void AddRow(params object[] cells)
    {
        string[] row = Array.ConvertAll(cells, screen.Show);
        for (int column = 0; column < row.Length; column++)
        {
            widths[column] = Math.Max(widths[column], Unicode.WidthOf(row[column]));
        }
        rows.Add(row);
    }

    public void Print()
    {
        foreach (string[] row in rows)
        {
            screen.PrintLine(string.Join("  ", row.Select(Align)));
        }
    }

    private string Align(string cell, int column) =>
        alignments[column] == 'r' ? Screen.PadLeft(cell, widths[column]) : Screen.PadRight(cell, widths[column]);
}
