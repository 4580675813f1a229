using System.Text;

namespace Cosmos.Core;

/// <summary>White space, letter case and digits are defined here, and never by the culture.</summary>
internal static class Words
{
    private const int MaxDigits = 10;
    private const int MaxTypos = 2;
    private static readonly char[] Spaces = [' ', '\t', '\u00A0', '\u202F'];

    /// <summary>Only the ASCII letters change.</summary>
    public static string LowerCase(string text)
    {
        var lowered = new StringBuilder(text.Length);
        foreach (char unit in text)
        {
            lowered.Append(char.IsAsciiLetterUpper(unit) ? char.ToLowerInvariant(unit) : unit);
        }
        return lowered.ToString();
    }

    /// <summary>With the Latin-1 and the Cyrillic capitals in lower case.</summary>
    public static string Fold(string text)
    {
        char[] units = LowerCase(text).ToCharArray();
        for (int index = 0; index < units.Length; index++)
        {
            if (units[index] is (>= 'À' and <= 'Þ' and not '×') or (>= 'А' and <= 'Я'))
            {
                units[index] += (char)('a' - 'A');
            }
        }
        return new string(units);
    }

    /// <summary>The words of a line, in lower case.</summary>
    public static string[] SplitWords(string line) =>
        LowerCase(line).Split(Spaces, StringSplitOptions.RemoveEmptyEntries);

    /// <summary>The pieces as they were typed, with an empty one between two spaces.</summary>
    public static string[] SplitAtSpaces(string line) => line.Split(Spaces);

    /// <summary>The rest of the line as it was typed, without the spaces around it.</summary>
    public static string AfterFirstWord(string line) =>
        line.Trim(Spaces).Split(Spaces, 2) is [_, var rest] ? rest.TrimStart(Spaces) : "";

    public static bool IsComment(string[] words) => words is [['#', ..], ..];

    /// <summary>One to ten ASCII digits, after a minus only if the number is negative.</summary>
    public static long? ParseNumber(string word, long lowest, long highest)
    {
        bool negative = word.StartsWith('-');
        string digits = negative ? word[1..] : word;
        if (digits.Length is 0 or > MaxDigits)
        {
            return null;
        }
        long size = 0;
        foreach (char digit in digits)
        {
            if (!char.IsAsciiDigit(digit))
            {
                return null;
            }
            size = 10 * size + (digit - '0');
        }
        long number = negative ? -size : size;
        return (negative && size == 0) || number < lowest || number > highest ? null : number;
    }

    public static int? FindName(string word, string[] names) =>
        Array.IndexOf(names, word) is >= 0 and int index ? index : null;

    private static bool StartsWith(string text, string prefix) =>
        text.StartsWith(prefix, StringComparison.Ordinal);

    /// <summary>Levenshtein's distance, by characters, to an ASCII name.</summary>
    private static int EditDistance(string word, string name)
    {
        int[] row = new int[name.Length + 1];
        for (int index = 0; index < row.Length; index++)
        {
            row[index] = index;
        }
        foreach (Rune character in word.EnumerateRunes())
        {
            int diagonal = row[0]++;
            for (int index = 1; index < row.Length; index++)
            {
                int replaced = diagonal + (character.Value == name[index - 1] ? 0 : 1);
                diagonal = row[index];
                row[index] = Math.Min(replaced, 1 + Math.Min(row[index], row[index - 1]));
            }
        }
        return row[^1];
    }

    private static bool SwapsNeighbours(string word, string name)
    {
        int same = word.AsSpan().CommonPrefixLength(name);
        return word.Length == name.Length && same + 1 < word.Length
            && word == $"{name[..same]}{name[same + 1]}{name[same]}{name[(same + 2)..]}";
    }

    /// <summary>
    /// The name with the fewest typos, of which it may have one for every three of its letters. Two swapped
    /// neighbours are one typo, and so is stopping short after three letters or more.
    /// </summary>
    public static string? FindClose(string word, string[] names)
    {
        string? closest = null;
        int fewest = MaxTypos + 1;
        foreach (string name in names)
        {
            bool slipped = SwapsNeighbours(word, name) || (word.Length >= 3 && StartsWith(name, word));
            int typos = slipped ? 1 : EditDistance(word, name);
            if (typos < fewest && 3 * typos <= name.Length)
            {
                (closest, fewest) = (name, typos);
            }
        }
        return closest;
    }

    /// <summary>The name with the fewest typos, or else the first that the word starts or that starts it.</summary>
    public static string? FindNearest(string word, string[] names)
    {
        string? nearest = null;
        int fewest = MaxTypos + 1;
        foreach (string name in names)
        {
            int typos = EditDistance(word, name);
            if (typos < fewest && typos < name.Length)
            {
                nearest = name;
                fewest = typos;
            }
        }
        return nearest ?? Array.Find(names, name => StartsWith(word, name) || StartsWith(name, word));
    }
}
