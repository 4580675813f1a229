using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The words of a command, taken from the left. A word that will not do refuses the command.</summary>
internal sealed class Arguments(View view, string[] words)
{
    private int taken;

    public int Count => words.Length - taken;

    public bool IsEmpty => Count == 0;

    public string TakeWord() => words[taken++];

    /// <summary>Takes the next word only if it is this one.</summary>
    public bool TakeKeyword(string keyword)
    {
        bool found = !IsEmpty && words[taken] == keyword;
        taken += found ? 1 : 0;
        return found;
    }

    public int TakeNumber(int lowest, int highest)
    {
        string word = TakeWord();
        return (int)(Words.ParseNumber(word, lowest, highest)
            ?? throw new RefusedException(Message.InputNumber, Screen.Quoted(word), lowest, highest));
    }

    public CommandRow TakeCommand()
    {
        string word = TakeWord();
        return FindCommand(view.Edition, word) ?? throw new RefusedException(Message.InputUnknownCommand, Screen.Quoted(word))
        {
            Advice = Suggest(word, view.Edition.Commands.SelectMany(command => command.Words).ToArray()),
        };
    }

    public StarSystem TakeSystem() => view.World.Systems[TakeNumber(1, view.World.Systems.Length) - 1];

    public Planet TakePlanet() => view.World.Planets[TakeNumber(1, view.World.Planets.Length) - 1];

    public Empire TakeEmpire() => view.World.Empires[TakeName(Array.ConvertAll(view.World.Empires, View.Letter))];

    public TechRow TakeTech() => view.Edition.Techs[TakeName(Ids.Techs)];

    public Building TakeBuilding() => All.Buildings[TakeName(Ids.Buildings)];

    public Unit TakeShipKind() => Ships.Kinds[TakeName(Ships.KindIds)];

    public static CommandRow? FindCommand(Edition edition, string word) =>
        Array.Find(edition.Commands, command => Words.FindName(word, command.Words) is not null);

    /// <summary>A name may be cut short while it stays clear.</summary>
    private int TakeName(string[] names)
    {
        string word = TakeWord();
        return Words.FindName(word, names) ?? Words.FindByPrefix(word, names)
            ?? throw new RefusedException(Message.InputUnknownName, Screen.Quoted(word), Screen.List(names))
            {
                Advice = Suggest(word, names),
            };
    }

    private string? Suggest(string word, string[] names) =>
        Words.FindNearest(word, names) is { } nearest ? view.Fill(Message.InputSuggestion, nearest) : null;
}
