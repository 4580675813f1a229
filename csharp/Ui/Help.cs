using Cosmos.Rules;

namespace Cosmos.Ui;

internal static class Help
{
    public static string Usage(CommandRow command) => $"{command.Words[0]} {command.Parameters}".TrimEnd(' ');

    /// <summary>A command without words belongs to another edition.</summary>
    public static void ShowCommands(View view)
    {
        var table = new Table(view.Screen, "ll");
        foreach (CommandRow command in view.Edition.Commands.Where(command => command.Words is not []))
        {
            table.AddRow(Usage(command), command.Kind.HelpText());
        }
        table.Print();
    }

    public static void ShowManual(View view, CommandRow command)
    {
        view.Screen.PrintHeading(Usage(command));
        view.Say(command.Kind.ManualText());
    }
}
