using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>Which command a line asks for. The edition has the table of commands.</summary>
internal static class Commands
{
    /// <summary>The words in lower case. A path counts as one word and stays as typed, but `off` alone is no path.</summary>
    public static string[] SplitCommand(Edition edition, string line)
    {
        string[] words = Words.SplitWords(line);
        return words is [var first, _, ..] and not [_, "off"] && Arguments.FindCommand(edition, first) is { Path: true }
            ? [first, Words.AfterFirstWord(line)]
            : words;
    }

    public static void RunCommand(Game game, string[] words)
    {
        try
        {
            var arguments = new Arguments(game.View, words);
            CommandRow command = arguments.IsEmpty
                ? game.World.Edition[game.World.IsOver() ? Command.Quit : Command.Map]
                : arguments.TakeCommand();
            Admit(game, command, arguments.Count);
            new Handlers(game, arguments).Handle(command.Kind);
        }
        catch (RefusedException refusal)
        {
            ShowRefusal(game.Screen, refusal);
        }
    }

    private static void ShowRefusal(Screen screen, RefusedException refusal)
    {
        if (refusal.Wraps)
        {
            screen.PrintProse(refusal.Describe(screen));
        }
        else
        {
            screen.PrintLine(refusal.Describe(screen));
        }
        if (refusal.Advice is { } advice)
        {
            screen.PrintProse(advice);
        }
    }

    private static void Admit(Game game, CommandRow command, int arguments)
    {
        if (command.Shows && arguments == 0)
        {
            return;
        }
        if (command.Acts && game.World.IsOver())
        {
            throw new RefusedException(Message.EndingOver);
        }
        int extra = arguments - command.Required - command.Optional;
        if (arguments < command.Required || (extra > 0 && (command.Repeats == 0 || extra % command.Repeats != 0)))
        {
            throw new RefusedException(Message.InputUsage, Help.Usage(command));
        }
    }
}
