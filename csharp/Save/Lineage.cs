using System.Text;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>A save names no game, so its lines, without validation, must tell how two are related.</summary>
internal sealed class Lineage
{
    private readonly Dictionary<string, string> values = [];

    public Lineage(byte[] file)
    {
        Bytes = file;
        foreach (byte[] line in Document.NormaliseSave(file))
        {
            if (Unicode.IsText(line) && Encoding.UTF8.GetString(line).Split('=', 2) is [var key, var value])
            {
                values[key] = value;
            }
        }
    }

    public byte[] Bytes { get; }

    /// <summary>Null if the file has no seed or no turn, and so holds no game.</summary>
    public long? Seed => Number("turn") is null ? null : Number("seed");

    private string Value(string key) => values.GetValueOrDefault(key, "");

    private long? Number(string key) => Words.ParseNumber(Value(key), 0, uint.MaxValue);

    private static bool BeginsWith(string scores, string start) =>
        start == "-" || $"{scores},".StartsWith($"{start},", StringComparison.Ordinal);

    public bool Matches(byte[] file) => Bytes.AsSpan().SequenceEqual(file);

    public bool IsSameGalaxy(Lineage other) =>
        Seed is not null && Seed == other.Seed
        && Value("edition") == other.Value("edition")
        && Value("systems") == other.Value("systems") && Value("empires") == other.Value("empires");

    /// <summary>Whether the two have the same galaxy, and the same scores as far as both go.</summary>
    public bool IsSameGame(Lineage other)
    {
        for (int seat = 0; seat < Limits.MaxEmpires; seat++)
        {
            string key = $"history.{seat}";
            if (!BeginsWith(Value(key), other.Value(key)) && !BeginsWith(other.Value(key), Value(key)))
            {
                return false;
            }
        }
        return IsSameGalaxy(other);
    }

    /// <summary>Whether the earlier save is the same file, or a past turn of this one's game.</summary>
    public bool Continues(Lineage earlier) =>
        Matches(earlier.Bytes) || (IsSameGame(earlier) && Number("turn") > earlier.Number("turn"));
}
