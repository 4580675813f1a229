namespace Cosmos.Cli;

/// <summary>The terminal is left as it is: it edits the line itself, and Ctrl-C has nothing to restore.</summary>
internal static class Terminal
{
    public static bool IsTerminal(StandardStream stream) => stream switch
    {
        StandardStream.Input => !System.Console.IsInputRedirected,
        StandardStream.Output => !System.Console.IsOutputRedirected,
        _ => !System.Console.IsErrorRedirected,
    };

    public static Line PromptLine(Console console, LineReader reader)
    {
        console.Screen.Print("> ");
        console.FlushScreen();
        return reader.ReadLine();
    }
}
