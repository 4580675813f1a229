using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>Which command a line asks for. The edition has the table of commands.</summary>
internal static class Commands
{
    /// <summary>
    /// The words in lower case. A path counts as one word and stays as typed, but `off` alone is no path.
    /// </summary>
    public static string[] SplitCommand(Edition edition, string line)
    {
        string[] words = Words.SplitWords(line);
        return words is [var first, _, ..] and not [_, "off"] && Help.FindCommand(edition, first) is { Path: true }
            ? [first, Words.AfterFirstWord(line)]
            : words;
    }

    public static void RunCommand(Game game, string[] words)
    {
        try
        {
            Dispatch(game, words);
        }
        catch (RefusedException refusal)
        {
            game.Refuse(refusal);
        }
        Protocol.FinishAnswer(game);
    }

    /// <summary>Answers a line that could not be read as a command.</summary>
    public static void SkipLine(Game game, Rejection rejection, Message reason)
    {
        game.Refuse(new RefusedException(rejection, reason));
        Protocol.FinishAnswer(game);
    }

    private static bool Takes(CommandRow command, int arguments)
    {
        int extra = arguments - command.Required - command.Optional;
        return arguments >= command.Required && (extra <= 0 || (command.Repeats > 0 && extra % command.Repeats == 0));
    }

    private static void Dispatch(Game game, string[] words)
    {
        Edition edition = game.World.Edition;
        CommandRow command = game.Answer.Command = words is [var word, ..]
            ? Help.FindCommand(edition, word) ?? throw Help.UnknownCommand(edition, word)
            : edition[game.World.IsOver() ? Command.Quit : Command.Map];
        var arguments = new Arguments(game.View, command, words is [] ? [] : words[1..]);
        if (arguments is { ArePlain: true, Count: > 1 })
        {
            arguments.DropFillers();
        }
        bool onlyShows = command.Shows && arguments.IsEmpty;
        bool givesOrder = command.Acts && !onlyShows;
        if (givesOrder && game.World.IsOver())
        {
            throw new RefusedException(Rejection.GameOver, Message.EndingOver);
        }
        if (!onlyShows && !Takes(command, arguments.Count))
        {
            throw arguments.WrongUsage();
        }
        byte[]? before = givesOrder && !command.EndsTurn && edition.KeepsOrders ? game.Snapshot() : null;
        new Handlers(game, arguments).Handle(command.Kind);
        if (before is not null && !before.AsSpan().SequenceEqual(game.Snapshot()))
        {
            game.PastOrders.Note(command, string.Join(' ', words), before);
            Saving.Autosave(game);
        }
    }
}
