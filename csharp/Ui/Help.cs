using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The words of the commands, and the help on commands and things.</summary>
internal static class Help
{
    public static CommandRow? FindCommand(Edition edition, string word) =>
        Array.Find(edition.Commands, command => Words.FindName(word, command.Words) is not null);

    /// <summary>
    /// A wrong guess that ends the turn could not be taken back, so a careful edition never makes one.
    /// </summary>
    public static RefusedException UnknownCommand(Edition edition, string word)
    {
        IEnumerable<CommandRow> offered = edition.Commands.Where(
            command => !(command.EndsTurn && edition.PlainArguments));
        return new RefusedException(Rejection.UnknownCommand, Message.InputUnknownCommand, Screen.Quoted(word))
        {
            Suggestion = Choices.Suggest(edition, word, offered.SelectMany(command => command.Words).ToArray()),
        };
    }

    /// <summary>A command without words belongs to another edition.</summary>
    public static void ShowCommands(View view)
    {
        var table = new Table(view.Screen, "ll");
        foreach (CommandRow command in view.Edition.Commands.Where(command => command.Words is not []))
        {
            table.AddRow(Arguments.Usage(command), command.Kind.HelpText());
        }
        table.Print();
    }

    public static void ExplainCommand(View view, CommandRow command)
    {
        view.Screen.PrintHeading(Arguments.Usage(command));
        view.Say(command.Kind.ManualText());
        if (command.Words is [_, _, ..])
        {
            view.Say(Message.InputOtherWords, Screen.List(command.Words.Skip(1).Select(word => $"`{word}`")));
        }
    }

    /// <summary>Buildings, ships and technologies are one list, so that a name must be clear among them all.</summary>
    public static void ExplainThing(View view, Arguments arguments)
    {
        Edition edition = view.Edition;
        var things = Choices.Of(view, [.. edition.Buildings, .. edition.Units[..Ships.Kinds.Length], .. edition.Techs]);
        if (!arguments.NextIsOneOf(things))
        {
            throw new RefusedException(Rejection.UnknownName, Message.InputUnknownTopic, Screen.Quoted(arguments.Next))
            {
                Suggestion = Choices.Suggest(edition, arguments.Next, things.Ids),
            };
        }
        switch (arguments.Take<object>(things))
        {
            case BuildingRow building:
                Shop.ExplainBuilding(view, building);
                break;
            case UnitRow ship:
                Shop.ExplainShip(view, ship);
                break;
            case TechRow tech:
                Research.ExplainTech(view, tech);
                break;
        }
    }
}
