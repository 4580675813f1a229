using System.Globalization;
using System.Text;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>What is about to be shown, and the language and colours to show it in.</summary>
internal sealed class Screen
{
    public const string HeadingStyle = "1";
    public const string WarningStyle = "33";

    private readonly StringBuilder output = new();
    private string[]? texts;
    private Language language;
    private int edition = EditionTable.FirstNumber;

    public Language Language
    {
        get => language;
        set => (language, texts) = (value, null);
    }

    /// <summary>The number of the edition whose wording is used.</summary>
    public int Edition
    {
        get => edition;
        set => (edition, texts) = (value, null);
    }

    public bool Colour { get; set; }

    /// <summary>Everything printed since the last call.</summary>
    public string TakeOutput()
    {
        string text = output.ToString();
        output.Clear();
        return text;
    }

    public static string List(IEnumerable<string> items) => string.Join(", ", items);

    public static string Slashed(params int[] numbers) => Text.JoinNumbers('/', numbers);

    public static string Quoted(string word) => Unicode.Printable(word, Limits.MaxQuoted);

    public string Paint(string style, string text) =>
        Colour ? $"{Unicode.Escape}[{style}m{text}{Unicode.Escape}[0m" : text;

    private static string Padding(string text, int width) => new(' ', Math.Max(0, width - Unicode.WidthOf(text)));

    public static string PadLeft(string text, int width) => Padding(text, width) + text;

    public static string PadRight(string text, int width) => text + Padding(text, width);

    /// <summary>A value of a message or a cell of a table: a string, a number or another message.</summary>
    public string Show(object value) => value is Message message ? Translate(message) : Text.Show(value);

    public string Translate(Message message) => (texts ??= Catalogue.Load(language, edition))[(int)message];

    /// <summary>A placeholder is {N}, or {N|one|other} to choose a word by the value.</summary>
    public string Fill(Message message, params object[] values)
    {
        // Placeholders do not nest, so every second piece is one.
        string[] pieces = Translate(message).Split('{', '}');
        for (int index = 1; index < pieces.Length; index += 2)
        {
            string[] placeholder = pieces[index].Split('|');
            string value = Show(values[int.Parse(placeholder[0], CultureInfo.InvariantCulture)]);
            pieces[index] = placeholder is [_, var one, var other] ? (value == "1" ? one : other) : value;
        }
        return string.Concat(pieces);
    }

    public void Print(string text) => output.Append(text);

    public void PrintLine(string line = "") => output.Append(line.TrimEnd(' ')).Append('\n');

    public void PrintHeading(string line) => PrintLine(Paint(HeadingStyle, line));

    /// <summary>A `command` counts as one word, so that it is never broken over two lines.</summary>
    private static int WordLength(string prose, int start)
    {
        int end = start;
        for (bool inCommand = false; end < prose.Length && (inCommand || prose[end] != ' '); end++)
        {
            inCommand ^= prose[end] == '`';
        }
        return end - start;
    }

    /// <summary>Lines after the first are indented.</summary>
    public void PrintProse(string prose, int indent = 0)
    {
        int column = 0;
        for (int start = 0; start < prose.Length;)
        {
            string word = prose.Substring(start, WordLength(prose, start));
            int width = Unicode.WidthOf(word);
            if (start > 0 && column + 1 + width > Limits.ProseWidth)
            {
                output.Append('\n').Append(' ', indent);
                column = indent;
            }
            else if (start > 0)
            {
                output.Append(' ');
                column++;
            }
            output.Append(word);
            column += width;
            start += word.Length + 1;
        }
        output.Append('\n');
    }

    public void Say(Message message, params object[] values) => PrintProse(Fill(message, values));
}
