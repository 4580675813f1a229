using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>An option of the command line. This class itself is for those that take no value.</summary>
internal class Option(string name)
{
    private const long Billion = 1_000_000_000;

    public static readonly NumberOption Seed = new("--seed", 0, uint.MaxValue);
    public static readonly NumberOption Systems = new("--systems", Limits.MinSystems, Limits.MaxSystems);
    public static readonly NumberOption Empires = new("--empires", Limits.MinEmpires, Limits.MaxEmpires);
    public static readonly ChoiceOption Fog = new("--fog", FogTable.Ids);
    public static readonly ChoiceOption Lang = new("--lang", Catalogue.LanguageIds);
    public static readonly ChoiceOption Color = new("--color", ["auto", "always", "never"]);
    public static readonly Option Plain = new("--plain");
    public static readonly PathOption Saves = new("--saves");
    public static readonly Option MemorySaves = new("--memory-saves");
    public static readonly PathOption Load = new("--load");
    public static readonly PathOption Record = new("--record");
    public static readonly PathOption Replay = new("--replay");
    public static readonly ChoiceOption Format = new("--format", ["table", "csv"]);
    public static readonly NumberOption Games = new("--games", 1, Billion);
    public static readonly NumberOption Jobs = new("--jobs", 1, Billion);
    public static readonly PathOption Trace = new("--trace");
    public static readonly Option TraceState = new("--trace-state");
    public static readonly NumberOption Simulate = new("--simulate", 1, Billion);
    public static readonly NumberOption Rng = new("--rng", 0, Billion);
    public static readonly Option Checksum = new("--checksum");
    public static readonly Option Galaxy = new("--galaxy");
    public static readonly Option Battle = new("--battle");
    public static readonly Option Arena = new("--arena");
    public static readonly Option VerifySave = new("--verify-save");
    public static readonly Option Help = new("--help");
    public static readonly Option Version = new("--version");

    /// <summary>Those that a recording keeps.</summary>
    public static readonly Option[] Recorded = [Seed, Systems, Empires, Fog, Lang, Color];

    public static readonly Option[] Modes = [Simulate, Rng, Checksum, Galaxy, Battle, Arena, VerifySave];

    /// <summary>The order decides which conflict is told first.</summary>
    public static readonly Option[] All =
    {
        Seed, Systems, Empires, Fog, Lang, Color, Plain, Saves, MemorySaves, Load, Record, Replay, Format, Games,
        Jobs, Trace, TraceState, Simulate, Rng, Checksum, Galaxy, Battle, Arena, VerifySave, Help, Version,
    };

    public string Name => name;

    /// <summary>The name without its dashes, as a recording has it.</summary>
    public string Word => name[2..];

    public bool TakesValue => this is NumberOption or ChoiceOption or PathOption;

    public bool IsOneOf(params Option[] options) => Array.IndexOf(options, this) >= 0;
}

internal sealed class NumberOption(string name, long lowest, long highest) : Option(name)
{
    public long Lowest => lowest;

    public long Highest => highest;
}

internal sealed class ChoiceOption(string name, string[] choices) : Option(name)
{
    public string[] Choices => choices;
}

internal sealed class PathOption(string name) : Option(name);
