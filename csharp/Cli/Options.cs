using System.Globalization;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>The options that were given, read by the table in OptionGenerated.cs. A mistake is a refusal.</summary>
internal sealed class Options
{
    private const uint DefaultSeed = 7;

    private readonly Dictionary<Option, string> values = [];

    /// <summary>Those of --verify-save or --arena.</summary>
    public List<string> Files { get; } = [];

    public uint SeedOrDefault => (uint)(Number(Option.Seed) ?? DefaultSeed);

    public string SavesDirectory => this[Option.Saves] ?? "saves";

    public Edition Edition => this[Option.Edition] is { } id ? Editions.FindEdition(id)! : Editions.FirstEdition;

    public Setup Setup => new(
        Edition,
        SeedOrDefault,
        (int?)Number(Option.Systems),
        (int?)Number(Option.Empires),
        Has(Option.Difficulty) ? (Difficulty)Choice(Option.Difficulty) : Difficulty.Normal);

    public Fog? Fog => Has(Option.Fog) ? (Fog)Choice(Option.Fog) : null;

    public Language Language => Has(Option.Lang) ? (Language)Choice(Option.Lang) : default;

    /// <summary>A value that has been checked, with a number in plain decimal.</summary>
    public string? this[Option option] => values.GetValueOrDefault(option);

    public bool Has(Option option) => values.ContainsKey(option);

    public long? Number(Option option) =>
        this[option] is { } value ? long.Parse(value, CultureInfo.InvariantCulture) : null;

    public void Remove(Option option) => values.Remove(option);

    public void Set(Option option, long number) => values[option] = Text.Numeral(number);

    /// <summary>The value is null if none was given.</summary>
    public void Set(Option option, string? value) => values[option] = (option.Takes, value) switch
    {
        (Takes.Nothing or Takes.Files, null) => "",
        (Takes.Nothing or Takes.Files, _) => throw new ComplaintException(Message.UsageExtraValue, option.Name),
        (_, null or "") => throw new ComplaintException(Message.UsageNoValue, option.Name),
        (Takes.Path, _) => value,
        (Takes.Choice, _) => Words.FindName(value, option.Choices) is null ? throw RefuseChoice(option, value) : value,
        (Takes.Number, _) => Text.Numeral(Words.ParseNumber(value, option.Lowest, option.Highest)
            ?? throw new ComplaintException(
                Message.UsageNumber, option.Name, option.Lowest, option.Highest, Screen.Quoted(value))),
    };

    /// <summary>Takes over those of the other's options that were not given here.</summary>
    public void FallBackOn(Options other)
    {
        foreach ((Option option, string value) in other.values)
        {
            values.TryAdd(option, value);
        }
    }

    /// <summary>Stops at the first mistake. The screen takes each language as it is met.</summary>
    public static Options ParseOptions(Screen screen, string[] arguments)
    {
        var options = new Options();
        bool takesFiles = false;
        for (int next = 0; next < arguments.Length;)
        {
            string argument = arguments[next++];
            if (takesFiles && !IsOption(argument))
            {
                options.Files.Add(argument);
                continue;
            }
            string[] parts = argument.Split('=', 2);
            Option option = Find(parts[0])
                ?? throw new ComplaintException(Message.UsageUnknown, Screen.Quoted(argument));
            string? value = parts is [_, var attached] ? attached : null;
            if (option.Takes == Takes.Files)
            {
                takesFiles = true;
                options.Files.AddRange(parts[1..]);
                value = null;
            }
            else if (value is null && option.Takes != Takes.Nothing && next < arguments.Length
                && !IsOption(arguments[next]))
            {
                value = arguments[next++];
            }
            options.Set(option, value);
            screen.Language = options.Language;
        }
        if (!options.Has(Option.Help) && !options.Has(Option.Version))
        {
            options.CheckCombination();
        }
        return options;
    }

    public static Option? Find(string name) => Array.Find(Option.All, option => option.Name == name);

    private static bool IsOption(string argument) => argument.StartsWith("--", StringComparison.Ordinal);

    /// <summary>The editions are not listed, so that adding one changes no output.</summary>
    private static ComplaintException RefuseChoice(Option option, string value) => option == Option.Edition
        ? new(Message.FaultEdition, Screen.Quoted(value))
        : new(Message.UsageChoice, option.Name, Screen.List(option.Choices), Screen.Quoted(value));

    private int Choice(Option option) => Array.IndexOf(option.Choices, values[option]);

    private void CheckCombination()
    {
        Option[] given = Array.FindAll(Option.All, Has);
        for (int later = 1; later < given.Length; later++)
        {
            for (int earlier = 0; earlier < later; earlier++)
            {
                CheckPair(given[earlier], given[later]);
            }
        }
        foreach (Option option in given)
        {
            if (option.Needs is { } name && !Has(Find(name)!))
            {
                throw new ComplaintException(Message.UsageNeeds, option.Name, name);
            }
        }
        if (Has(Option.Difficulty) && LacksDifficulties(given))
        {
            throw new ComplaintException(Message.UsageNoDifficulty);
        }
        if (Has(Option.Arena) && Files.Count != 2)
        {
            throw new ComplaintException(Message.UsageTwoFiles);
        }
        if (Has(Option.VerifySave) && Files.Count == 0)
        {
            throw new ComplaintException(Message.UsageNoValue, Option.VerifySave.Name);
        }
        foreach (Option option in given)
        {
            if (option.Role == FileRole.Output && FindVictim(values[option]) is { } victim)
            {
                throw new ComplaintException(Message.UsageSameFile, option.Name, victim);
            }
        }
    }

    /// <summary>A save or a recording has its own, and a game that picks its seed is of the newest edition.</summary>
    private bool LacksDifficulties(Option[] given)
    {
        bool isChosen = Has(Option.Edition) || Has(Option.Seed) || Array.Exists(given, option => option.Mode);
        return !Has(Option.Load) && !Has(Option.Replay) && !(isChosen ? Edition : Editions.NewestEdition).SkilledRivals;
    }

    private void CheckPair(Option earlier, Option later)
    {
        if (Words.FindName(later.Name, earlier.Conflicts) is not null)
        {
            throw new ComplaintException(Message.UsageConflict, earlier.Name, later.Name);
        }
        if (earlier is { Takes: Takes.Path, Role: not FileRole.Directory } && later.Takes == Takes.Path
            && Paths.IsSameFile(values[earlier], values[later]))
        {
            throw new ComplaintException(Message.UsageSameFile, earlier.Name, later.Name);
        }
    }

    /// <summary>What to call the standard stream or slot that an output would destroy, if there is one.</summary>
    private object? FindVictim(string output)
    {
        bool isRegular = Paths.IsRegularFile(output);
        string[] slots = Array.ConvertAll(Slots.Writable, slot => DiskStorage.SlotPath(SavesDirectory, slot));
        return IsOutput("/dev/stdin") ? Message.UsageStdin
            : isRegular && IsOutput("/dev/stdout") ? Message.UsageStdout
            : isRegular && IsOutput("/dev/stderr") ? Message.UsageStderr
            : Array.Find(slots, IsOutput) is { } path ? Unicode.Printable(path, Limits.MaxLineBytes)
            : null;

        bool IsOutput(string other) => Paths.IsSameFile(output, other);
    }
}
