using System.Text;
using System.Text.Unicode;

namespace Cosmos.Core;

/// <summary>A character is a code point here, so a pair of surrogates counts as one.</summary>
internal static class Unicode
{
    public const char Escape = '\u001B';

    public static ReadOnlySpan<byte> ByteOrderMark => [0xEF, 0xBB, 0xBF];

    /// <summary>Well-formed UTF-8 without NUL.</summary>
    public static bool IsText(ReadOnlySpan<byte> bytes) => Utf8.IsValid(bytes) && !bytes.Contains((byte)0);

    /// <summary>A byte order mark of UTF-16, or a first character of which one byte is zero.</summary>
    public static bool LooksLikeUtf16(ReadOnlySpan<byte> bytes) =>
        bytes is [0xFF, 0xFE, ..] or [0xFE, 0xFF, ..] or [0, not 0, ..] or [not 0, 0, ..];

    /// <summary>The game's own colour codes take no room.</summary>
    public static int WidthOf(string text)
    {
        int width = 0;
        bool inColourCode = false;
        foreach (char unit in text)
        {
            if (inColourCode || unit == Escape)
            {
                inColourCode = unit != 'm';
            }
            else if (!char.IsLowSurrogate(unit))
            {
                width++;
            }
        }
        return width;
    }

    /// <summary>Control characters but the tab, line separators, and marks that reverse the text.</summary>
    private static bool IsUnprintable(Rune character) => character.Value
        is (< 0x20 and not '\t') or (>= 0x7F and <= 0x9F)
        or (>= 0x2028 and <= 0x202E) or (>= 0x2066 and <= 0x2069);

    /// <summary>At most <paramref name="limit"/> characters, none of which can steer a terminal.</summary>
    public static string Printable(string text, int limit)
    {
        var shown = new StringBuilder();
        foreach (Rune character in text.EnumerateRunes())
        {
            if (limit-- == 0)
            {
                return shown.Append("...").ToString();
            }
            shown.Append((IsUnprintable(character) ? Rune.ReplacementChar : character).ToString());
        }
        return shown.ToString();
    }
}
