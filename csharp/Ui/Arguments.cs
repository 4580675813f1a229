using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The words of a command, taken from the left. A bad one is explained on screen and gives null.</summary>
internal sealed class Arguments(Game game, string[] words)
{
    private int taken;

    public int Remaining => words.Length - taken;

    /// <summary>Takes the next word only if it is exactly this one.</summary>
    public bool TakeKeyword(string keyword)
    {
        bool found = words[taken] == keyword;
        taken += found ? 1 : 0;
        return found;
    }

    public string PathArgument() => words[taken++];

    public int? NumberArgument(int lowest, int highest)
    {
        string word = words[taken++];
        if (Words.ParseNumber(word, lowest, highest) is { } number)
        {
            return (int)number;
        }
        game.Screen.Say(Message.InputNumber, Screen.Quoted(word), lowest, highest);
        return null;
    }

    private void SuggestNearest(string word, string[] names)
    {
        if (Words.FindNearest(word, names) is { } nearest)
        {
            game.Screen.Say(Message.InputSuggestion, nearest);
        }
    }

    /// <summary>Unlike other names, that of a command cannot be cut short.</summary>
    public int? CommandArgument(string[] names)
    {
        string word = words[taken++];
        int? found = Words.FindName(word, names);
        if (found is null)
        {
            game.Screen.Say(Message.InputUnknownCommand, Screen.Quoted(word));
            SuggestNearest(word, names);
        }
        return found;
    }

    public int? NameArgument(string[] names)
    {
        string word = words[taken++];
        int? found = Words.FindName(word, names) ?? Words.FindByPrefix(word, names);
        if (found is null)
        {
            game.Screen.Say(Message.InputUnknownName, Screen.Quoted(word), Screen.List(names));
            SuggestNearest(word, names);
        }
        return found;
    }

    private T? IndexArgument<T>(T[] items)
        where T : class => NumberArgument(1, items.Length) is { } number ? items[number - 1] : null;

    public Sector? SystemArgument() => IndexArgument(game.World.Sectors);

    public Planet? PlanetArgument() => IndexArgument(game.World.Planets);

    public Empire? SeatArgument()
    {
        Empire[] empires = game.World.Empires;
        return NameArgument(Array.ConvertAll(empires, Names.SmallLetter)) is { } seat ? empires[seat] : null;
    }
}
