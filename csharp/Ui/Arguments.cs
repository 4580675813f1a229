using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The arguments of a command, taken from the left. A word that will not do refuses the command.</summary>
internal sealed class Arguments(View view, CommandRow command, string[] words)
{
    private string[] rest = words;

    public int Count => rest.Length;

    public bool IsEmpty => rest is [];

    /// <summary>It is empty at the end.</summary>
    public string Next => rest is [var next, ..] ? next : "";

    /// <summary>Whether the next word is meant as a number, even a wrong one.</summary>
    public bool NextIsNumeral => Next is ['-' or (>= '0' and <= '9'), ..];

    /// <summary>Whether the edition takes names, lists and left-out arguments.</summary>
    public bool ArePlain => view.Edition.PlainArguments;

    public Choices Buildings => Choices.Of(view, view.Edition.Buildings);

    public Choices ShipKinds => Choices.Of(view, view.Edition.Units[..Ships.Kinds.Length]);

    public static string Usage(CommandRow command) => $"{command.Words[0]} {command.Parameters}".TrimEnd(' ');

    public RefusedException WrongUsage() => new(Rejection.Usage, Message.InputUsage, Usage(command));

    /// <summary>Drops the words that only make an order read well, as in `go from Sol (8) to Vega`.</summary>
    public void DropFillers()
    {
        // Without its `to`, `go 2 i to 5` would send five interceptors to system 2.
        int link = rest.TakeWhile((word, place) => !IsFiller(word, place)).Count();
        if (command.Kind == Command.Go && link >= 2 && rest[link..] is ["from" or "to", ..])
        {
            rest = [.. rest[link..], .. rest[..link]];
        }
        rest = rest.Where((word, place) => !IsFiller(word, place)).ToArray();
    }

    private bool IsFiller(string word, int place) => word switch
    {
        "at" or "from" or "on" or "to" => place < rest.Length - 1,
        ['(', .. [_, ..] digits, ')'] => digits.All(char.IsAsciiDigit),
        _ => false,
    };

    /// <summary>Makes one word of all that are left, for a name with spaces in it.</summary>
    public void Join() => rest = IsEmpty ? rest : [string.Join(' ', rest)];

    /// <summary>Refuses the command if a word is left.</summary>
    public void Finish()
    {
        if (!IsEmpty)
        {
            throw WrongUsage();
        }
    }

    public string TakeWord()
    {
        string word = IsEmpty ? throw WrongUsage() : rest[0];
        rest = rest[1..];
        return word;
    }

    /// <summary>Takes the next word only if it is this one.</summary>
    public bool TakeKeyword(string keyword) => Next == keyword && TakeWord() == keyword;

    /// <summary>Takes `all` if it is the only word left, in an edition that knows it.</summary>
    public bool TakeAll() => ArePlain && Count == 1 && TakeKeyword("all");

    public int TakeNumber(int lowest, int highest)
    {
        string word = TakeWord();
        return (int)(Words.ParseNumber(ArePlain && word is ['#', .. var digits] ? digits : word, lowest, highest)
            ?? throw new RefusedException(
                Rejection.BadNumber, Message.InputNumber, Screen.Quoted(word), lowest, highest));
    }

    public int TakeShipCount() => TakeNumber(1, Limits.MaxShips);

    public Building TakeBuilding() => Take<BuildingRow>(Buildings).Kind;

    public Unit TakeShipKind() => Take<UnitRow>(ShipKinds).Kind;

    /// <summary>Whether the next word could mean one of the choices.</summary>
    public bool NextIsOneOf(Choices choices) => !IsEmpty && choices.Match(Next) is not [];

    public T Take<T>(Choices choices)
        where T : class
    {
        string word = TakeWord();
        return choices.Match(word) switch
        {
            [var only] => (T)only.Thing,
            [_, ..] several when ArePlain => throw Ambiguous(several.ConvertAll(choice => choice.Id)),
            _ => throw new RefusedException(
                Rejection.UnknownName, Message.InputUnknownName, Screen.Quoted(word), Screen.List(choices.Ids))
            {
                Suggestion = Choices.Suggest(view.Edition, word, choices.Ids),
            },
        };
    }

    public static RefusedException Ambiguous(IEnumerable<string> names) =>
        new(Rejection.Ambiguous, Message.InputAmbiguous, Screen.List(names));
}
