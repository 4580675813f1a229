using System.Globalization;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>The options that were given. A method that can find a mistake returns it in words, or null.</summary>
internal sealed class Options(Screen screen)
{
    private const uint DefaultSeed = 7;
    private readonly Dictionary<Option, string> values = [];

    /// <summary>The files of --verify-save or --arena.</summary>
    public List<string> Paths { get; } = [];

    public uint SeedOrDefault => Number(Option.Seed) is { } seed ? (uint)seed : DefaultSeed;

    public string SavesDirectory => this[Option.Saves] ?? "saves";

    public int? Systems => (int?)Number(Option.Systems);

    public int? Empires => (int?)Number(Option.Empires);

    public Fog? Fog => (Fog?)Choice(Option.Fog);

    public Language Language => (Language)(Choice(Option.Lang) ?? 0);

    /// <summary>A value that has been checked, with a number in plain decimal.</summary>
    public string? this[Option option] => values.GetValueOrDefault(option);

    public bool Has(Option option) => values.ContainsKey(option);

    public long? Number(NumberOption option) =>
        this[option] is { } value ? long.Parse(value, CultureInfo.InvariantCulture) : null;

    private int? Choice(ChoiceOption option) =>
        this[option] is { } value ? Words.FindName(value, option.Choices) : null;

    public string? SetOption(Option option, string value)
    {
        switch (option)
        {
            case NumberOption { Lowest: var lowest, Highest: var highest }:
                if (Words.ParseNumber(value, lowest, highest) is not { } number)
                {
                    return screen.Fill(Message.UsageNumber, option.Name, lowest, highest, Screen.Quoted(value));
                }
                value = Text.Numeral(number);
                break;
            case ChoiceOption { Choices: var choices } when Words.FindName(value, choices) is null:
                return screen.Fill(Message.UsageChoice, option.Name, Screen.List(choices), Screen.Quoted(value));
        }
        values[option] = value;
        return null;
    }

    /// <summary>Takes over those of the other's options that were not given here.</summary>
    public void FallBackOn(Options other)
    {
        foreach (Option option in Option.All)
        {
            if (other[option] is { } value)
            {
                values.TryAdd(option, value);
            }
        }
    }

    private static bool Excludes(Option earlier, Option later)
    {
        if (later.IsOneOf(Option.Load, Option.Replay))
        {
            return earlier.IsOneOf(Option.Seed, Option.Systems, Option.Empires, Option.Load);
        }
        return later.IsOneOf(Option.Modes)
            && (earlier.IsOneOf(Option.Load, Option.Record, Option.Replay) || earlier.IsOneOf(Option.Modes)
                || (earlier == Option.Trace && later != Option.Simulate));
    }

    private bool WouldOverwrite(Option earlier, Option later) =>
        earlier is PathOption && earlier != Option.Saves && later is PathOption
        && Cli.Paths.IsSameFile(values[earlier], values[later]);

    private string? CheckNeed(Option option, Option needed) =>
        Has(option) && !Has(needed) ? screen.Fill(Message.UsageNeeds, option.Name, needed.Name) : null;

    /// <summary>The name of the standard stream or slot that an output would destroy, or null.</summary>
    private string? FindVictim(string output)
    {
        bool isRegular = Cli.Paths.IsRegularFile(output);
        string[] slots = Array.ConvertAll(Slots.Writable, slot => DiskStorage.SlotPath(SavesDirectory, slot));
        return IsOutput("/dev/stdin") ? screen.Translate(Message.UsageStdin)
            : isRegular && IsOutput("/dev/stdout") ? screen.Translate(Message.UsageStdout)
            : isRegular && IsOutput("/dev/stderr") ? screen.Translate(Message.UsageStderr)
            : Array.Find(slots, IsOutput) is { } path ? Unicode.Printable(path, Words.MaxLineBytes)
            : null;

        bool IsOutput(string other) => Cli.Paths.IsSameFile(output, other);
    }

    private string? CheckOutput(Option option) => this[option] is { } output && FindVictim(output) is { } victim
        ? screen.Fill(Message.UsageSameFile, option.Name, victim)
        : null;

    private string? CheckCombination()
    {
        List<Option> seen = [];
        foreach (Option later in Array.FindAll(Option.All, Has))
        {
            foreach (Option earlier in seen)
            {
                if (Excludes(earlier, later))
                {
                    return screen.Fill(Message.UsageConflict, earlier.Name, later.Name);
                }
                if (WouldOverwrite(earlier, later))
                {
                    return screen.Fill(Message.UsageSameFile, earlier.Name, later.Name);
                }
            }
            seen.Add(later);
        }
        bool lacksFiles = Has(Option.VerifySave) && Paths.Count == 0;
        return CheckNeed(Option.Format, Option.Simulate)
            ?? CheckNeed(Option.Games, Option.Arena)
            ?? CheckNeed(Option.TraceState, Option.Trace)
            ?? (Has(Option.Arena) && Paths.Count != 2 ? screen.Translate(Message.UsageTwoFiles) : null)
            ?? (lacksFiles ? screen.Fill(Message.UsageNoValue, Option.VerifySave.Name) : null)
            ?? CheckOutput(Option.Record)
            ?? CheckOutput(Option.Trace);
    }

    private static Option? FindOption(string name) => Array.Find(Option.All, option => option.Name == name);

    private static bool IsOption(string argument) => argument.StartsWith("--", StringComparison.Ordinal);

    private string? TakeOption(Option option, string? value)
    {
        if (option.IsOneOf(Option.VerifySave, Option.Arena) && value is not null)
        {
            Paths.Add(value);
        }
        else if (!option.TakesValue && value is not null)
        {
            return screen.Fill(Message.UsageExtraValue, option.Name);
        }
        else if (option.TakesValue && string.IsNullOrEmpty(value))
        {
            return screen.Fill(Message.UsageNoValue, option.Name);
        }
        return SetOption(option, value ?? "");
    }

    /// <summary>Stops at the first mistake, which is told in the language chosen up to there.</summary>
    public string? ParseOptions(string[] arguments)
    {
        for (int next = 0; next < arguments.Length;)
        {
            string argument = arguments[next++];
            if ((Has(Option.VerifySave) || Has(Option.Arena)) && !IsOption(argument))
            {
                Paths.Add(argument);
                continue;
            }
            string[] parts = argument.Split('=', 2);
            if (FindOption(parts[0]) is not { } option)
            {
                return screen.Fill(Message.UsageUnknown, Screen.Quoted(argument));
            }
            bool takesNext = option.TakesValue && next < arguments.Length && !IsOption(arguments[next]);
            string? value = parts is [_, var attached] ? attached : takesNext ? arguments[next++] : null;
            if (TakeOption(option, value) is { } mistake)
            {
                return mistake;
            }
            screen.Language = Language;
        }
        return Has(Option.Help) || Has(Option.Version) ? null : CheckCombination();
    }
}
